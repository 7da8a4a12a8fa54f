/* Cells for every kind of terminal, in the built-in palette. */
#include <stdlib.h>
#include <string.h>
#include <uchar.h>

#include "base/util.h"
#include "support/test.h"
#include "tty/cells.h"

enum { WIDTH = 64, LOOK_COUNT = 12 };

static struct palette *palette;
static struct canvas canvas;
static struct cell cells[WIDTH];

static const ink white = INK(RAMP_WHITE, INK_BRIGHTEST), black = INK(RAMP_WHITE, 0);

static int set_up(void **state)
{
    (void)state;
    struct problem problem;
    struct source source;
    struct assets *assets = assets_open(NULL, &problem);
    if (assets_read(assets, "art/palette.txt", &source, &problem))
        palette = palette_read(source, &problem);
    assets_close(assets);
    canvas_resize(&canvas, WIDTH, 1);
    return palette == NULL;
}

static int tear_down(void **state)
{
    (void)state;
    canvas_free(&canvas);
    free(palette);
    return 0;
}

static struct look look_at(int index)
{
    return (struct look){COLORS_256 + index / 3, GLYPHS_BLOCKS + index % 3};
}

/* The canvas is in half cells, and is copied to one that is divided as the look asks. */
static void convert(struct look look)
{
    struct cell_converter *converter = cell_converter_create(palette, look);
    struct canvas divided = {0};
    canvas_resize(&divided, WIDTH, 1);
    canvas_divide(&divided, look_division(look));
    for (int i = 0; i < 2 * WIDTH; i++)
        canvas_fill(&divided, (struct box){i % WIDTH, i / WIDTH, 1, 1}, canvas.pixels[i]);
    memcpy(divided.letters, canvas.letters, WIDTH * sizeof *canvas.letters);
    *divided.lettered = *canvas.lettered;
    cells_convert_row(converter, &divided, 0, cells);
    canvas_free(&divided);
    free(converter);
}

static void fill(ink color)
{
    canvas_clear_letters(&canvas);
    canvas_fill(&canvas, (struct box){0, 0, WIDTH, 2}, color);
}

/* Short runs of inks from the first `kinds`, the same on every run. */
static void scatter(int kinds)
{
    static uint32_t seed = 1;
    fill(black);
    for (int i = 0; i < 2 * WIDTH; i++) {
        seed = seed * 1664525 + 1013904223;
        canvas.pixels[i] = i > 0 && seed >> 31 ? canvas.pixels[i - 1] : (ink)((seed >> 8) % kinds);
    }
}

static int color_of(ink value)
{
    return palette_tone(palette, COLORS_256, value).fore;
}

static bool is_among(uint32_t glyph, const char32_t *glyphs)
{
    while (*glyphs && *glyphs != glyph)
        glyphs++;
    return *glyphs != 0;
}

static void lower_half_blocks_show_every_pixel_of_a_sprite(void **state)
{
    (void)state;
    for (int round = 0; round < 200; round++) {
        scatter(round % 2 ? 6 : RAMP_CONCRETE * INK_LEVELS);
        convert((struct look){COLORS_256, GLYPHS_BLOCKS});
        for (int x = 0; x < WIDTH; x++) {
            struct cell cell = cells[x];
            assert_true(is_among(cell.glyph, U" ▄"));
            assert_int_equal(cell.back, color_of(canvas.pixels[x]));
            assert_int_equal(cell.glyph == U'▄' ? cell.fore : cell.back,
                             color_of(canvas.pixels[WIDTH + x]));
        }
    }
}

