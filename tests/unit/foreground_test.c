/* What is drawn over the world: the weapon, the scope, the haze of death, and fitted pictures. */
#include "base/util.h"
#include "support/render_rig.h"

static void the_scope_doubles_what_it_shows_inside_a_mask(void **state)
{
    (void)state;
    /* The exit is 69.28 / 8.5 = 8.2 pixels wide, and 16.3 through the scope. */
    enter_passage();
    for (int power = 1; power <= 2; power++) {
        world.players[0].scoped = power == 2;
        draw();
        const ink *row = &canvas.pixels[(ROWS - 1) * COLUMNS];
        assert_int_equal(ink_ramp(row[COLUMNS / 2 - 4 * power]), RAMP_GREEN);
        assert_int_not_equal(ink_ramp(row[COLUMNS / 2 - 4 * power - 1]), RAMP_GREEN);
        assert_int_equal(row[0] == INK(RAMP_WHITE, 0), power == 2);
    }
    assert_int_equal(count_ramp(RAMP_RED), 0);
    world.players[0].carry.weapon = WEAPON_SNIPER;
    draw();
    assert_in_range(count_ramp(RAMP_RED), 8, 40);
}

static void every_weapon_rises_fires_and_comes_to_rest(void **state)
{
    (void)state;
    enter_passage();
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        world.players[0].carry.weapon = weapon;
        world.players[0].raise_ticks = 10;
        draw_changes();
        world.players[0].raise_ticks = 0;
        assert_in_range(draw_changes(), 30, PIXELS / 3);
        world.players[0].shot_ticks = 0;
        assert_in_range(draw_changes(), 30, PIXELS / 3);
        world.players[0].shot_ticks = 60;
        draw_changes();
        world.players[0].shot_ticks = 1000;
        assert_int_equal(draw_changes(), 0);
    }
}

static void death_reddens_the_view_and_then_holds_still(void **state)
{
    (void)state;
    enter_passage();
    view.dead_ticks = TICKS_PER_SECOND;
    draw_changes();
    assert_int_equal(count_ramp(RAMP_RED), PIXELS);
    view.dead_ticks *= 2;
    assert_int_equal(draw_changes(), 0);
}

static void a_picture_is_fitted_to_its_box(void **state)
{
    (void)state;
    static const uint8_t texels[] = {0, 1};
    static const ink inks[] = {INK(RAMP_PURPLE, 9) | TEXEL_GLOWS, INK_CLEAR};
    struct picture wide = {
        .width = 2, .height = 1, .texels = texels, .inks = inks, .ink_count = COUNT(inks)};
    enter_passage();
    draw();
    render_picture(&wide, (struct box){10, 4, 20, 30}, &canvas);
    assert_int_equal(count_ramp(RAMP_PURPLE), 100);
    assert_int_equal(canvas.pixels[14 * COLUMNS + 10], INK(RAMP_PURPLE, 9));
    assert_int_equal(canvas.pixels[23 * COLUMNS + 19], INK(RAMP_PURPLE, 9));
}

static void a_picture_that_just_misses_its_box_gives_way_to_a_smaller_drawing(void **state)
{
    (void)state;
    static const uint8_t texels[22] = {0};
    static const ink large_ink = INK(RAMP_CYAN, 9), small_ink = INK(RAMP_PURPLE, 9);
    struct picture small = {
        .width = 1, .height = 16, .texels = texels, .inks = &small_ink, .ink_count = 1, .size = 1};
    struct picture large = {.width = 1,
                            .height = 22,
                            .texels = texels,
                            .inks = &large_ink,
                            .ink_count = 1,
                            .size = 1,
                            .smaller = &small};
    enter_passage();
    draw();
    render_picture(&large, (struct box){10, 4, 20, 21}, &canvas);
    assert_int_equal(count_ramp(RAMP_PURPLE), 16);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scope_doubles_what_it_shows_inside_a_mask),
        cmocka_unit_test(every_weapon_rises_fires_and_comes_to_rest),
        cmocka_unit_test(death_reddens_the_view_and_then_holds_still),
        cmocka_unit_test(a_picture_is_fitted_to_its_box),
        cmocka_unit_test(a_picture_that_just_misses_its_box_gives_way_to_a_smaller_drawing),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
