/* The whole renderer, with the built-in art and levels. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "content/course.h"
#include "support/render_rig.h"
#include "support/stage.h"
#include "support/test.h"
#include "tty/cells.h"

static const struct division divisions[] = {
    {1, 2, false}, {2, 2, false}, {2, 3, false}, {2, 4, true}};

static void enter_campaign(int number)
{
    char name[32];
    struct problem problem;
    struct source source;
    snprintf(name, sizeof(name), "levels/%02d.level", number);
    assert_true(assets_read(assets, name, &source, &problem));
    enter(source);
}

static const char *letters_shown(void)
{
    static char text[COLUMNS * ROWS + 1];
    int length = 0;
    for (int i = 0; i < COLUMNS * ROWS; i++)
        if (canvas.letters[i].code != LETTER_NONE)
            text[length++] = (char)canvas.letters[i].code;
    text[length] = '\0';
    return text;
}

static int roll(int count)
{
    static uint32_t seed = 1;
    seed = seed * 1664525 + 1013904223;
    return (int)((seed >> 8) % (uint32_t)count);
}

/* Anywhere on the floor, in a doorway, or right on a grid line, in the middle of anything. */
static void shuffle_world(void)
{
    struct point *at = &world.players[0].position;
    do
        *at = point_at(roll(level.width * 4) / 4.0, roll(level.height * 4) / 4.0);
    while (level_tile(&level, at->x / FIXED_ONE, at->y / FIXED_ONE)->kind != TILE_FLOOR &&
           level_tile(&level, at->x / FIXED_ONE, at->y / FIXED_ONE)->kind != TILE_DOOR);
    world.players[0].facing = (angle)(roll(2) ? roll(4) * ANGLE_QUARTER : roll(4 * ANGLE_QUARTER));
    world.players[0].scoped = roll(4) == 0;
    world.players[0].carry.weapon = roll(WEAPON_COUNT);
    world.players[0].shot_ticks = roll(40);
    for (int i = 0; i < level.door_count; i++)
        world.doors[i].opening = roll(5) * FIXED_ONE / 4;
    for (int i = 0; i < world.actor_count; i++)
        world.actors[i].pose = (uint8_t)roll(POSE_COUNT);
    world.event_count = 1;
    world.events[0] =
        (struct event){.type = roll(2) ? EVENT_EXPLOSION : EVENT_WALL_HIT, .position = *at};
    renderer_follow(renderer, &world, view.player);
}

static void assert_fills_its_box(int width, int height)
{
    canvas_resize(&canvas, width + 2, height + 2);
    struct division division = divisions[roll(COUNT(divisions))];
    canvas_divide(&canvas, division);
    view.cells = (struct box){1, 1, width, height};
    draw();
    int wrong = 0;
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++) {
            ink pixel = canvas.pixels[y * canvas.width + x];
            int column = x / division.across, row = y / division.down;
            bool inside = column >= 1 && column <= width && row >= 1 && row <= height;
            wrong += inside ? pixel >= RAMP_COUNT * INK_LEVELS : pixel != INK_CLEAR;
        }
    }
    assert_int_equal(wrong, 0);
}

static void any_view_is_filled_and_nothing_else_is_touched(void **state)
{
    (void)state;
    static const int extremes[][2] = {{1, 1}, {1, 300}, {1000, 1}, {1000, 300}};
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        enter_campaign(number);
        for (int round = 0; round < 200; round++) {
            shuffle_world();
            view.detail = roll(DETAIL_HIGH + 1);
            view.field_of_view_degrees = 40 + roll(81);
            view.dead_ticks = roll(4) ? 0 : roll(60);
            if (round < COUNT(extremes))
                assert_fills_its_box(extremes[round][0], extremes[round][1]);
            else
                assert_fills_its_box(1 + roll(100), 1 + roll(30));
        }
    }
}

static void a_still_world_gives_the_same_frame(void **state)
{
    (void)state;
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        enter_campaign(number);
        draw_changes();
        for (int tick = 0; tick < 40; tick++) {
            world.ticks++;
            world.players[0].shot_ticks++;
            for (int i = 0; i < world.actor_count; i++)
                world.actors[i].pose_ticks++;
            renderer_follow(renderer, &world, view.player);
            assert_int_equal(draw_changes(), 0);
        }
    }
}

