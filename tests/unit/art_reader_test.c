#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "content/art/art.h"
#include "support/home.h"
#include "support/test.h"

#define LEGEND "color r red 22\ncolor # blue 3 glow\n"

enum {
    RED = INK(RAMP_RED, 22),
    BLUE = INK(RAMP_BLUE, 3) | TEXEL_GLOWS,
    CLEAR = INK_CLEAR,
};

static bool read_into(struct art *art, const char *text, struct problem *problem)
{
    return art_read(art, (struct source){"my.art", text, strlen(text)}, problem);
}

static struct art *accepted(const char *text)
{
    struct art *art = art_create();
    struct problem problem;
    if (!read_into(art, text, &problem))
        fail_msg("%s", problem.text);
    return art;
}

static void assert_refused(const char *text, const char *message)
{
    struct art *art = art_create();
    struct problem problem;
    assert_false(read_into(art, text, &problem));
    if (strncmp(problem.text, message, strlen(message)) != 0)
        fail_msg("expected \"%s\", not \"%s\"", message, problem.text);
    art_free(art);
}

static void assert_drawing(const struct picture *picture, int width, int height, const ink *texels)
{
    assert_non_null(picture);
    assert_int_equal(picture->width, width);
    assert_int_equal(picture->height, height);
    for (int i = 0; i < width * height; i++)
        assert_int_equal(picture_texel(picture, i % width, i / width), texels[i]);
}

static void assert_place(const struct picture *picture, float size, float lift)
{
    assert_float_equal(picture->size, size, 1e-6F);
    assert_float_equal(picture->lift, lift, 1e-6F);
}

static void a_picture_reads_the_same_however_it_was_saved(void **state)
{
    (void)state;
    static const char *const texts[] = {
        LEGEND "picture a.b size 50% lift 25%\n|r.\n|#r\nsmaller\n|#\n",
        "\xEF\xBB\xBF"
        "COLOR r Red 22\r\nColour # BLUE 3 Glow\r\n"
        "Picture A.B LIFT 25% Size 50%\r\n|r.\r\n|#r\r\nSMALLER\r\n|#",
        ("# top\r\r\tcolor\tr  red 22 # warm\r  color # blue 3 glow #\r"
         "  picture a.b size 50% lift 25% # x\r\r  |r.  \r  # between\r\t|#r\t\r smaller \r "
         "|#\r\r"),
    };
    for (int i = 0; i < COUNT(texts); i++) {
        struct art *art = accepted(texts[i]);
        const struct picture *picture = art_find(art, "a.b");
        assert_drawing(picture, 2, 2, (ink[]){RED, CLEAR, BLUE, RED});
        assert_drawing(picture->smaller, 1, 1, (ink[]){BLUE});
        assert_place(picture, 0.5F, 0.25F);
        assert_place(picture->smaller, 0.5F, 0.25F);
        assert_null(picture->smaller->smaller);
        assert_null(art_find(art, "a"));
        art_free(art);
    }
}

static void mirroring_holds_for_one_drawing(void **state)
{
    (void)state;
    struct art *art =
        accepted(LEGEND "picture even mirror\n|r#\n|.r\nsmaller\n|r#\npicture odd mirror-odd\n|r#");
    const struct picture *even = art_find(art, "even");
    assert_drawing(even, 4, 2, (ink[]){RED, BLUE, BLUE, RED, CLEAR, RED, RED, CLEAR});
    assert_drawing(even->smaller, 2, 1, (ink[]){RED, BLUE});
    assert_place(even, 1, 0);
    assert_drawing(art_find(art, "odd"), 3, 1, (ink[]){RED, BLUE, RED});
    art_free(art);
}

static void a_copy_changes_every_drawing_and_spares_the_original(void **state)
{
    (void)state;
    struct art *art = accepted(LEGEND "picture a size 40% lift 10%\n|r#.\n|...\nsmaller\n|r.\n"
                                      "copy b a flip swap red blue swap blue red size 80%");
    const struct picture *copy = art_find(art, "b");
    ink was_red = INK(RAMP_BLUE, 22), was_blue = INK(RAMP_RED, 3) | TEXEL_GLOWS;
    assert_drawing(copy, 3, 2, (ink[]){CLEAR, was_blue, was_red, CLEAR, CLEAR, CLEAR});
    assert_drawing(copy->smaller, 2, 1, (ink[]){CLEAR, was_red});
    assert_place(copy->smaller, 0.8F, 0.1F);
    assert_drawing(art_find(art, "a")->smaller, 2, 1, (ink[]){RED, CLEAR});
    art_free(art);
}

static void names_cross_files_but_colors_do_not(void **state)
{
    (void)state;
    struct art *art = accepted(LEGEND "picture a\n|r\ncolor r blue 3 glow\npicture b\n|r");
    struct problem problem;
    assert_true(read_into(art, "copy c a", &problem));
    assert_drawing(art_find(art, "c"), 1, 1, (ink[]){RED});
    assert_drawing(art_find(art, "b"), 1, 1, (ink[]){BLUE});
    assert_false(read_into(art, "picture d\n|r", &problem));
    assert_string_equal(problem.text, "my.art:2:2: no color line defines 'r'");
    art_free(art);
}

