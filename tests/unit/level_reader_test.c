#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/util.h"
#include "content/level/reader.h"
#include "game/world.h"
#include "support/level_design.h"
#include "support/test.h"

#define ROOM "map:\n#####\n#>..X\n#####\n"
#define GATE "2 = door, channel a\nmap:\n#####\n#>2.X\n#####\n"

static struct level level;

static struct source source_of(const char *text)
{
    return (struct source){"t", text, strlen(text)};
}

static void assert_refused(const char *text, const char *beginning)
{
    struct problem problem;
    if (level_read(source_of(text), &level, &problem))
        fail_msg("accepted, but expected %s", beginning);
    if (strncmp(problem.text, beginning, strlen(beginning)) != 0)
        fail_msg("got %s, but expected %s", problem.text, beginning);
}

static const char *wall_at(int x, int y)
{
    return level.surfaces[level_tile(&level, x, y)->wall];
}

static void a_map_alone_is_a_level(void **state)
{
    (void)state;
    design_read(source_of("map:\n#####\n#.#g#\n#@|.X\n#####"), &level);
    assert_int_equal(level.width, 5);
    assert_int_equal(level.height, 4);
    assert_int_equal(level.starts[0].x, 1);
    assert_int_equal(level.starts[0].y, 2);
    assert_int_equal(level.starts[0].facing, 3 * ANGLE_QUARTER);
    assert_int_equal(level.spawn_count, 1);
    assert_int_equal(level.spawns[0].kind, KIND_GUARD);
    assert_int_equal(level.spawns[0].facing, ANGLE_QUARTER);
    assert_true(level.doors[0].crossed_east_west);
    assert_string_equal(wall_at(0, 0), "concrete");
    assert_string_equal(wall_at(2, 2), "door");
    assert_string_equal(wall_at(4, 2), "exit");
}

static const char full_text[] = "name: Caf\xC3\xA9\nstory: One, two: three\npar: 45\ndepth: 9\n"
                                "kit: shotgun, sniper\nwall: stone\nlight: 40\n"
                                "# A comment\n"
                                "= = wall wood\n"
                                "1 = switch, channel gate\n"
                                "2 = door, channel gate\n"
                                "k = soldier, ambush, facing north-west, skill hard\n"
                                "area 6,2 to 4,0: wall brick, ceiling sky, light 100\n"
                                "area 1,1: channel trap, hint Run, then {fire}\n"
                                "map:\n"
                                "#1#=####\n"
                                "; A comment\n"
                                "#>2rRk.X\n"
                                "########\n";

static void assert_full_level(const char *text)
{
    design_read(source_of(text), &level);
    assert_string_equal(level.name, "Caf\xC3\xA9");
    assert_string_equal(level.story, "One, two: three");
    assert_int_equal(level.par_seconds, 45);
    assert_int_equal(level.depth, 9);
    assert_int_equal(level.kit, 1 << WEAPON_SHOTGUN | 1 << WEAPON_SNIPER);
    static const char *const walls[] = {"stone", "switch", "stone", "wood",
                                        "brick", "brick",  "brick", "stone"};
    for (int x = 0; x < COUNT(walls); x++)
        assert_string_equal(wall_at(x, 0), walls[x]);
    assert_string_equal(wall_at(2, 1), "door-sealed");
    assert_string_equal(wall_at(4, 1), "door-red");
    assert_string_equal(level.surfaces[level_tile(&level, 5, 1)->ceiling], "sky");
    assert_int_equal(level_tile(&level, 1, 1)->light, 102);
    assert_int_equal(level_tile(&level, 5, 1)->light, 255);
    assert_int_equal(level_tile(&level, 1, 0)->channel, 1);
    assert_int_equal(level.doors[0].channel, 1);
    assert_int_equal(level.doors[1].lock, LOCK_RED);
    assert_true(level.spawns[1].ambush);
    assert_int_equal(level.spawns[1].facing, 5 * ANGLE_QUARTER / 2);
    assert_int_equal(level.spawns[1].least_skill, SKILL_HARD);
    assert_int_equal(level.zone_count, 1);
    assert_int_equal(level.zones[0].channel, 2);
    assert_string_equal(level.zones[0].hint, "Run, then {fire}");
}

static void every_feature_is_read(void **state)
{
    (void)state;
    assert_full_level(full_text);
}

static void untidy_text_means_the_same(void **state)
{
    (void)state;
    assert_full_level(
        "\xEF\xBB\xBF\r\n  MAP :\r\n\t#1#=####  \r\n\r\n #>2rRk.X\r\n########\r\nEnd\r\n"
        "NAME = Caf\xC3\xA9\r\nStory:One, two: three\r\nPar:\t45\r\ndepth : 9\r\n"
        "kit: Shotgun SNIPER\r\nwall: Stone\r\nlight: 40%\r\n"
        "==WALL  wood\r\n  1=Switch,channel Gate\r\n2 = door , CHANNEL gate,\r\n"
        "k = Soldier, Ambush, Facing North-West, Skill Hard\r\n"
        "Area 4, 0 TO 6, 2 : wall BRICK,ceiling sky,light 100\r\n"
        "area 1 1: channel trap, Hint Run, then {fire}");
}