static void the_campaign_lacks_no_texture_and_an_unknown_one_is_plain(void **state)
{
    (void)state;
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        enter_campaign(number);
        for (int i = 0; i < level.surface_count; i++)
            if (!art_find(art, level.surfaces[i]))
                fail_msg("level %d: no texture %s", number, level.surfaces[i]);
    }
    enter_passage();
    for (int i = 0; i < level.surface_count; i++)
        snprintf(level.surfaces[i], LEVEL_NAME_SIZE, "unheard-of");
    renderer_prepare(renderer, art, &level);
    view.hide_weapon = true;
    draw();
    assert_int_equal(count_ramp(RAMP_CONCRETE), PIXELS - 2 * (int)strlen("EXIT"));
}

/* Changes of colour along rows of cells, which are what a frame's bytes mostly go on. */
static int draw_edges(void)
{
    struct look look = look_at_detail((struct look){view.colors, GLYPHS_SEXTANTS}, view.detail);
    struct cell_converter *converter = cell_converter_create(art_palette(art), look);
    canvas_divide(&canvas, look_division(look));
    draw();
    int edges = 0;
    for (int row = 0; row < ROWS; row++) {
        struct cell cells[COLUMNS];
        cells_convert_row(converter, &canvas, row, cells);
        for (int x = 1; x < COLUMNS; x++)
            edges += memcmp(&cells[x], &cells[x - 1], sizeof *cells) != 0;
    }
    free(converter);
    return edges;
}

static void each_step_down_in_detail_has_fewer_edges(void **state)
{
    (void)state;
    int edges[DETAIL_COUNT] = {0};
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        enter_campaign(number);
        view.hide_weapon = true;
        view.colors = COLORS_24BIT;
        for (int round = 0; round < 8 * COUNT(edges); round++) {
            view.detail = round % COUNT(edges);
            view.extra_turn = (angle)(round / COUNT(edges) * ANGLE_QUARTER / 2);
            edges[view.detail] += draw_edges();
        }
    }
    for (int detail = DETAIL_LOWEST; detail < DETAIL_HIGH; detail++)
        assert_in_range(edges[detail], 1, edges[detail + 1] - 1);
    for (int detail = DETAIL_LOWEST; detail < DETAIL_HIGH - 1; detail++)
        assert_in_range(edges[detail], 1, edges[detail + 2] * 90 / 100);
}

static int brightest_level(void)
{
    int brightest = 0;
    for (int i = 0; i < PIXELS; i++)
        brightest = int_max(brightest, ink_level(canvas.pixels[i]));
    return brightest;
}

/* The viewer faces the dark end of a level that is otherwise in full light. */
static void darkness_is_dark_at_every_detail(void **state)
{
    (void)state;
    static const char text[] = "light: 100\nwall: stone\nfloor: stone\nceiling: stone\nmap:\n"
                               "################\n"
                               "#..............#\n"
                               "X..........>...#\n"
                               "#..............#\n"
                               "################\n"
                               "end\narea 10,1 to 14,3: light 6\n";
    enter((struct source){"cellar", text, sizeof(text) - 1});
    view.hide_weapon = true;
    for (view.detail = DETAIL_LOWEST; view.detail <= DETAIL_HIGH; view.detail++) {
        view.extra_turn = 0;
        draw();
        assert_in_range(brightest_level(), 1, 5);
        view.extra_turn = 2 * ANGLE_QUARTER;
        draw();
        assert_in_range(brightest_level(), 15, INK_BRIGHTEST);
    }
}

static void turning_before_a_bare_wall_shows_at_low_detail(void **state)
{
    (void)state;
    enter_passage();
    world.players[0].facing = 2 * ANGLE_QUARTER;
    for (view.detail = DETAIL_LOWEST; view.detail <= DETAIL_LOW; view.detail++) {
        for (int step = 0; step < 4; step++) {
            view.extra_turn = (angle)(step * ANGLE_QUARTER / 30);
            assert_in_range(draw_changes(), 20, PIXELS);
        }
    }
}

static void a_far_exit_is_lettered_unless_something_is_in_the_way(void **state)
{
    (void)state;
    enter_passage();
    for (view.detail = DETAIL_LOWEST; view.detail <= DETAIL_HIGH; view.detail++) {
        draw();
        assert_string_equal(letters_shown(), "EXIT");
    }
    world.actors[world.actor_count++] =
        (struct actor){.kind = KIND_COLUMN, .position = point_at(3.5, 2.5)};
    draw();
    assert_string_equal(letters_shown(), "");
}