static void each_fault_has_its_place_and_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"  paint a", "my.art:1:3: expected color, picture"},
        {"|...", "my.art:1:1: rows must follow"},
        {"color ab red 1", "my.art:1:7: expected one ASCII character"},
        {"color . red 1", "my.art:1:7: expected one ASCII character"},
        {"color a pink 1", "my.art:1:9: expected the name of a ramp"},
        {"color a red 32", "my.art:1:13: expected a level from 0 to 31"},
        {"color a red 1 shine", "my.art:1:15: expected glow or"},
        {"color a red 1 glow x", "my.art:1:20: expected the end"},
        {"picture", "my.art:1:8: expected a name"},
        {"picture a_b", "my.art:1:10: a name has only"},
        {"picture a size 0.5", "my.art:1:16: expected a whole percentage from 1% to 300%"},
        {"picture a size 0%", "my.art:1:16: expected a whole percentage"},
        {"picture a lift 301%", "my.art:1:16: expected a whole percentage from 0%"},
        {"picture a flip", "my.art:1:11: expected size, lift, mirror or mirror-odd"},
        {"picture a\npicture b", "my.art:1:1: expected rows"},
        {"picture a\n|..\n\n |.", "my.art:4:4: this row has 1 texels, but the first has 2"},
        {"picture a\n|..\n|....", "my.art:3:4: this row has 4 texels"},
        {"picture a\n|. .", "my.art:2:3: a texel is a visible ASCII character"},
        {"picture a\n|.\xC3\xA9", "my.art:2:3: a texel is a visible ASCII character"},
        {"picture a\n|.\npicture A", "my.art:3:9: there is already a picture named a"},
        {"picture a\n|.\nsmaller\n|.", "my.art:3:1: a smaller drawing needs fewer rows"},
        {"picture a\n|.\nsmaller size 5%", "my.art:3:9: expected mirror or mirror-odd"},
        {"picture a\n|.\n|.\ncopy b a\nsmaller\n|.", "my.art:5:1: smaller must follow"},
        {"copy a a", "my.art:1:8: no picture named a"},
        {"picture a\n|.\ncopy b a swap red", "my.art:3:18: expected the name of a ramp"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
}

/* A clear picture and its copies, each of which takes a line. */
static char *blank_text(int name_length, int width, int height, int copies)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    char row[ART_SIDE_LIMIT + 1];
    memset(row, '.', sizeof row);
    fprintf(stream, "picture %.*s\n", name_length, row);
    for (int y = 0; y < height; y++)
        fprintf(stream, "|%.*s\n", width, row);
    for (int i = 0; i < copies; i++)
        fprintf(stream, "copy c%d .\n", i);
    fclose(stream);
    return text;
}

static void assert_limit(char *within, char *beyond, const char *message)
{
    art_free(accepted(within));
    assert_refused(beyond, message);
    free(within);
    free(beyond);
}

static void the_limits_are_as_stated(void **state)
{
    (void)state;
    assert_limit(blank_text(47, 1, 1, 0), blank_text(48, 1, 1, 0),
                 "my.art:1:9: expected a name of 1 to 47 characters");
    assert_limit(blank_text(1, 256, 1, 0), blank_text(1, 257, 1, 0),
                 "my.art:1:1: this drawing is 257x1; the limit is 256 each way");
    assert_limit(blank_text(1, 1, 256, 0), blank_text(1, 1, 257, 0),
                 "my.art:1:1: this drawing is 1x257");
    assert_limit(blank_text(1, 1, 1, 4095), blank_text(1, 1, 1, 4096),
                 "my.art:4098:1: the art is limited to 4096 drawings");
    assert_limit(blank_text(1, 256, 256, 63), blank_text(1, 256, 256, 64),
                 "my.art:321:1: the art is limited to 4096 drawings and 4194304 texels");
}

static bool loads_with(struct assets *assets, const char *picture)
{
    struct problem problem;
    struct art *art = art_load(assets, &problem);
    if (!art)
        fail_msg("%s", problem.text);
    bool found = art_find(art, picture);
    art_free(art);
    return found;
}

static void a_directory_adds_art_files_in_order_of_name(void **state)
{
    (void)state;
    struct home *home = home_new();
    struct problem problem;
    home_write(home, "art/mine.art", "copy mine brick flip\n");
    home_write(home, "art/.#mine.art", "an editor's lock");
    home_write(home, "art/mine.art~", "an editor's copy");
    struct assets *assets = assets_open(home_path(home, ""), &problem);
    assert_true(loads_with(assets, "mine"));
    assert_false(assets_refresh(assets));

    const char *last = home_write(home, "art/z.art", "copy last first\n");
    assert_true(assets_refresh(assets));
    assert_null(art_load(assets, &problem));
    assert_non_null(strstr(problem.text, "art/z.art:1:"));
    home_write(home, "art/A.ART", "copy first brick\n");
    assert_true(assets_refresh(assets) && loads_with(assets, "last"));
    assert_int_equal(remove(last), 0);
    assert_true(assets_refresh(assets) && !loads_with(assets, "last"));
    assets_close(assets);
    home_free(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_reads_the_same_however_it_was_saved),
        cmocka_unit_test(mirroring_holds_for_one_drawing),
        cmocka_unit_test(a_copy_changes_every_drawing_and_spares_the_original),
        cmocka_unit_test(names_cross_files_but_colors_do_not),
        cmocka_unit_test(each_fault_has_its_place_and_cause),
        cmocka_unit_test(the_limits_are_as_stated),
        cmocka_unit_test(a_directory_adds_art_files_in_order_of_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
