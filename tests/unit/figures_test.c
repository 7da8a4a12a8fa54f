/* Other players, their names and the places of pickups, as the whole renderer draws them. */
#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "render/seat_colors.h"
#include "support/arena.h"
#include "support/fresh_renderer.h"
#include "tty/cells_converter.h"

enum { PIXELS = COLUMNS * ROWS * 2 * 4 };

/* Seen from 1.5,2.5 to the east. All of it is grey but the vest. */
static const char hall[] = "wall: dock-wall\n"
                           "map:\n"
                           "################\n"
                           "#..............#\n"
                           "#>.............#\n"
                           "#....#.........#\n"
                           "#]...#.>>>>>>>>#\n"
                           "################\n";

static const char *const names[WORLD_PLAYER_LIMIT] = {"Me", "Ada", "Bo"};
static struct player *const viewer = &arena.world.players[0], *const other = viewer + 1;

static void place(struct player *player, double x, double y, int degrees)
{
    player->position = (struct point){(fixed)(x * FIXED_ONE), (fixed)(y * FIXED_ONE)};
    player->facing = (angle)(degrees * ANGLE_QUARTER / 90);
}

/* Seat 1 faces the viewer from four tiles, and the rest are behind the wall. */
static int begin(void **state)
{
    (void)state;
    arena_start(hall);
    arena_restart_deathmatch(WORLD_PLAYER_LIMIT, 1);
    for (int seat = 2; seat < WORLD_PLAYER_LIMIT; seat++)
        place(&arena.world.players[seat], 5 + seat * 0.75 + 0.5, 4.6, 0);
    place(viewer, 1.5, 2.5, 0);
    place(other, 5.5, 2.5, 180);
    view = (struct view){
        {0, 0, COLUMNS, ROWS}, 60, DETAIL_HIGH, COLORS_256, viewer, .hide_weapon = true,
        .names = names};
    canvas_resize(&canvas, COLUMNS, ROWS);
    renderer_prepare(renderer, art, &arena.level);
    return 0;
}

static void draw(void)
{
    draw_world(&arena.world);
}

static int count_drawn(enum ramp ramp)
{
    draw();
    return count_ramp(ramp);
}

static bool is_labelled(const char *label)
{
    char text[ROWS * COLUMNS + 1] = "";
    draw();
    for (int i = 0; i < ROWS * COLUMNS; i++)
        text[i] = canvas.letters[i].code ? (char)canvas.letters[i].code : '|';
    const char *found = strstr(text, label);
    return found && found[strlen(label)] == '|';
}

/* Fails if the picture is one of those seen since `seen` was 0. */
static void assert_new_picture(int *seen)
{
    static ink pictures[32][PIXELS];
    size_t size = (size_t)(canvas.width * canvas.height) * sizeof(ink);
    draw();
    for (int i = 0; i < *seen; i++)
        if (memcmp(pictures[i], canvas.pixels, size) == 0)
            fail_msg("picture %d is the same as picture %d", *seen, i);
    memcpy(pictures[(*seen)++], canvas.pixels, size);
}

static void each_seat_has_a_tone_of_its_own_at_every_depth_of_color(void **state)
{
    (void)state;
    static const enum colors depths[] = {COLORS_8, COLORS_16, COLORS_256, COLORS_24BIT};
    for (int depth = 0; depth < COUNT(depths); depth++)
        for (int a = 0; a < WORLD_PLAYER_LIMIT; a++)
            for (int b = 0; b < a; b++) {
                struct tone one = palette_tone(art_palette(art), depths[depth], seat_ink(a));
                struct tone two = palette_tone(art_palette(art), depths[depth], seat_ink(b));
                struct rgb x = tone_rgb(one), y = tone_rgb(two);
                assert_in_range(abs(x.red - y.red) + abs(x.green - y.green) + abs(x.blue - y.blue),
                                80, 765);
            }
}

static void a_player_is_dyed_in_the_color_of_their_seat(void **state)
{
    (void)state;
    other->presence = PRESENCE_AWAY;
    assert_int_equal(count_drawn(ink_ramp(seat_ink(1))), 0);
    for (int seat = 2; seat < WORLD_PLAYER_LIMIT; seat++) {
        place(&arena.world.players[seat], 5.5, 2.5, 180);
        assert_in_range(count_drawn(ink_ramp(seat_ink(seat))), 60, 200);
        assert_int_equal(count_drawn(RAMP_CYAN), 0);
        arena.world.players[seat].presence = PRESENCE_EMPTY;
    }
}

static void each_way_of_facing_shows_near_and_far(void **state)
{
    (void)state;
    for (int x = 3; x < 15; x += 2)
        for (int quarter = 0, seen = 0; quarter < 4; quarter++) {
            place(other, x + 0.5, 2.5, 90 * quarter);
            assert_new_picture(&seen);
        }
}

static void each_weapon_and_state_has_a_look_of_its_own(void **state)
{
    (void)state;
    int seen = 0;
    for (other->carry.weapon = WEAPON_COUNT; other->carry.weapon-- > 0;)
        assert_new_picture(&seen);
    other->carry.weapon = WEAPON_PISTOL;
    int *const changes[] = {&other->safe_ticks, &other->power_ticks[POWER_FURY],
                            &other->power_ticks[POWER_SHIELD]};
    for (int i = 0; i < COUNT(changes); *changes[i++] = 0) {
        *changes[i] = 1;
        assert_new_picture(&seen);
    }
    other->shot_ticks = 0;
    assert_new_picture(&seen);
    other->moving = true;
    arena.world.ticks = 7;
    assert_new_picture(&seen);
    for (other->dead_ticks = 1; other->dead_ticks < 28; other->dead_ticks += 7)
        assert_new_picture(&seen);
    arena.world.mode = MODE_COOP;
    assert_new_picture(&seen);
}

