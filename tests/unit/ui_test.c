/* The HUD, the indicators, the map and dialogs, drawn on a canvas and read back. */
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "support/canvas_text.h"
#include "ui/descent/perk_text.h"
#include "ui/descent/strip.h"
#include "ui/field.h"
#include "ui/hud.h"
#include "ui/indicators.h"
#include "ui/minimap.h"
#include "ui/theme.h"

static struct level level = {.width = 9, .height = 9};
static struct tuning tuning = {.player.health = 100};
static struct world world;
static struct canvas canvas;

static int start(void **state)
{
    (void)state;
    memset(&world, 0, sizeof world);
    world.rules = RULES_CURRENT;
    world.level = &level;
    world.tuning = &tuning;
    world.players[0].position = (struct point){9 * FIXED_HALF, 9 * FIXED_HALF};
    world.players[0].target = NO_ACTOR;
    canvas_resize(&canvas, 80, 24);
    return 0;
}

static int finish(void **state)
{
    (void)state;
    canvas_free(&canvas);
    return 0;
}

static bool shows(const char *wanted)
{
    return canvas_shows(&canvas, wanted);
}

static void draw_cues(const struct indicators *indicators)
{
    struct view view = {
        .cells = {0, 0, 80, 22}, .field_of_view_degrees = 60, .player = &world.players[0]};
    canvas_clear_letters(&canvas);
    indicators_draw(indicators, &world, &view, "E", true, &canvas);
}

static void damage_points_the_way_to_turn(void **state)
{
    (void)state;
    /* The player faces east, so south is on the right. */
    const struct {
        int x, y, pixel;
        const char *label;
    } cases[] = {{4, 7, 10 * 80 + 79, "HIT >>"},
                 {4, 1, 10 * 80, "<< HIT"},
                 {1, 4, 43 * 80 + 20, "BEHIND YOU"},
                 {7, 4, 20, "+"}};
    for (int index = 0; index < 4; index++) {
        struct indicators indicators = {0};
        world.event_count = 1;
        world.events[0] = (struct event){.type = EVENT_PLAYER_HURT,
                                         .target = entity_of_seat(0),
                                         .position = {cases[index].x * FIXED_ONE + FIXED_HALF,
                                                      cases[index].y * FIXED_ONE + FIXED_HALF}};
        indicators_follow(&indicators, &world, world.players);
        canvas_fill(&canvas, (struct box){0, 0, 80, 48}, UI_BLACK);
        draw_cues(&indicators);
        for (int other = 0; other < 4; other++) {
            assert_int_equal(shows(cases[other].label), other == index || other == 3);
            assert_int_equal(canvas.pixels[cases[other].pixel] == UI_BLOOD, other == index);
        }
    }
}

static void lava_that_was_walked_over_is_no_attack_from_behind(void **state)
{
    (void)state;
    struct indicators indicators = {0};
    world.event_count = 1;
    world.events[0] = (struct event){EVENT_PLAYER_HURT, NOBODY, entity_of_seat(0),
                                     point_of_tile(3, 4), .kind = KIND_LAVA};
    indicators_follow(&indicators, &world, world.players);
    draw_cues(&indicators);
    assert_false(shows("BEHIND YOU") || shows("HIT"));
    assert_int_equal(canvas.pixels[43 * 80 + 20], UI_BLOOD);
}

static void the_crosshair_marks_a_target_and_a_hit(void **state)
{
    (void)state;
    struct indicators indicators = {0};
    world.players[0].target = 0;
    world.event_count = 1;
    world.events[0] = (struct event){.type = EVENT_ACTOR_HURT, .source = entity_of_seat(1)};
    indicators_follow(&indicators, &world, world.players);
    draw_cues(&indicators);
    assert_true(shows("[") && shows("]") && !shows("+") && !shows("/"));
    world.events[0].source = entity_of_seat(0);
    indicators_follow(&indicators, &world, world.players);
    draw_cues(&indicators);
    assert_true(shows("/") && shows("\\"));
}

static void only_the_player_concerned_is_told(void **state)
{
    (void)state;
    struct bindings bindings = bindings_preset(PRESET_QWERTY);
    const struct event events[] = {
        {.type = EVENT_PICKED_UP, .source = entity_of_seat(1), .kind = KIND_COIN, .amount = 50},
        {.type = EVENT_PLAYER_HURT, .target = entity_of_seat(1), .kind = KIND_GUARD, .amount = 8},
    };
    world.event_count = 1;
    for (int i = 0; i < 2; i++)
        for (int seat = 0; seat < 2; seat++) {
            struct messages messages = {0};
            struct indicators indicators = {0};
            world.events[0] = events[i];
            messages_follow(&messages, &world, &world.players[seat], &bindings, false);
            indicators_follow(&indicators, &world, &world.players[seat]);
            assert_string_equal(messages.line.text, seat == 0 ? "" : i ? "Guard -8" : "Coin +50");
            assert_int_equal(i ? indicators_wounded(&indicators) : indicators.gain_ticks > 0, seat);
        }
}