static void a_kit_can_give_ammunition(void **state)
{
    (void)state;
    struct tuning tuning = {.grenade.at_start = 2};
    for (int ammo = 0; ammo < AMMO_COUNT; ammo++)
        tuning.ammo[ammo].limit = 50;
    tuning.weapons[WEAPON_SHOTGUN].ammo = AMMO_SHELLS;
    tuning.weapons[WEAPON_SNIPER].ammo = AMMO_ROUNDS;
    tuning.weapons[WEAPON_SHOTGUN].ammo_given = tuning.weapons[WEAPON_SNIPER].ammo_given = 6;
    design_read(source_of("kit: shotgun, shells 20, bullets, sniper, Grenades 0, fuel 900\n" ROOM),
                &level);
    struct carry carry = carry_start(RULES_CURRENT, &level, &tuning);
    static const int amounts[AMMO_COUNT] = {
        [AMMO_SHELLS] = 20, [AMMO_BULLETS] = 50, [AMMO_ROUNDS] = 6, [AMMO_FUEL] = 50};
    assert_memory_equal(carry.ammo, amounts, sizeof amounts);
    assert_refused("kit: shells -1\n" ROOM, "t:1:13: '-1' is not a whole number from 0 to 999");
}

static void lamps_fade_with_distance_and_stop_at_walls(void **state)
{
    (void)state;
    design_read(source_of("light: 0\nmap:\n#########\n#.#*...<X\n#########\n"), &level);
    /* 110 * (1 - d*d / 16) squared, for d from 0. */
    static const int lights[] = {110, 96, 61, 21, 0};
    for (int i = 0; i < COUNT(lights); i++)
        assert_int_equal(level_tile(&level, 3 + i, 1)->light, lights[i]);
    assert_int_equal(level_tile(&level, 1, 1)->light, 0);
    assert_int_equal(level_tile(&level, 4, 0)->light, 96);
}

static void faults_give_their_place_and_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "t: there is no map"},
        {"#####\n#>..X\n#####\n", "t: there is no map"},
        {"colour: red\n" ROOM, "t:1:1: 'colour' is not a setting: name,"},
        {"hello\n" ROOM, "t:1:1: 'hello' is not 'setting: value'"},
        {"\033[2J\n" ROOM, "t:1:1: '?[2J'"},
        {"name: a\033[2J\n" ROOM, "t:1:8: this character is not printable"},
        {"name: caf\xE9\n" ROOM, "t:1:10: this character is not printable"},
        {"name: 12345678901234567890123456789012\n" ROOM, "t:1:7: this text has 32 bytes"},
        {"par: 1\npar: 2\n" ROOM, "t:2:1: this was already set on line 1"},
        {"par: 1:30\n" ROOM, "t:1:6: '1:30' is not a whole number from 1 to 36000"},
        {"light: 101\n" ROOM, "t:1:8: '101' is not a light"},
        {"kit: shotgun, bow\n" ROOM, "t:1:15: 'bow' is not a weapon"},
        {"wall: red brick\n" ROOM, "t:1:7: 'red brick' is not a name"},
        {"# = wall brick\n" ROOM, "t:1:1: '# = wall brick' cannot be"},
        {"k = dragon\n" ROOM, "t:1:5: 'dragon' is not a kind"},
        {"k = rocket\n" ROOM, "t:1:5: 'rocket' is not a kind"},
        {"k = guard ambush\n" ROOM, "t:1:11: 'ambush' needs a comma"},
        {"k = guard, facing up\n" ROOM, "t:1:19: 'up' is not a direction"},
        {"k = table, channel a\n" ROOM, "t:1:12: 'channel' is not an option"},
        {"k = switch\n" ROOM, "t:1:5: 'switch' needs a channel"},
        {"k = door, lock red, channel a\n" ROOM, "t:1:5: 'door' can have a lock or"},
        {"k = guard\nk = hound\n" ROOM, "t:2:1: 'k' was already defined on line 1"},
        {"area 1,1 to 5,1: light 9\n" ROOM, "t:1:6: this area leaves the map"},
        {"area 1,1 2,2: light 9\n" ROOM, "t:1:10: '2,2' does not belong"},
        {"area 1,1: sound loud\n" ROOM, "t:1:11: 'sound' is not an option of an area: wall,"},
        {ROOM "par: 5\n", "t:5:1: the grid above needs a line that says 'end'"},
        {"map:\n#####\n#> .X\n#####\n", "t:3:3: a tile is one visible ASCII character"},
        {"map:\n#####\n#>.X\n#####\n", "t:3:1: this row has 4 tiles, but others have 5"},
        {"map:\n#####\n  #>~.X\n#####\n", "t:3:5: unknown tile '~'"},
        {"map:\n#####\n#>..X\n##.##\n", "t:4:3: open border"},
        {"map:\n##-##\n#>..X\n#####\n", "t:2:3: open border"},
        {"map:\n#####\n#>|.X\n#...#\n#####\n", "t:3:3: a door must stand between two walls"},
        {"map:\n#####\n#...X\n#####\n", "t:1:1: the map has no start"},
        {"map:\n#####\n#>#<X\n#####\n", "t:3:2: starts apart"},
        {"map:\n#####\n#>..#\n#####\n", "t:1:1: the map has no exit"},
        {"map:\n#####\n#>T.X\n#####\n", "t:3:5: unreachable exit"},
        {"map:\n#####\n#>B.X\n#####\n", "t:3:3: this door needs a blue key"},
        {"map:\n#####\n#>RrX\n#####\n", "t:3:4: unreachable key"},
        {GATE, "t:4:3: nothing fires this door's"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
}

