/* Reading and checking a level's heights and terrain, and the textures of its faces. */
#include <stdio.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/util.h"
#include "content/level/reader.h"
#include "game/faces.h"
#include "support/strip.h"
#include "support/test.h"

static struct level level;
static struct problem problem;

static bool read_text(const char *text)
{
    return level_read((struct source){"t", text, strlen(text)}, &level, &problem);
}

static void heights_follow_the_grids_and_their_defaults(void **state)
{
    (void)state;
    assert_true(read_text(strip_level("", "X>....", "..9zZ?", "...z.a")));
    static const int floors[] = {0, 9, 35, 0, 0}, ceilings[] = {8, 17, 35, 8, 10};
    for (int i = 0; i < COUNT(floors); i++) {
        assert_int_equal(level_tile(&level, i + 2, 1)->floor_height, floors[i]);
        assert_int_equal(level_tile(&level, i + 2, 1)->ceiling_height, ceilings[i]);
    }
}

static void each_fault_is_named_and_its_cure_accepted(void **state)
{
    (void)state;
    static const char lift[] = "_ = floor, lift 8\n",
                      gate[] = "k = guard, channel a\n2 = door, channel a\n";
    static const char pads[] = "1 = floor, teleport 2\n2 = floor\n";
    static const char raise[] = "area 5,1: channel a\narea 3,1: on a, height 2\n",
                      wall[] = "area 5,1: channel a\narea 3,1: on a, height 3\n";
    static const struct {
        const char *legend, *map, *floors, *ceilings, *fault;
    } cases[] = {
        {"", ">..X", "..3.", "kkk.", "unreachable exit"},
        {"", ">..X", "..2.", "kkk.", NULL},
        {"", ">..X", "..2.", NULL, NULL},
        {"", ">..X", "..2.", ".7..", "unreachable exit"},
        {"", "X>.r", "...3", "kkkk", "unreachable key"},
        {"", "X>..", ".44.", "kkkk", "t:3:5: stranded"},
        {"", "X>..", ".42.", "kkkk", NULL},
        {"", "r>.R.X", "44....", "kkkkkk", "stranded"},
        {"", ">r.R.X", "44....", "kkkkkk", "stranded"},
        {"", ">..rR.X", "44.....", "kkkkkkk", NULL},
        {"", "X>..", "...5", "...4", "t:13:5: this ceiling, at 4, is under its floor, at 5"},
        {"", "X>..", "...", NULL, "this row has 5 tiles"},
        {"", "X>..", "....", ".5..", "5 eighths of headroom"},
        {lift, ">_.X", "..8.", "kkk.", NULL},
        {lift, "X>_.", "...3", "kkkk", "this lift leads nowhere"},
        {lift, ">_.X", "..8.", "kdk.", "would crush"},
        {"_ = floor, lift g\n", ">_.X", "..g.", "zzz.", NULL},
        {"_ = floor, lift G\n", ">_.X", "..g.", "zzz.", NULL},
        {"", ">|.X", "4.4.", NULL, "t:3:3: nobody can pass this door"},
        {"", ">|.X", "444.", NULL, NULL},
        {"", ">|.X", "4...", "kkk.", NULL},
        {"", "X>?.", ".4.4", NULL, "t:3:4: nobody can pass this secret"},
        {"", "X>?.", ".444", NULL, NULL},
        {"", "X>?.", "..88", NULL, NULL},
        {gate, "k%>2.X", "......", NULL, NULL},
        {gate, "k#>2.X", "......", NULL, "unreachable kill"},
        {pads, ">1#2X", NULL, NULL, NULL},
        {pads, "X>1#2", NULL, NULL, "stranded"},
        {pads, "X>1#.", NULL, NULL, "must be on the map once"},
        {raise, ">.....X", ".......", "kkkkkkk", NULL},
        {wall, ">.....X", ".......", "kkkkkkk", "second player"},
        {"area 3,1: channel a\narea 3,1 to 4,1: on a, shut\n", ">|..|.X", NULL, NULL,
         "unreachable exit"},
        {"area 2,1: on a, light 5\n", ">.X", NULL, NULL, "nothing fires this area's channel"},
        {"area 2,1: height 5\n", ">.X", NULL, NULL, "need 'on CHANNEL'"},
        {"k = guard, on a\n", ">kX", NULL, NULL, "nothing fires this enemy's channel"},
        {pads, "X>1#2X", "....3.", "kkkk8k", "needs 6 eighths of headroom"},
        {pads, "X>1#2X", "....2.", "kkkk8k", NULL},
        {"1 = floor, teleport 2, facing west\n2 = floor\n", ">1#2X", NULL, NULL,
         "t:1:1: nothing teleports to '1'"},
        {"1 = floor, teleport 2\n2 = floor, facing west\n", ">1#2X", NULL, NULL, NULL},
        {"1 = bars brick\n", "1>X", NULL, NULL, "'brick' cannot be drawn on bars"},
        {"1 = bars grate\n", "1>X", NULL, NULL, NULL},
        {"sky: brick\n", ">.X", NULL, NULL, "is not a sky"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        bool sound = read_text(
            strip_level(cases[i].legend, cases[i].map, cases[i].floors, cases[i].ceilings));
        if (cases[i].fault ? sound || !strstr(problem.text, cases[i].fault) : !sound)
            fail_msg("case %d: %s", i, sound ? "no fault" : problem.text);
    }
}

static const char *wall_seen(int x, int y, int from_x, int from_y)
{
    return level
        .surfaces[face_of_wall(level_tile(&level, x, y), level_tile(&level, from_x, from_y))];
}

static void a_face_belongs_to_the_room_that_sees_it(void **state)
{
    (void)state;
    assert_true(read_text(
        "wall: stone\nsky: sky-night\nceiling: sky\n= = wall wood\n, = floor, step steel\n"
        "area 2,0 to 5,5: wall tiles\narea 2,4: wall hive\n"
        "map:\n######\n#>?..X\n#.#,.#\n#.=..#\n#.#..#\n######\n"));
    static const char *const west[] = {"stone", "stone", "wood", "hive"};
    static const char *const east[] = {"tiles", "tiles", "wood", "hive"};
    for (int y = 1; y <= COUNT(west); y++) {
        assert_string_equal(wall_seen(2, y, 1, y), west[y - 1]);
        assert_string_equal(wall_seen(2, y, 3, y), east[y - 1]);
    }
    const struct tile *stepped = level_tile(&level, 3, 2), *plain = level_tile(&level, 4, 2);
    assert_string_equal(level.surfaces[face_of_step(stepped, plain)], "steel");
    assert_string_equal(level.surfaces[face_of_step(plain, stepped)], "tiles");
    assert_string_equal(level.surfaces[plain->ceiling], "sky-night");
    assert_true(face_has_tell(&level, level_tile(&level, 2, 1)));
}

/* One of the area's tiles lifts a player to the exit, so whoever steps on the other is stranded. */
static void an_area_is_entered_by_each_way_in(void **state)
{
    (void)state;
    static const char legend[] =
        "area 3,1: channel a\narea 5,1: channel a\narea %d,1: on a, height 8\n";
    char west[sizeof legend], east[sizeof legend];
    snprintf(west, sizeof west, legend, 3);
    snprintf(east, sizeof east, legend, 5);
    assert_false(read_text(strip_level(west, "X..>...", ".8.....", NULL)));
    assert_non_null(strstr(problem.text, ":6: stranded: a player who comes here"));
    assert_false(read_text(strip_level(east, "...>..X", ".....8.", NULL)));
    assert_non_null(strstr(problem.text, ":4: stranded: a player who comes here"));
}

/* The largest map, with a row of areas each of which raises a floor of its own. */
static bool read_hall(int floors)
{
    struct buffer text = {0};
    char line[LEVEL_SIDE_LIMIT + 2];
    for (int i = 1; i <= floors; i++) {
        snprintf(line, sizeof line, "area %d,9: channel c%d\narea %d,20: on c%d, height 2\n", 3 * i,
                 i, 3 * i, i);
        buffer_add_string(&text, line);
    }
    buffer_add_string(&text, "map:");
    for (int y = 0; y < LEVEL_SIDE_LIMIT; y++) {
        memset(line, y == 0 || y == LEVEL_SIDE_LIMIT - 1 ? '#' : '.', sizeof line);
        memcpy(line, y == 1 ? "\nX>" : "\n#", 2 + (y == 1));
        line[LEVEL_SIDE_LIMIT] = '#';
        buffer_add(&text, line, LEVEL_SIDE_LIMIT + 1);
    }
    bool sound = read_text(text.bytes);
    free(text.bytes);
    return sound;
}

static void the_size_of_a_map_does_not_limit_its_orders_of_play(void **state)
{
    (void)state;
    assert_true(read_hall(12));
    assert_false(read_hall(13));
    assert_non_null(strstr(problem.text, "too many orders of play"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heights_follow_the_grids_and_their_defaults),
        cmocka_unit_test(each_fault_is_named_and_its_cure_accepted),
        cmocka_unit_test(an_area_is_entered_by_each_way_in),
        cmocka_unit_test(the_size_of_a_map_does_not_limit_its_orders_of_play),
        cmocka_unit_test(a_face_belongs_to_the_room_that_sees_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