static void pictures_keep_to_what_the_terminal_has(void **state)
{
    (void)state;
    static const int color_counts[COLORS_COUNT] = {0, 1 << 24, 256, 16, 8, 8};
    static const char32_t *const extras[GLYPHS_COUNT] = {[GLYPHS_BLOCKS] = U"█░▒▀▄", U"█░▒", U""};
    for (int round = 0; round < 100 * LOOK_COUNT; round++) {
        struct look look = look_at(round % LOOK_COUNT);
        scatter(INK_COUNT);
        convert(look);
        for (const struct cell *cell = cells; cell < cells + WIDTH; cell++) {
            assert_in_range(int_max(cell->fore, cell->back), 0, color_counts[look.colors] - 1);
            assert_true(look.colors != COLORS_MONO || (cell->fore == 7 && cell->back == 0));
            assert_true((cell->glyph >= ' ' && cell->glyph <= '~') ||
                        is_among(cell->glyph, extras[look.glyphs]));
        }
    }
}

static void a_letter_never_has_the_colour_of_its_ground(void **state)
{
    (void)state;
    for (int round = 0; round < 300; round++) {
        scatter(INK_COUNT);
        for (int x = 0; x < WIDTH; x++)
            canvas_letter(&canvas, x, 0, 'a', canvas.pixels[x],
                          x % 2 ? canvas.pixels[x] : INK_CLEAR);
        convert((struct look){COLORS_256 + round % 3, GLYPHS_BLOCKS});
        for (int x = 0; x < WIDTH; x++) {
            assert_int_equal(cells[x].glyph, 'a');
            assert_true(cells[x].fore != cells[x].back || cells[x].style == CELL_BOLD);
        }
    }
}

static void in_mono_a_letter_on_a_bright_ground_is_reversed(void **state)
{
    (void)state;
    fill(white);
    canvas_letter(&canvas, 0, 0, 'a', black, INK(RAMP_YELLOW, 22));
    canvas_letter(&canvas, 1, 0, 'b', white, black);
    canvas_letter(&canvas, 2, 0, 'c', white, INK_CLEAR);
    convert((struct look){COLORS_MONO, GLYPHS_ASCII});
    assert_true(cells[0].style & CELL_REVERSE);
    assert_false((cells[1].style | cells[2].style) & CELL_REVERSE);
}

static void assert_shown_as(enum glyphs glyphs, const char *text, const char32_t *expected)
{
    fill(black);
    canvas_text(&canvas, 0, 0, text, white, black);
    convert((struct look){COLORS_8, glyphs});
    for (int x = 0; expected[x]; x++)
        assert_int_equal(cells[x].glyph, expected[x]);
}

static void letters_fall_back_to_look_alikes(void **state)
{
    (void)state;
    assert_shown_as(GLYPHS_ASCII, "←↑→↓▲▶┌─│╬█░·×●♥é日x", U"<^>v^>+-|+#..xo+???x");
    assert_shown_as(GLYPHS_SHADES, "▶┌─╭▓▄█é", U">┌─┌▒_█é");
    assert_shown_as(GLYPHS_BLOCKS, "▶╭▓♥日x", U"▶╭▓♥日\1x");
}

static void letters_show_in_whatever_order_they_came_and_are_all_cleared(void **state)
{
    (void)state;
    static const int columns[] = {20, WIDTH - 1, 0, 7};
    for (int count = 0; count <= COUNT(columns); count++) {
        fill(black);
        for (int i = 0; i < count; i++)
            canvas_letter(&canvas, columns[i], 0, 'a', white, black);
        convert(look_at(0));
        for (int i = 0; i < COUNT(columns); i++)
            assert_int_equal(cells[columns[i]].glyph, i < count ? 'a' : ' ');
        canvas_clear_letters(&canvas);
        for (int x = 0; x < WIDTH; x++)
            assert_int_equal(canvas.letters[x].code, LETTER_NONE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lower_half_blocks_show_every_pixel_of_a_sprite),
        cmocka_unit_test(pictures_keep_to_what_the_terminal_has),
        cmocka_unit_test(a_letter_never_has_the_colour_of_its_ground),
        cmocka_unit_test(in_mono_a_letter_on_a_bright_ground_is_reversed),
        cmocka_unit_test(letters_show_in_whatever_order_they_came_and_are_all_cleared),
        cmocka_unit_test(letters_fall_back_to_look_alikes),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