static void in_a_deathmatch_the_exit_looks_like_the_wall_beside_it(void **state)
{
    (void)state;
    enter_passage();
    world.mode = MODE_DEATHMATCH;
    draw_changes();
    assert_string_equal(letters_shown(), "");
    level.tiles[2 * level.width + 10] = level.tiles[level.width + 10];
    assert_int_equal(draw_changes(), 0);
}

static void a_thrown_switch_looks_different(void **state)
{
    (void)state;
    enter_passage();
    struct tile *tile = &level.tiles[2 * level.width + 10];
    tile->kind = TILE_SWITCH;
    tile->channel = 3;
    snprintf(level.surfaces[tile->wall], LEVEL_NAME_SIZE, "switch");
    renderer_prepare(renderer, art, &level);
    draw_changes();
    world.channels = 1 << 1;
    assert_int_equal(draw_changes(), 0);
    world.channels = 1 << 2;
    assert_in_range(draw_changes(), 4, 64);
}

/* The cells that a ramp reaches. */
static struct box cells_of_ramp(enum ramp ramp)
{
    int left = COLUMNS, top = ROWS, right = 0, bottom = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        int column = i % canvas.width / canvas.division.across;
        int row = i / canvas.width / canvas.division.down;
        if (ink_ramp(canvas.pixels[i]) != ramp)
            continue;
        left = int_min(left, column);
        right = int_max(right, column);
        top = int_min(top, row);
        bottom = row;
    }
    assert_true(right > left);
    return (struct box){left, top, right - left + 1, bottom - top + 1};
}

static void assert_alike_in_every_division(enum ramp ramp, int columns_off)
{
    struct box first = {0};
    for (int i = 0; i < COUNT(divisions); i++) {
        canvas_divide(&canvas, divisions[i]);
        draw();
        struct box box = cells_of_ramp(ramp);
        first = i ? first : box;
        assert_in_range(abs(box.left - first.left), 0, columns_off);
        assert_in_range(abs(box.width - first.width), 0, columns_off);
        assert_in_range(int_max(abs(box.top - first.top), abs(box.height - first.height)), 0, 1);
    }
}

static void finer_pixels_change_no_proportions(void **state)
{
    (void)state;
    enter_passage();
    assert_alike_in_every_division(RAMP_GREEN, 1); /* the exit */
    assert_string_equal(letters_shown(), "EXIT");
    world.actors[world.actor_count++] =
        (struct actor){.kind = KIND_GUARD, .position = point_at(3.4, 2)};
    assert_alike_in_every_division(RAMP_BLUE, 2);
    world.players[0].scoped = true;
    world.actor_count = 0;
    assert_alike_in_every_division(RAMP_GUNMETAL, 2); /* the scope's rim */
}

static void enter_works(void)
{
    static const char text[] = "~ = floor, lava 5\n1 = floor, teleport 2\n2 = floor, teleport 1\n"
                               "area 1,3: channel dark\narea 1,1 to 9,5: on dark, light 0\nmap:\n"
                               "###########\n"
                               "#.1..%..g.#\n"
                               "#>..~%..&.X\n"
                               "#....#....#\n"
                               "#.2..|.o..#\n"
                               "##?########\n"
                               "##$########\n"
                               "###########\n";
    enter((struct source){"works", text, sizeof(text) - 1});
}

static int light_of_ramp(enum ramp ramp)
{
    int sum = 0;
    for (int i = 0; i < PIXELS; i++)
        sum += ink_ramp(canvas.pixels[i]) == ramp ? ink_level(canvas.pixels[i]) : 0;
    return sum;
}

static void a_channel_darkens_a_room_but_not_its_lava(void **state)
{
    (void)state;
    enter_works();
    view.hide_weapon = true;
    for (view.detail = DETAIL_LOW; view.detail <= DETAIL_HIGH; view.detail++) {
        world.channels = 0;
        draw();
        int walls = light_of_ramp(RAMP_CONCRETE), lava = light_of_ramp(RAMP_FIRE);
        world.channels = 1;
        draw();
        assert_in_range(light_of_ramp(RAMP_CONCRETE), 1, walls * 2 / 3);
        assert_true(lava > 0 && light_of_ramp(RAMP_FIRE) == lava);
    }
}

