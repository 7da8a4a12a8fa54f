/* Cells of four and six pixels: which two colours they keep, and in what shape. */
#include <stdlib.h>
#include <uchar.h>

#include "base/util.h"
#include "content/art/art.h"
#include "support/test.h"
#include "tty/cells.h"

static const ink skin = INK(RAMP_SKIN, 25), shaded_skin = INK(RAMP_SKIN, 20),
                 eye = INK(RAMP_GUNMETAL, 2), wall = INK(RAMP_STONE, 20),
                 joint = INK(RAMP_STONE, 5);

static struct art *art;

static int set_up(void **state)
{
    (void)state;
    struct problem problem;
    struct assets *assets = assets_open(NULL, &problem);
    art = art_load(assets, &problem);
    assets_close(assets);
    return !art;
}

static int tear_down(void **state)
{
    (void)state;
    art_free(art);
    return 0;
}

static struct cell cell_for(struct look look, const ink *pixels)
{
    struct canvas canvas = {0};
    canvas_resize(&canvas, 1, 1);
    canvas_divide(&canvas, look_division(look));
    for (int i = 0; i < canvas.width * canvas.height; i++)
        canvas.pixels[i] = pixels[i];
    struct cell_converter *converter = cell_converter_create(art_palette(art), look);
    struct cell cell;
    cells_convert_row(converter, &canvas, 0, &cell);
    free(converter);
    canvas_free(&canvas);
    return cell;
}

/* Which pixels a glyph covers, row by row from the lowest bit, by Unicode's names for them. */
static unsigned coverage(uint32_t glyph, enum glyphs glyphs)
{
    static const unsigned from_2596[] = {4, 8, 1, 13, 9, 7, 11, 2, 6, 14};
    bool six = glyphs == GLYPHS_SEXTANTS;
    if (glyph == ' ')
        return 0;
    if (glyph == U'▌' || glyph == U'▐')
        return (six ? 0x15U : 0x5U) << (glyph == U'▐');
    if (six) {
        assert_in_range(glyph, 0x1FB00, 0x1FB3B);
        return glyph - 0x1FB00 + (glyph < 0x1FB14 ? 1 : glyph < 0x1FB28 ? 2 : 3);
    }
    if (glyph == U'▀' || glyph == U'▄')
        return glyph == U'▀' ? 3 : 12;
    assert_in_range(glyph, 0x2596, 0x259F);
    return from_2596[glyph - 0x2596];
}

static void assert_shows(struct look look, const ink *pixels, const ink *expected)
{
    struct cell cell = cell_for(look, pixels);
    for (int i = 0; i < 2 * look_division(look).down; i++)
        assert_int_equal(coverage(cell.glyph, look.glyphs) >> i & 1 ? cell.fore : cell.back,
                         palette_tone(art_palette(art), look.colors, expected[i]).fore);
}

static void any_shape_in_two_inks_is_shown_exactly(void **state)
{
    (void)state;
    for (enum glyphs glyphs = GLYPHS_SEXTANTS; glyphs <= GLYPHS_QUADRANTS; glyphs++) {
        for (enum colors colors = COLORS_24BIT; colors <= COLORS_16; colors++) {
            for (unsigned mask = 0; mask < 64; mask++) {
                ink pixels[6];
                for (int i = 0; i < COUNT(pixels); i++)
                    pixels[i] = mask >> i & 1 ? INK(RAMP_YELLOW, 22) : INK(RAMP_BLUE, 10);
                assert_shows((struct look){colors, glyphs}, pixels, pixels);
            }
        }
    }
}

static void an_eye_wins_over_the_shading_of_a_face(void **state)
{
    (void)state;
    assert_shows((struct look){COLORS_256, GLYPHS_SEXTANTS},
                 (ink[]){skin, skin, skin, eye, shaded_skin, shaded_skin},
                 (ink[]){skin, skin, skin, eye, skin, skin});
}

static void a_sprite_and_its_outline_win_over_the_wall(void **state)
{
    (void)state;
    const ink coat = INK(RAMP_BLUE, 22);
    struct cell cell =
        cell_for((struct look){COLORS_256, GLYPHS_QUADRANTS}, (ink[]){wall, wall, eye, coat});
    color_code outline = palette_tone(art_palette(art), COLORS_256, eye).fore;
    color_code body = palette_tone(art_palette(art), COLORS_256, coat).fore;
    assert_true((cell.fore == outline && cell.back == body) ||
                (cell.fore == body && cell.back == outline));
}

static void a_gentle_slope_of_light_is_left_blank(void **state)
{
    (void)state;
    const ink floor = INK(RAMP_EARTH, 12);
    struct cell cell = cell_for((struct look){COLORS_24BIT, GLYPHS_SEXTANTS},
                                (ink[]){floor, floor, floor + 1, floor + 1, floor + 2, floor + 1});
    assert_int_equal(cell.glyph, ' ');
}

static void every_shape_of_joint_has_the_wall_as_its_background(void **state)
{
    (void)state;
    for (unsigned mask = 0; mask < 63; mask++) {
        ink pixels[6];
        for (int i = 0; i < COUNT(pixels); i++)
            pixels[i] = mask >> i & 1 ? joint : wall;
        assert_int_equal(cell_for((struct look){COLORS_256, GLYPHS_SEXTANTS}, pixels).back,
                         palette_tone(art_palette(art), COLORS_256, wall).fore);
    }
}

static void only_the_highest_detail_has_24_bits_and_low_ones_have_half_blocks(void **state)
{
    (void)state;
    const struct look best = {COLORS_24BIT, GLYPHS_SEXTANTS}, plain = {COLORS_8, GLYPHS_SHADES};
    for (int detail = DETAIL_LOWEST; detail <= DETAIL_HIGH; detail++) {
        assert_int_equal(look_at_detail(best, detail).colors,
                         detail == DETAIL_HIGH ? COLORS_24BIT : COLORS_256);
        assert_int_equal(look_at_detail(plain, detail).colors, plain.colors);
        assert_int_equal(look_at_detail(plain, detail).glyphs, plain.glyphs);
    }
    assert_int_equal(look_at_detail(best, DETAIL_LOW).glyphs, GLYPHS_BLOCKS);
    assert_int_equal(look_at_detail(best, DETAIL_HIGH).glyphs, GLYPHS_SEXTANTS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_shape_in_two_inks_is_shown_exactly),
        cmocka_unit_test(an_eye_wins_over_the_shading_of_a_face),
        cmocka_unit_test(a_sprite_and_its_outline_win_over_the_wall),
        cmocka_unit_test(a_gentle_slope_of_light_is_left_blank),
        cmocka_unit_test(every_shape_of_joint_has_the_wall_as_its_background),
        cmocka_unit_test(only_the_highest_detail_has_24_bits_and_low_ones_have_half_blocks),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