static void the_map_shows_only_what_was_seen(void **state)
{
    (void)state;
    level.tiles[2].kind = TILE_EXIT;
    minimap_draw(&world, world.players, MINIMAP_WHOLE, (struct box){0, 0, 80, 22}, &canvas);
    assert_true(shows("=>") && !shows("Ex  "));
    world.seen[2] = true;
    minimap_draw(&world, world.players, MINIMAP_WHOLE, (struct box){0, 0, 80, 22}, &canvas);
    assert_true(shows("Ex  "));
}

static ink map_color(int x, int y, int half)
{
    /* The level's 9 tiles are centred in 40 across, and in 18 down from the third row. */
    return canvas_cell_pixels(&canvas, 2 * (15 + x) + half, 2 + 4 + y)[0];
}

static void the_map_shows_terrain(void **state)
{
    (void)state;
    static struct level hall = {.width = 9, .height = 9, .has_terrain = true};
    hall.terrain.movers[1].lift = true;
    hall.terrain.effects[1].hazard = KIND_LAVA;
    hall.terrain.effects[2].teleports = true;
    struct tile *row = &hall.tiles[2 * 9];
    row[1].kind = TILE_BARS;
    row[2].mover = 1;
    row[3].effect = 1;
    row[4].effect = 2;
    row[6].floor_height = 2;
    row[7].floor_height = 8;
    memset(&world.seen[2 * 9 + 1], true, 7);
    world.level = &hall;
    minimap_draw(&world, world.players, MINIMAP_WHOLE, (struct box){0, 0, 80, 22}, &canvas);
    assert_true(shows("##^v~~Tp"));
    assert_int_equal(map_color(5, 2, 0), INK(RAMP_WHITE, 5));
    assert_int_equal(map_color(6, 2, 0), INK(RAMP_WHITE, 6));
    assert_int_equal(ink_ramp(map_color(7, 2, 0)), RAMP_TAN);
}

static void the_hud_keeps_its_figures_in_a_narrow_window(void **state)
{
    (void)state;
    tuning.weapons[WEAPON_ASSAULT_RIFLE].ammo = AMMO_BULLETS;
    world.players[0].carry = (struct carry){.health = 73,
                                            .score = 98765,
                                            .weapon = WEAPON_ASSAULT_RIFLE,
                                            .ammo = {[AMMO_BULLETS] = 142, [AMMO_GRENADES] = 9}};
    struct hud hud = {.world = &world,
                      .player = world.players,
                      .message = &(struct message){.ticks_left = 0},
                      .idle_text = "",
                      .place = "Level 1",
                      .blocks = true};
    for (int columns = 40; columns <= 200; columns++) {
        canvas_resize(&canvas, columns, 10);
        hud_draw(&hud, &canvas);
        assert_true(shows("HP 73") && shows("Assault") && shows("142") && shows(" 9 "));
        assert_true(shows("98765"));
    }
}

static void the_hud_has_room_for_armour_and_both_powers_at_any_width(void **state)
{
    (void)state;
    tuning.weapons[WEAPON_FLAMETHROWER].ammo = AMMO_FUEL;
    world.rules = RULES_CURRENT;
    world.players[0].carry = (struct carry){.health = 100,
                                            .score = 98765,
                                            .weapon = WEAPON_FLAMETHROWER,
                                            .weapons = 1 << WEAPON_FLAMETHROWER,
                                            .ammo = {[AMMO_FUEL] = 142, [AMMO_GRENADES] = 9},
                                            .armour = 100};
    world.players[0].power_ticks[POWER_FURY] = 12 * TICKS_PER_SECOND;
    world.players[0].power_ticks[POWER_SHIELD] = 1;
    struct hud hud = {.world = &world,
                      .player = world.players,
                      .message = &(struct message){.ticks_left = 0},
                      .idle_text = "",
                      .place = "Level 1"};
    for (int columns = 40; columns <= 200; columns++) {
        canvas_resize(&canvas, columns, 10);
        hud_draw(&hud, &canvas);
        assert_true(shows("HP 100") && shows("AR 100") && shows("142") && shows(" 9 "));
        assert_true(shows("98765") && shows("Fury 12") && shows("Shield  1"));
        assert_int_equal(shows("7 Flamethrower"), columns >= 80);
    }
}

static int count_pixels_but(ink color)
{
    int count = 0;
    for (int pixel = 0; pixel < canvas.width * canvas.height; pixel++)
        count += canvas.pixels[pixel] != color;
    return count;
}