static void a_hazard_shows_the_texture_that_it_names(void **state)
{
    (void)state;
    static const char text[] = "~ = floor floor-grass, lava 5\nmap:\n#######\n#>~~~~X\n#######\n";
    enter((struct source){"grass", text, sizeof(text) - 1});
    view.hide_weapon = true;
    draw();
    int named = count_ramp(RAMP_FIRE);
    level.terrain.effects[1].own_floor = false;
    draw();
    assert_true(count_ramp(RAMP_FIRE) > 2 * named);
}

/* Wilder than any level that loads: a ceiling may be under its floor. */
static void shuffle_terrain(struct random *random)
{
    int sky = level.surface_count, most = random_between(random, 0, HIGHEST_EIGHTHS);
    snprintf(level.surfaces[level.surface_count++], LEVEL_NAME_SIZE, "sky");
    for (struct tile *tile = level.tiles; tile < level.tiles + level.width * level.height; tile++) {
        tile->floor_height = (uint8_t)random_between(random, 0, most);
        tile->ceiling_height = (uint8_t)random_between(random, most / 2, most + STOREY_EIGHTHS);
        tile->mover = random_chance(random, 10);
        if (random_chance(random, 30))
            tile->ceiling = (uint8_t)sky;
    }
    world.movers[1].floor = random_between(random, 0, most * EIGHTH);
    for (int i = 0; i < level.door_count; i++)
        world.doors[i].opening =
            int_clamp(random_between(random, -FIXED_ONE, 2 * FIXED_ONE), 0, FIXED_ONE);
    renderer_prepare(renderer, art, &level);
}

/* Often on the very line between two tiles, and looking along it. */
static void stand_anywhere(struct random *random, struct player *player)
{
    fixed grain = random_chance(random, 30) ? FIXED_HALF : 1;
    do {
        player->position.x = random_between(random, 0, level.width * FIXED_ONE - 1) / grain * grain;
        player->position.y =
            random_between(random, 0, level.height * FIXED_ONE - 1) / grain * grain;
    } while (tile_is_solid(&level.tiles[world_tile_at(&world, player->position)]));
    player->facing = (angle)(random_next(random) * (grain > 1 ? ANGLE_QUARTER / 2 : 1));
    player->height = random_between(random, 0, HIGHEST_EIGHTHS) * EIGHTH;
    player->scoped = random_chance(random, 20);
}

static void any_terrain_fills_any_view(void **state)
{
    (void)state;
    struct random random = random_start(13, 1);
    for (int i = 0; i < 3000; i++) {
        if (i % 30 == 0) {
            enter_works();
            shuffle_terrain(&random);
        }
        stand_anywhere(&random, &world.players[0]);
        view.cells.width = random_between(&random, 1, 70);
        view.cells.height = random_between(&random, 1, 30);
        view.detail = random_between(&random, DETAIL_LOWEST, DETAIL_HIGH);
        view.field_of_view_degrees = random_between(&random, 10, 120);
        canvas_resize(&canvas, view.cells.width, view.cells.height);
        canvas_divide(&canvas, divisions[i % COUNT(divisions)]);
        draw();
        int unfilled = 0;
        for (int k = 0; k < canvas.width * canvas.height; k++)
            unfilled += canvas.pixels[k] >= INK_COUNT;
        assert_int_equal(unfilled, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_view_is_filled_and_nothing_else_is_touched),
        cmocka_unit_test(any_terrain_fills_any_view),
        cmocka_unit_test(a_channel_darkens_a_room_but_not_its_lava),
        cmocka_unit_test(a_hazard_shows_the_texture_that_it_names),
        cmocka_unit_test(a_still_world_gives_the_same_frame),
        cmocka_unit_test(the_campaign_lacks_no_texture_and_an_unknown_one_is_plain),
        cmocka_unit_test(each_step_down_in_detail_has_fewer_edges),
        cmocka_unit_test(darkness_is_dark_at_every_detail),
        cmocka_unit_test(turning_before_a_bare_wall_shows_at_low_detail),
        cmocka_unit_test(a_far_exit_is_lettered_unless_something_is_in_the_way),
        cmocka_unit_test(in_a_deathmatch_the_exit_looks_like_the_wall_beside_it),
        cmocka_unit_test(a_thrown_switch_looks_different),
        cmocka_unit_test(finer_pixels_change_no_proportions),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
