#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "content/art/palette.h"
#include "support/test.h"

static struct problem problem;

/* `first` stands where the row "white 256" would; all the other rows follow it. */
static struct palette *read_with(const char *first)
{
    static const char *const depths[] = {"256", "16", "8", "mono"};
    char text[4096];
    int size = snprintf(text, sizeof(text), "%s\n", first);
    for (int i = 1; i < RAMP_COUNT * COUNT(depths); i++)
        size += snprintf(text + size, sizeof(text) - (size_t)size, "%s %s: 1\n",
                         ramp_names[i / COUNT(depths)], depths[i % COUNT(depths)]);
    return palette_read((struct source){"p.txt", text, (size_t)size}, &problem);
}

static void assert_tone(const struct palette *palette, int level, struct tone expected)
{
    struct tone tone = palette_tone(palette, COLORS_256, INK(RAMP_WHITE, level));
    assert_true(tone.fore == expected.fore && tone.back == expected.back);
    assert_int_equal(tone.cover, expected.cover);
}

static void a_row_shares_the_levels_evenly_however_it_is_typed(void **state)
{
    (void)state;
    static const char *const spellings[] = {
        "white 256: 16 52//234 52/235 231",
        "\xEF\xBB\xBF# greys\r\n\r\n\tWHITE  256 :16\t52//234 52/235 231 # bright\r",
    };
    for (int i = 0; i < COUNT(spellings); i++) {
        struct palette *palette = read_with(spellings[i]);
        assert_non_null(palette);
        assert_tone(palette, 7, (struct tone){16, 16, COVER_FULL});
        assert_tone(palette, 8, (struct tone){52, 234, COVER_QUARTER});
        assert_tone(palette, 23, (struct tone){52, 235, COVER_HALF});
        assert_tone(palette, 31, (struct tone){231, 231, COVER_FULL});
        free(palette);
    }
}

static color_code full_color_of(const struct palette *palette, int level)
{
    return palette_tone(palette, COLORS_24BIT, INK(RAMP_WHITE, level)).fore ^ COLOR_IN_FULL;
}

static void a_row_of_24_bits_shades_from_each_colour_to_the_next(void **state)
{
    (void)state;
    struct palette *palette = read_with("white 256: 1\nWhite 24BIT: 001F00 3e0000 # a comment");
    for (int level = 0; level < INK_LEVELS; level++)
        assert_int_equal(full_color_of(palette, level), 2 * level << 16 | (31 - level) << 8);
    free(palette);
}

static void without_such_a_row_the_256_colours_are_smoothed(void **state)
{
    (void)state;
    struct palette *palette = read_with("white 256: 16 231");
    assert_int_equal(full_color_of(palette, 0), 0);
    assert_int_equal(full_color_of(palette, INK_BRIGHTEST), 0xFFFFFF);
    for (int level = 1; level < INK_LEVELS; level++)
        assert_in_range(full_color_of(palette, level) - full_color_of(palette, level - 1), 0,
                        0x202020);
    free(palette);
}

static void a_fault_is_named_with_its_place(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "p.txt: there is no row \"white 256:\""},
        {"white 256 1 2", "p.txt:1:1: \"white 256 1 2\" is not a row such as"},
        {"  whiet 256: 1", "p.txt:1:3: \"whiet\" is not the name of a ramp"},
        {"white 88: 1", "p.txt:1:7: \"88\" is not a depth"},
        {"white 256:", "p.txt:1:1: \"white 256:\" lists no colours"},
        {"white 256: 1 256", "p.txt:1:14: \"256\" is not a colour from 0 to 255"},
        {"white 256: 1/", "p.txt:1:12: \"1/\" is not a colour"},
        {"white 256: 1///2", "p.txt:1:12: \"1///2\" is not a colour"},
        {"white 256: \033[2J", "p.txt:1:12: \"?[2J\" is not a colour"},
        {"white 24bit: 12345", "p.txt:1:14: \"12345\" is not a colour of six hexadecimal"},
        {"white 24bit: 0x1234", "p.txt:1:14: \"0x1234\" is not a colour of six hexadecimal"},
        {"white 24bit: #102030",
         "p.txt:1:1: \"white 24bit: #102030\" lists no colours: # starts a"},
        {"white 16: 16", "p.txt:1:11: \"16\" is not a colour from 0 to 15"},
        {"white 8: 1/9", "p.txt:1:10: \"1/9\" is not a colour from 0 to 15, or a blend over"},
        {"white mono: 1/0", "p.txt:1:13: \"1/0\" is not a brightness"},
        {"white 16: 1", "p.txt:2: \"white 16\" was already given on line 1"},
        {"white 256: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2",
         "p.txt:1:76: \"2\" is one too many"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        assert_null(read_with(cases[i][0]));
        problem.text[strlen(cases[i][1])] = '\0';
        assert_string_equal(problem.text, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_shares_the_levels_evenly_however_it_is_typed),
        cmocka_unit_test(a_row_of_24_bits_shades_from_each_colour_to_the_next),
        cmocka_unit_test(without_such_a_row_the_256_colours_are_smoothed),
        cmocka_unit_test(a_fault_is_named_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