static void a_large_window_lists_every_weapon_and_the_tally(void **state)
{
    (void)state;
    tuning.weapons[WEAPON_SHOTGUN].ammo = AMMO_SHELLS;
    world.tally = (struct tally){.kills = 3, .kill_total = 12};
    world.players[0].carry = (struct carry){.health = 73,
                                            .score = 98765,
                                            .weapon = WEAPON_PISTOL,
                                            .weapons = 1 << WEAPON_PISTOL | 1 << WEAPON_SHOTGUN,
                                            .ammo = {[AMMO_SHELLS] = 17}};
    struct hud hud = {.world = &world,
                      .player = world.players,
                      .message = &(struct message){.ticks_left = 0},
                      .idle_text = "",
                      .place = ""};
    for (int columns = 120; columns <= 200; columns++) {
        canvas_resize(&canvas, columns, 48);
        hud.blocks = columns % 2 == 0;
        canvas_clear_letters(&canvas);
        hud_draw(&hud, &canvas);
        assert_true(shows("HP 73") && shows("98765") && !shows("Sniper"));
        assert_int_equal(shows("3 Shotgun      17") && shows("3 of 12"), hud.blocks);
    }
    world.players[0].carry.weapons = (1 << WEAPON_COUNT) - 1;
    hud_draw(&hud, &canvas);
    assert_true(shows("17   7 Flamethrower") && shows("4 Machine gun") && shows("6 Assault rifle"));
}

static void the_crosshair_grows_on_a_target_in_a_large_window(void **state)
{
    (void)state;
    struct view view = {
        .cells = {0, 0, 160, 43}, .field_of_view_degrees = 60, .player = world.players};
    canvas_resize(&canvas, 160, 48);
    int sizes[2];
    for (int aimed = 0; aimed < 2; aimed++) {
        world.players[0].target = aimed ? 0 : NO_ACTOR;
        canvas_fill(&canvas, (struct box){0, 0, 160, 96}, UI_BLACK);
        indicators_draw(&(struct indicators){0}, &world, &view, "E", true, &canvas);
        sizes[aimed] = count_pixels_but(UI_BLACK);
    }
    assert_true(sizes[0] > 0 && sizes[1] > 2 * sizes[0]);
}

static void hints_name_the_keys_in_force(void **state)
{
    (void)state;
    struct bindings bindings = bindings_preset(PRESET_QWERTY);
    bindings_assign(&bindings, ACTION_FIRE, 'f');
    char text[TEXT_SIZE];
    messages_name_keys(&bindings, "{fire} fires {nothing} {use", text);
    assert_string_equal(text, "F fires {nothing} {use");
    bindings = bindings_preset(PRESET_DVORAK);
    messages_name_keys(&bindings, "{forward} walks. Press {use}. {help} helps.", text);
    assert_string_equal(text, "Comma walks. Press Period. ? helps.");
}

static int gauge_length(void)
{
    draw_cues(&(struct indicators){0});
    int length = 0;
    for (int column = 0; column < 80; column++)
        length += canvas.letters[column].code == ' ' && canvas.letters[column].back == UI_BLOOD;
    return length;
}

static void the_boss_gauge_needs_no_past(void **state)
{
    (void)state;
    tuning.bodies[KIND_WARDEN].health = 1000;
    world.actor_count = world.mortal_count = 1;
    world.actors[0] = (struct actor){.kind = KIND_WARDEN, .health = 1000};
    assert_int_equal(gauge_length(), 0);
    world.actors[0].mind.state = STATE_CHASE;
    assert_int_equal(gauge_length(), 26);
    world.actors[0] = (struct actor){.kind = KIND_WARDEN, .health = 500};
    assert_int_equal(gauge_length(), 13);
}

static void a_page_scrolls_to_its_choice_at_any_size(void **state)
{
    (void)state;
    for (int rows = 3; rows <= 30; rows++) {
        canvas_resize(&canvas, 30, rows);
        struct page page = page_start(canvas.columns);
        page_add_paragraph(&page, UI_TEXT, "Some words that are longer than one row of this page.");
        for (int id = 1; id <= 12; id++)
            page_add(&page, id, id == 12 ? "Last" : "Other", NULL);
        struct page_cursor cursor = {0};
        assert_int_equal(page_chosen(&page, &cursor), 1);
        page_move(&page, &cursor, -1);
        page_settle(&page, &cursor, canvas.rows);
        page_draw(&page, cursor, &canvas);
        assert_int_equal(page_chosen(&page, &cursor), 12);
        assert_true(shows("> Last"));
        page_free(&page);
    }
}