static void the_route_follows_keys_and_channels(void **state)
{
    (void)state;
    static const struct {
        const char *row, *fault;
    } cases[] = {
        {"#bRr>.B.X", NULL},
        {"#rRb>.B.X", "unreachable key"},
        {"1...>.2.X", NULL},
        {"1T..>.2.X", "unreachable exit"},
        {"#kk.>.2.X", NULL},
        {"#k..>.2kX", "unreachable exit"},
        {"#N..>.2.X", "unreachable exit: no way leads to it from the start on easy"},
        {"#...>o?.X", NULL},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char *text = memory_format("1 = switch, channel a\n2 = door, channel a\n"
                                   "k = guard, channel a\nN = guard, channel a, skill normal\n"
                                   "map:\n#########\n%s\n#########\n",
                                   cases[i].row);
        struct problem problem;
        assert_int_equal(level_read(source_of(text), &level, &problem), !cases[i].fault);
        assert_true(!cases[i].fault || strstr(problem.text, cases[i].fault));
        free(text);
    }
    design_read(source_of("area 1,1: channel a\n" GATE), &level);
    assert_refused("area 3,1: channel a\n" GATE, "t:5:5: unreachable exit");
}

/* A walled field, with `count` of `symbol` spaced out between posts. */
static void write_field(FILE *out, int width, int height, char symbol, int count)
{
    fputs("map:\n", out);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            bool edge = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            char tile = edge || (x % 2 == 0 && y % 2 == 0) ? '#' : '.';
            if (y == 1 && x <= 1)
                tile = x == 0 ? 'X' : '>';
            else if (tile == '.' && y % 2 == 0 && count-- > 0)
                tile = symbol;
            fputc(tile, out);
        }
        fputc('\n', out);
    }
}

static void write_wide(FILE *out, int count)
{
    write_field(out, count, LEVEL_SIDE_LIMIT, '.', 0);
}

static void write_tall(FILE *out, int count)
{
    write_field(out, 3, count, '.', 0);
}

static void write_guards(FILE *out, int count)
{
    write_field(out, 101, 101, 'g', count);
}

static void write_doors(FILE *out, int count)
{
    write_field(out, 101, 101, '-', count);
}

static void write_areas(FILE *out, int count, const char *phrase, int names)
{
    for (int i = 0; i < count; i++)
        fprintf(out, "area 1,1: %s%d\n", phrase, i % names);
    fputs(ROOM, out);
}

static void write_lights(FILE *out, int count)
{
    write_areas(out, count, "light ", 100);
}

static void write_hints(FILE *out, int count)
{
    write_areas(out, count, "hint ", count);
}

static void write_channels(FILE *out, int count)
{
    write_areas(out, count, "channel c", count);
}

/* The default wall, door, floor and ceiling, and the exit, are textures too. */
static void write_textures(FILE *out, int count)
{
    write_areas(out, count - 5, "wall w", count);
}

static void each_limit_is_met_and_then_named(void **state)
{
    (void)state;
    static const struct {
        void (*write)(FILE *out, int count);
        int limit;
    } cases[] = {
        {write_wide, 256},   {write_tall, 256}, {write_guards, 2000}, {write_doors, 2048},
        {write_lights, 256}, {write_hints, 64}, {write_channels, 32}, {write_textures, 64},
    };
    for (int i = 0; i < 2 * COUNT(cases); i++) {
        struct text text;
        FILE *out = open_memstream(&text.bytes, &text.size);
        int excess = i % 2;
        cases[i / 2].write(out, cases[i / 2].limit + excess);
        fclose(out);
        struct problem problem;
        assert_int_equal(level_read(source_of(text.bytes), &level, &problem), !excess);
        char limit[32];
        snprintf(limit, sizeof limit, "at most %d ", cases[i / 2].limit);
        assert_true(!excess || strstr(problem.text, limit));
        free(text.bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_alone_is_a_level),
        cmocka_unit_test(every_feature_is_read),
        cmocka_unit_test(untidy_text_means_the_same),
        cmocka_unit_test(a_kit_can_give_ammunition),
        cmocka_unit_test(lamps_fade_with_distance_and_stop_at_walls),
        cmocka_unit_test(faults_give_their_place_and_cause),
        cmocka_unit_test(the_route_follows_keys_and_channels),
        cmocka_unit_test(each_limit_is_met_and_then_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