static void one_who_is_hit_flinches_and_bleeds_but_not_in_their_own_view(void **state)
{
    (void)state;
    int seen = 0;
    assert_new_picture(&seen);
    arena_run(PRESS(BUTTON_FIRE), 1);
    assert_int_equal(arena.counts[EVENT_PLAYER_HURT], 1);
    renderer_follow(renderer, &arena.world, viewer);
    assert_new_picture(&seen);

    renderer_prepare(renderer, art, &arena.level);
    renderer_follow(renderer, &arena.world, other);
    view.player = other;
    place(other, 7.5, 2.5, 180);
    viewer->presence = PRESENCE_AWAY;
    assert_int_equal(count_drawn(RAMP_RED), 0);
}

static void a_name_shows_over_one_in_sight_and_never_through_a_wall(void **state)
{
    (void)state;
    assert_true(is_labelled("Ada"));
    assert_false(is_labelled("Bo") || is_labelled("Me"));
    place(other, 7.5, 4.5, 180);
    assert_false(is_labelled("Ada"));
    place(other, 5.5, 2.5, 180);
    other->dead_ticks = 99;
    assert_false(is_labelled("Ada"));
    arena.world.mode = MODE_COOP;
    assert_true(is_labelled("Ada (down)"));
}

static void names_make_way_for_each_other(void **state)
{
    (void)state;
    place(other + 1, 6.3, 2.5, 180);
    assert_true(is_labelled("Ada") && is_labelled("Bo"));
}

static void with_no_color_a_player_is_drawn_in_the_digit_before_their_name(void **state)
{
    (void)state;
    struct look look = {COLORS_MONO, GLYPHS_ASCII};
    canvas_divide(&canvas, look_division(look));
    assert_true(is_labelled("2 Ada"));
    struct cell_converter *converter = cell_converter_create(art_palette(art), look);
    struct cell cells[COLUMNS];
    int digits = 0;
    for (int row = 0; row < ROWS; row++) {
        cells_convert_row(converter, &canvas, row, cells);
        for (int x = 0; x < COLUMNS; x++)
            digits += cells[x].glyph == '2';
    }
    free(converter);
    assert_in_range(digits, 25, 80);
}

static void a_figure_from_another_world_is_drawn_too(void **state)
{
    (void)state;
    static struct world past;
    past.players[0] = *other;
    other->presence = PRESENCE_EMPTY;
    struct player_figure ghost = {&past, 0, INK(RAMP_GREEN, 22), "Best", false};
    view.figures = &ghost;
    view.figure_count = 1;
    int solid = count_drawn(RAMP_GREEN);
    ghost.faint = true;
    assert_in_range(count_drawn(RAMP_GREEN), solid / 3, solid * 2 / 3);
    assert_true(is_labelled("Best"));
}

static void a_friend_in_the_way_is_seen_through_but_not_an_opponent(void **state)
{
    (void)state;
    place(other, 2.5, 2.5, 0);
    int solid = count_drawn(ink_ramp(seat_ink(1)));
    arena.world.mode = MODE_COOP;
    assert_in_range(count_drawn(ink_ramp(seat_ink(1))), solid / 3, solid * 2 / 3);
}

static void a_taken_pickup_leaves_a_pad_and_shows_faintly_before_it_returns(void **state)
{
    (void)state;
    int seen = 0;
    place(other, 1.5, 4.5, 0);
    arena_until(STAND, EVENT_PICKED_UP, 2);
    other->presence = PRESENCE_EMPTY;
    place(viewer, 4.5, 2.5, 146);
    assert_in_range(count_drawn(RAMP_STEEL), 4, 60);
    assert_new_picture(&seen);
    arena_run(STAND, arena.tuning.deathmatch.vest_ticks - TICKS_PER_SECOND);
    assert_new_picture(&seen);
    arena_until(STAND, EVENT_RESTOCKED, 2 * TICKS_PER_SECOND);
    assert_new_picture(&seen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_seat_has_a_tone_of_its_own_at_every_depth_of_color),
        cmocka_unit_test_setup(a_player_is_dyed_in_the_color_of_their_seat, begin),
        cmocka_unit_test_setup(each_way_of_facing_shows_near_and_far, begin),
        cmocka_unit_test_setup(each_weapon_and_state_has_a_look_of_its_own, begin),
        cmocka_unit_test_setup(one_who_is_hit_flinches_and_bleeds_but_not_in_their_own_view, begin),
        cmocka_unit_test_setup(a_name_shows_over_one_in_sight_and_never_through_a_wall, begin),
        cmocka_unit_test_setup(names_make_way_for_each_other, begin),
        cmocka_unit_test_setup(with_no_color_a_player_is_drawn_in_the_digit_before_their_name,
                               begin),
        cmocka_unit_test_setup(a_friend_in_the_way_is_seen_through_but_not_an_opponent, begin),
        cmocka_unit_test_setup(a_figure_from_another_world_is_drawn_too, begin),
        cmocka_unit_test_setup(a_taken_pickup_leaves_a_pad_and_shows_faintly_before_it_returns,
                               begin),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