static void a_field_counts_columns_and_takes_no_controls(void **state)
{
    (void)state;
    struct field field = {"x"};
    field_edit(&field, &(struct input){.text = '\033'});
    field_edit(&field, &(struct input){.text = 0x202E});
    for (int count = 0; count < 20; count++)
        field_edit(&field, &(struct input){.text = U'日'});
    assert_string_equal(field.text, "x日日日日日日日");
    field_edit(&field, &(struct input){.key = KEYCODE_BACKSPACE});
    assert_string_equal(field.text, "x日日日日日日");
}

static void half_a_wide_character_is_never_left(void **state)
{
    (void)state;
    canvas_text(&canvas, 0, 0, "日本", UI_TEXT, UI_BLACK);
    canvas_text(&canvas, 1, 0, "ab", UI_TEXT, UI_BLACK);
    canvas_text(&canvas, 79, 0, "語", UI_TEXT, UI_BLACK);
    assert_true(shows(" ab ") && !shows("日") && !shows("語"));
    assert_int_equal(canvas.letters[3].code, ' ');
}

static void a_damage_band_covers_letters_but_no_pointer(void **state)
{
    (void)state;
    struct indicators indicators = {
        .wounds = {{point_of_tile(4, 1), 48, false}, {point_of_tile(1, 4), 48, false}}};
    struct view view = {
        .cells = {0, 0, 80, 22}, .field_of_view_degrees = 60, .player = &world.players[0]};
    canvas_clear_letters(&canvas);
    canvas_text(&canvas, 0, 3, "EXIT", UI_BRIGHT, UI_GOOD);
    indicators_draw(&indicators, &world, &view, "E", true, &canvas);
    assert_true(shows("<< HIT") && shows("BEHIND YOU"));
    assert_false(shows("EX"));
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, start, finish)

static void the_place_takes_the_room_that_a_race_and_a_message_leave(void **state)
{
    (void)state;
    struct message message = {"Somewhere, a door slides open", .ticks_left = 0};
    struct hud hud = {.world = &world,
                      .player = world.players,
                      .message = &message,
                      .idle_text = "? help   M map   P pause",
                      .place = "Floor 12: The Endless Cold Store",
                      .ghost = &(struct ghost_view){.gap = {"12.5 s behind"}}};
    world.players[0].keys = 1 << LOCK_RED;
    hud_draw(&hud, &canvas);
    assert_true(shows(hud.idle_text) && shows(hud.place) && shows(" R   12.5 s behind"));
    canvas_resize(&canvas, 42, 10);
    hud_draw(&hud, &canvas);
    assert_true(shows("? help   M map    ") && !shows("map   P"));
    message.ticks_left = 1;
    for (int columns = 51; columns <= 100; columns++) {
        canvas_resize(&canvas, columns, 10);
        hud_draw(&hud, &canvas);
        assert_true(shows(message.text) && shows("12.5 s behind"));
        assert_int_equal(shows("Floor 12"), columns >= 61);
        assert_int_equal(shows("Floor 12:"), columns >= 85);
        assert_int_equal(shows(hud.place), columns >= 85);
    }
}

static void each_perk_is_named_in_full_or_counted(void **state)
{
    (void)state;
    memset(world.players[0].carry.belongings.ranks, 2, PERK_COUNT);
    for (int columns = 60; columns <= 240; columns++) {
        canvas_resize(&canvas, columns, 10);
        strip_draw(&world, 0, &canvas);
        int unnamed = 0;
        for (int perk = 0; perk < PERK_COUNT; perk++)
            unnamed += !shows(perk_text_name(perk, 2).text);
        char rest[32];
        snprintf(rest, sizeof rest, "+%d more", unnamed);
        assert_true(unnamed > 0 ? shows(rest) : !shows("more"));
        assert_true(columns < 80 || (shows("Frenzy 2") && shows("Second wind 2")));
    }
    assert_false(shows("more"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(damage_points_the_way_to_turn),
        TEST(lava_that_was_walked_over_is_no_attack_from_behind),
        TEST(the_crosshair_marks_a_target_and_a_hit),
        TEST(only_the_player_concerned_is_told),
        TEST(the_map_shows_only_what_was_seen),
        TEST(the_map_shows_terrain),
        TEST(the_hud_keeps_its_figures_in_a_narrow_window),
        TEST(the_hud_has_room_for_armour_and_both_powers_at_any_width),
        TEST(a_large_window_lists_every_weapon_and_the_tally),
        TEST(the_crosshair_grows_on_a_target_in_a_large_window),
        TEST(hints_name_the_keys_in_force),
        TEST(the_boss_gauge_needs_no_past),
        TEST(a_page_scrolls_to_its_choice_at_any_size),
        TEST(a_field_counts_columns_and_takes_no_controls),
        TEST(half_a_wide_character_is_never_left),
        TEST(a_damage_band_covers_letters_but_no_pointer),
        TEST(the_place_takes_the_room_that_a_race_and_a_message_leave),
        TEST(each_perk_is_named_in_full_or_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
