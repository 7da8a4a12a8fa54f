#include "content/maze/maze.h"

#include <assert.h>

#include "base/util.h"
#include "content/course.h"
#include "content/maze/layout.h"

/* Random streams: the themes', and after it one for each maze. */
enum { THEME_STREAM = 0x6D617A65 };

static const struct maze_grade flat_grades[MAZE_LEVELS] = {
    {4, 3, 1, 2, 3, "gggsd", "eeu", "34", "pistol", 0},
    {4, 4, 2, 3, 4, "ggssddm", "uei!u", "5", "shotgun, machine-gun", 0},
    {5, 4, 3, 4, 5, "gsssddmh", "ueuiu!", "6", "shotgun, machine-gun, sniper", 0},
};

static const struct maze_grade grades[MAZE_LEVELS] = {
    {4, 3, 1, 2, 3, "gggsd", "eeu", "34", "pistol", 0},
    {4, 4, 2, 3, 4, "ggssddm", "uei!u,", "57", "shotgun, machine-gun", 2},
    {5, 4, 3, 4, 5, "gsssdddmh", "ueu,iu!", "6", "shotgun, machine-gun, sniper, flamethrower", 2},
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
     "steel",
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
     "stone",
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
     "steel",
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
     "stone",
     "LFC",
     'f'},
};

const struct maze_theme *maze_theme(int turn)
{
    return &themes[turn % COUNT(themes)];
}

struct text maze_build(struct maze *maze, int number)
{
    maze_plan(maze);
    maze_carve(maze);
    if (rules_have(maze->rules, RULE_MAZE_HEIGHTS))
        maze_raise(maze);
    maze_stock(maze);
    return maze_write(maze, number);
}

struct text maze_text(int rules, uint64_t seed, int number)
{
    assert(rules >= RULES_FIRST && rules <= RULES_CURRENT && number >= 1 && number <= MAZE_LEVELS);
    struct random first_theme = random_start(seed, THEME_STREAM);
    bool heights = rules_have(rules, RULE_MAZE_HEIGHTS);
    struct maze maze = {
        .rules = rules,
        .random = random_start(seed, THEME_STREAM + number),
        .grade = &(heights ? grades : flat_grades)[number - 1],
        .theme = maze_theme(random_between(&first_theme, 1, COUNT(themes)) + number),
    };
    return maze_build(&maze, number);
}
