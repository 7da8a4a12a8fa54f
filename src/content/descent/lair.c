#include "content/descent/lair.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/util.h"
#include "game/descent/state.h"

enum { HALF_WIDTH = 11, STEP = 2, CEILING = 26, DOORWAY = 8, HALL_TOP = 5, HALL_BOTTOM = 22 };

/*
 * The left half and the middle column. '_' is a step up, '0', '1' and '3' are places for pillars,
 * and 'p' and 'P' those for the boss's helpers. The way in is clear, to leave room for dodging.
 */
// clang-format off
static const char plan[][HALF_WIDTH + 1] = {
    "#########=X",
    "########F..",
    "########.$.",
    "########...",
    "#########=2",
    "#F.........",
    "#.__..p....",
    "#.__.......",
    "=.....1....",
    "#.u.......Z",
    "#P......0..",
    "#..........",
    "#...3......",
    "=+.....__..",
    "#......__..",
    "#P..0......",
    "#..........",
    "#.e...1....",
    "=...3......",
    "#.__.......",
    "#.__..p.u..",
    "#.....i....",
    "#F.........",
    "#########=|",
    "#######+...",
    "#######e.,.",
    "#######u..]",
    "#######F..^",
    "###########",
};
// clang-format on

static const struct {
    const char *name, *helper, *hint;
} bosses[] = {
    {"behemoth", "hound", "Bait its charge into a pillar, and shoot it while it reels."},
    {"warden", "guard", "Hide from his glare, and shoot while his armour is open."},
};

/* One set of pillars is left out, and the first boss has fewer helpers. */
static char symbol_at(char drawn, int pillars, int visit)
{
    if (strchr("013", drawn))
        return drawn == "013"[pillars] ? '.' : '=';
    return drawn == 'P' && visit == 1 ? '.' : drawn;
}

static void lay_out(struct maze *maze, int visit)
{
    int pillars = maze_pick(maze, 3);
    for (int y = 0; y < MAZE_SIDE_LIMIT; y++) {
        for (int x = 0; x < MAZE_SIDE_LIMIT; x++) {
            int folded = HALF_WIDTH - 1 - abs(x - (HALF_WIDTH - 1));
            char drawn = y < COUNT(plan) && folded >= 0 ? plan[y][folded] : '#';
            bool in_hall = y >= HALL_TOP && y <= HALL_BOTTOM;
            maze->tiles[y][x] = (struct maze_tile){
                .symbol = symbol_at(drawn, pillars, visit),
                .floor = drawn == '_' ? STEP : 0,
                .ceiling = drawn == '#' ? 0
                           : in_hall    ? CEILING
                                        : DOORWAY,
            };
        }
    }
}

struct text lair_text(struct maze *maze, int number)
{
    static const struct maze_grade grade = {.columns = 2, .rows = 3, .kit = "pistol"};
    int visit = number / DESCENT_BOSS_EVERY, boss = (visit - 1) % COUNT(bosses);
    char *extra = memory_format(
        "depth: 60\n2 = door, channel victory\n"
        "Z = %s, facing south, on wake, channel victory, phase-2 second, phase-3 third\n"
        "p = %s, on second\nP = soldier, on third\n"
        "area 1,%d to 19,%d: light 95, channel wake, hint %s\n",
        bosses[boss].name, bosses[boss].helper, HALL_TOP, HALL_BOTTOM, bosses[boss].hint);
    maze->grade = &grade;
    maze->extra = extra;
    lay_out(maze, visit);
    struct text text = maze_write(maze, number);
    free(extra);
    return text;
}
