#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/util.h"
#include "content/course.h"
#include "content/level/check.h"
#include "content/maze/maze.h"
#include "game/rules.h"
#include "support/home.h"
#include "support/strip.h"
#include "support/test.h"

static struct assets *assets;
static struct art *art;

static int load_art(void **state)
{
    (void)state;
    struct problem problem;
    assets = assets_open(NULL, &problem);
    art = art_load(assets, &problem);
    return art == NULL;
}

static int free_art(void **state)
{
    (void)state;
    art_free(art);
    assets_close(assets);
    return 0;
}

static void assert_report(const char *text, int count, const char *expected)
{
    struct text report;
    FILE *out = open_memstream(&report.bytes, &report.size);
    int faults = level_check((struct source){"t", text, strlen(text)}, art, out);
    fclose(out);
    assert_string_equal(report.bytes, expected);
    assert_int_equal(faults, count);
    free(report.bytes);
}

static void every_fault_is_listed_by_line_and_column(void **state)
{
    (void)state;
    assert_report("par: soon\n"
                  "wall: marble\n"
                  "map:\n"
                  "##.####\n"
                  "#>.R.rX\n"
                  "#.~####\n"
                  "#######\n",
                  6,
                  "t:1:6: 'soon' is not a whole number from 1 to 36000\n"
                  "t:2:7: unknown texture 'marble'\n"
                  "t:4:3: open border: the map's edge must be wall, switch or exit\n"
                  "t:5:6: unreachable key: no way leads to this red-key\n"
                  "t:5:7: unreachable exit: no way leads to it from the start\n"
                  "t:6:3: unknown tile '~': give it a line in the legend\n");
    assert_report("map:\n####\n#>.X\n~#.#\nend\npar: 0\n", 3,
                  "t:4:1: unknown tile '~': give it a line in the legend\n"
                  "t:4:3: open border: the map's edge must be wall, switch or exit\n"
                  "t:6:6: '0' is not a whole number from 1 to 36000\n");
    assert_report("area 2,1: on a, shut, light 5\nmap:\n#####\n#>|.X\n#####\n", 1,
                  "t:1:6: nothing fires this area's channel, 'a'\n");
}

static void an_arena_needs_no_exit_but_a_way_from_each_start_to_all(void **state)
{
    (void)state;
    assert_report("map:\n#####\n#>.<#\n#####\n", 0, "");
    assert_report(
        "map:\n######\n#>>#<#\n######\n", 1,
        "t:3:3: starts apart: no way leads from this one to the one at line 3, column 5\n");
    assert_report(
        "map:\n#####\n#>.<#\n#####\nend\nfloors:\n#####\n#400#\n#####\nend\n"
        "ceilings:\n#####\n#ggg#\n#####\n",
        1, "t:3:4: starts apart: no way leads from this one to the one at line 3, column 2\n");
    assert_report("map:\n######\n#><#.X\n######\n", 1,
                  "t:3:6: unreachable exit: no way leads to it from the start\n");
}

static void an_arena_is_checked_with_every_key_held_and_every_channel_fired(void **state)
{
    (void)state;
    assert_report("map:\n######\n#>rR<#\n######\n", 0, "");
    assert_report(
        "1 = switch, channel up\narea 2,1: on up, height 4\n"
        "map:\n######\n#>.<#1\n######\nend\nceilings:\n######\n#ggg##\n######\n",
        1, "t:5:2: starts apart: no way leads from this one to the one at line 5, column 4\n");
}

static void a_pit_in_an_arena_needs_a_way_out(void **state)
{
    (void)state;
    assert_report("map:\n#####\n#><.#\n#####\nend\nfloors:\n#####\n#220#\n#####\n", 0, "");
    assert_report("map:\n#####\n#><.#\n#####\nend\nfloors:\n#####\n#330#\n#####\nend\n"
                  "ceilings:\n#####\n#ggg#\n#####\n",
                  1,
                  "t:3:4: stranded: a player who comes here can be left with no way to the other "
                  "starts\n");
}

static void starts_are_limited(void **state)
{
    (void)state;
    assert_report("map:\n#############\n#>>>>>>>>>>>#\n#>>>>>>>>>>>#\n#>>>>>>>>>>>#\n"
                  "#############\n",
                  1, "t:5:12: a level can have at most 32 starts\n");
}

#define ROOM "map:\n#####\n#>..X\n#####\nend\n"

static void an_unknown_name_suggests_the_nearest(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"wall: stoen\n" ROOM, "stone"},
        {"floor: grass\n" ROOM, "floor-grass"},
        {"ceiling: sky\nsky: sky-down\n" ROOM, "sky-dawn"},
        {"Nmae: x\n" ROOM, "name"},
        {"celing: sky\n" ROOM, "ceiling"},
        {"aera 1,1: light 5\n" ROOM, "area"},
        {"mpa:\n#####\n#>..X\n#####\n", "map"},
        {"kit: machinegun\n" ROOM, "machine-gun"},
        {"kit: shels\n" ROOM, "shells"},
        {"kit: shell 20, shotgun\n" ROOM, "shells"},
        {"k = GAURD, ambush\n" ROOM, "guard"},
        {"k = swich, channel a\n" ROOM, "switch"},
        {"k = guard, ambsuh\n" ROOM, "ambush"},
        {"k = guard, facing northwest\n" ROOM, "north-west"},
        {"k = guard, skill hrad\n" ROOM, "hard"},
        {"k = door, lock yelow\n" ROOM, "yellow"},
        {"area 1,1: ligth 5\n" ROOM, "light"},
        {"area 1,1: channel a\nchannel b: on a, aftre 5\n" ROOM, "after"},
        {"area 1,1: channel siege\narea 2,1: on seige, light 5\n" ROOM, "siege"},
    };
    static struct level level;
    for (int i = 0; i < COUNT(cases); i++) {
        struct level_report report;
        char question[64];
        snprintf(question, sizeof question, "; did you mean '%s'?", cases[i][1]);
        level_examine((struct source){"t", cases[i][0], strlen(cases[i][0])}, art, &level, &report);
        assert_int_equal(report.count, 1);
        if (!strstr(report.faults[0].cause, question))
            fail_msg("got %s, but expected %s", report.faults[0].cause, cases[i][1]);
        level_report_free(&report);
    }
}

