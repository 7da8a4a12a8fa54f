#include "content/maze/maze.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/util.h"
#include "content/course.h"
#include "content/maze/layout.h"

/* Random streams: the themes', and after it one for each maze. */
enum { THEME_STREAM = 0x6D617A65, PAR_SECONDS_PER_ROOM = 9 };

static const struct maze_grade grades[MAZE_LEVELS] = {
    {4, 3, 1, 2, 3, "gggsd", "eeu", "34", "pistol"},
    {4, 4, 2, 3, 4, "ggssddm", "uei!u", "5", "shotgun, machine-gun"},
    {5, 4, 3, 4, 5, "gsssddmh", "ueuiu!", "6", "shotgun, machine-gun, sniper"},
};

static const struct maze_theme themes[] = {
    {"Bunker",
     "Concrete, mile after mile, and no two plans of it agree.",
     {"concrete", "steel", "pipes", "crates"},
     {"floor-concrete", "floor-grate"},
     "ceiling-panel",
     "door",
     "concrete-stripe",
     "concrete-cracked",
     "CUT",
     '*'},
    {"Dungeon",
     "The masons were walled in when the work was done.",
     {"stone", "brick", "wood", "stone-moss"},
     {"floor-flagstone", "floor-wood"},
     "ceiling-beam",
     "door-wood",
     "stone-banner",
     "stone-cracked",
     "AFTP",
     '&'},
    {"Laboratory",
     "Whatever was studied here has the run of the place.",
     {"panel", "tiles", "tank", "panel-vent"},
     {"floor-tiles", "floor-grate"},
     "ceiling-panel",
     "door",
     "computer",
     "concrete-cracked",
     "KVT",
     '*'},
    {"Cavern",
     "These galleries were not all dug by men.",
     {"rock", "hive", "rock", "stone-moss"},
     {"floor-dirt", "floor-flagstone"},
     "ceiling-rock",
     "door-wood",
     "rock-vein",
     "stone-cracked",
     "LFC",
     'f'},
};

static const char legend[] = "j = guard, skill normal\n"
                             "z = soldier, skill normal\n"
                             "q = hound, skill normal\n"
                             "N = heavy, skill normal\n"
                             "w = marksman, ambush, skill normal\n"
                             "k = soldier, skill hard\n";

static void write_settings(const struct maze *maze, int number, FILE *out)
{
    const struct maze_theme *theme = maze->theme;
    fprintf(out, "# Maze %d\nname: The Endless %s\nstory: %s\n", number, theme->name, theme->story);
    fprintf(out, "par: %d\nkit: %s\n", maze->room_count * PAR_SECONDS_PER_ROOM, maze->grade->kit);
    fprintf(out, "wall: %s\ndoor: %s\nfloor: %s\nceiling: %s\nlight: 75\n", theme->walls[0],
            theme->door, theme->floors[0], theme->ceiling);
    fprintf(out, "= = wall %s\n? = secret %s\n%s", theme->accent, theme->cracked, legend);
}

/* Walls go round the theme's list cell by cell, so that neighbours never look alike. */
static void write_area(struct maze *maze, int index, FILE *out)
{
    static const int lights[] = {55, 65, 75, 85, 90};
    const struct maze_room *room = &maze->rooms[index];
    int columns = maze->grade->columns;
    int wall = (index % columns + 2 * (index / columns)) % MAZE_THEME_WALLS;
    int floor = maze_pick(maze, MAZE_THEME_FLOORS);
    int light = room->role == ROLE_START ? 75 : lights[maze_pick(maze, COUNT(lights))];
    fprintf(out, "area %d,%d to %d,%d: wall %s, floor %s, light %d\n", room->left - 1,
            room->top - 1, room->right + 1, room->bottom + 1, maze->theme->walls[wall],
            maze->theme->floors[floor], light);
    if (room->role == ROLE_KEY)
        fprintf(out, "area %d,%d to %d,%d: ceiling sky, light 100\n", room->left + 1, room->top + 1,
                room->right - 1, room->bottom - 1);
}

static struct text write_level(struct maze *maze, int number)
{
    struct text text = {0};
    FILE *out = open_memstream(&text.bytes, &text.size);
    if (!out)
        abort();
    write_settings(maze, number, out);
    for (int i = 0; i < maze->room_count; i++)
        write_area(maze, i, out);
    fputs("map:\n", out);
    for (int y = 0; y < maze->grade->rows * MAZE_CELL; y++)
        fprintf(out, "%.*s\n", maze->grade->columns * MAZE_CELL, maze->tiles[y]);
    if (fclose(out) != 0)
        abort();
    return text;
}

struct text maze_text(int rules, uint64_t seed, int number)
{
    assert(rules >= RULES_FIRST && rules <= RULES_CURRENT && number >= 1 && number <= MAZE_LEVELS);
    struct random first_theme = random_start(seed, THEME_STREAM);
    struct maze maze = {
        .rules = rules,
        .random = random_start(seed, THEME_STREAM + number),
        .grade = &grades[number - 1],
        .theme = &themes[(random_between(&first_theme, 1, COUNT(themes)) + number) % COUNT(themes)],
    };
    maze_plan(&maze);
    maze_carve(&maze);
    maze_stock(&maze);
    return write_level(&maze, number);
}