static void one_fault_hides_no_other(void **state)
{
    (void)state;
    assert_report("map:\n######\n#>.B.~#\n#.~.~.#\n#.....X\n#######\n"
                  "k = dragon, floor marble\n"
                  "floors:\n000\nend\n",
                  7,
                  "t:2:1: this row has 6 tiles, but others have 7\n"
                  "t:3:4: this door needs a blue key, and the map has none\n"
                  "t:3:6: unknown tile '~': give it a line in the legend\n"
                  "t:7:1: the grid above needs a line that says 'end' before this\n"
                  "t:7:5: 'dragon' is not a kind of tile, enemy, pickup or prop\n"
                  "t:7:19: unknown texture 'marble'\n"
                  "t:8:1: this grid has 1 rows of 3, but the map has 5 of 7\n");
    assert_report("map:\n###\n#.#\n###\n", 2,
                  "t:1:1: the map has no start: put one of @ ^ > v < in it\n"
                  "t:1:1: the map has no exit: put an X in a wall, or more starts for an arena\n");
    assert_report("k = red-key, skill hard\nmap:\n########\n#b#>kR.X\n########\n", 2,
                  "t:4:2: unreachable key: no way leads to this blue-key\n"
                  "t:4:8: unreachable exit: no way leads to it from the start on normal\n");
}

static void a_slip_in_a_height_is_named_as_the_cause(void **state)
{
    (void)state;
    assert_report(strip_level("_ = floor, lift high\n", ">_.X", "..8.", "kkk."), 1,
                  "t:1:17: 'high' is not a height: a whole number from 0 to 35, or a letter\n");
    assert_report(strip_level("", ">..X", "aAaW", NULL), 2,
                  "t:3:5: unreachable exit: no way leads to it from the start\n"
                  "t:8:3: 'A' leaves the default height; did you mean 'a'?\n");
    assert_report(strip_level("", ">..X", ".A.X", NULL), 0, "");
    assert_report(strip_level("", ">T#X", ".TWW", NULL), 1,
                  "t:3:5: unreachable exit: no way leads to it from the start\n");
}

static void each_setting_passes_as_the_guide_shows_it(void **state)
{
    (void)state;
    char *path = memory_format("%s/docs/levels.md", variable_or("srcdir", ".."));
    struct text guide;
    assert_true(file_read(path, 1 << 20, &guide, &(struct problem){0}));
    const char *row = strstr(guide.bytes, "\n## Settings\n");
    assert_non_null(row);
    int count = 0;
    for (const char *end = strstr(row + 1, "\n## "); (row = strstr(row, "\n| `")) < end; count++) {
        row += strlen("\n| `");
        char *line = memory_format("%.*s\n", (int)strcspn(row, "`"), row);
        assert_report(strip_level(line, ">|.X", NULL, NULL), 0, "");
        free(line);
    }
    assert_int_equal(count, 12);
    free(guide.bytes);
    free(path);
}

static void built_in_levels_and_mazes_have_none(void **state)
{
    (void)state;
    int levels = 0;
    for (int i = 0; assets_name(assets, i); i++) {
        struct source source;
        struct problem problem;
        if (strstr(assets_name(assets, i), ".level") &&
            assets_read(assets, assets_name(assets, i), &source, &problem)) {
            assert_report(source.bytes, 0, "");
            levels++;
        }
    }
    assert_int_equal(levels, CAMPAIGN_LEVELS + ARENA_LEVELS);
    for (int seed = 0; seed < 40; seed++) {
        struct text text = maze_text(RULES_CURRENT, seed, MAZE_LEVELS);
        assert_report(text.bytes, 0, "");
        free(text.bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_fault_is_listed_by_line_and_column),
        cmocka_unit_test(an_arena_needs_no_exit_but_a_way_from_each_start_to_all),
        cmocka_unit_test(an_arena_is_checked_with_every_key_held_and_every_channel_fired),
        cmocka_unit_test(a_pit_in_an_arena_needs_a_way_out),
        cmocka_unit_test(starts_are_limited),
        cmocka_unit_test(an_unknown_name_suggests_the_nearest),
        cmocka_unit_test(one_fault_hides_no_other),
        cmocka_unit_test(each_setting_passes_as_the_guide_shows_it),
        cmocka_unit_test(a_slip_in_a_height_is_named_as_the_cause),
        cmocka_unit_test(built_in_levels_and_mazes_have_none),
    };
    return cmocka_run_group_tests(tests, load_art, free_art);
}
