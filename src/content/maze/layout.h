/* A maze in the making: a grid of cells with a room in each. For the generators alone. */
#pragma once

#include <stdbool.h>

#include "base/file.h"
#include "game/random.h"
#include "game/rules.h"

enum {
    MAZE_CELL = 11, /* tiles across; the widest room, with its own walls, fills it */
    MAZE_CELLS_LIMIT = 5,
    MAZE_ROOM_LIMIT = MAZE_CELLS_LIMIT * MAZE_CELLS_LIMIT,
    MAZE_SIDE_LIMIT = MAZE_CELLS_LIMIT * MAZE_CELL,
    MAZE_SIDES = 4, /* east, south, west, north */
    MAZE_THEME_WALLS = 4,
    MAZE_THEME_FLOORS = 2,
    MAZE_LEDGE = 6, /* eighths above its room's floor */
};

/* Symbols are those of the level format's legend. */
struct maze_grade {
    int columns, rows, locks, loops;
    int threat;          /* in an ordinary room; a guard is 2 */
    const char *enemies; /* drawn evenly, so the common ones are repeated */
    const char *ammo;
    const char *weapons; /* found on the way, in this order */
    const char *kit;
    int ledge_threat; /* more, in a room with a ledge */
};

struct maze_theme {
    const char *name, *story;
    const char *walls[MAZE_THEME_WALLS], *floors[MAZE_THEME_FLOORS];
    const char *ceiling, *door, *accent, *cracked, *step;
    const char *props; /* symbols of solid ones */
    char lamp;
};

enum maze_role { ROLE_PLAIN, ROLE_START, ROLE_KEY, ROLE_EXIT, ROLE_SECRET };

enum maze_relief {
    RELIEF_FLAT,
    RELIEF_PIT,   /* steps go down to the middle */
    RELIEF_DAIS,  /* or up to it */
    RELIEF_LEDGE, /* along one wall, with stairs at an end */
    RELIEF_COVER, /* two low walls */
    RELIEF_HALL,  /* a tall vault */
};

struct maze_room {
    enum maze_role role;
    bool joined;
    int parent, depth; /* in the tree that grows from the start */
    int ward;          /* how many keys it takes to get here */
    int detour;        /* rooms away from the straight way to the exit */
    bool linked[MAZE_SIDES];
    int left, top, right, bottom; /* of its floor, all included */
    enum maze_relief relief;
    int relief_side; /* that of the ledge, or that which the low walls face */
    int floor;       /* at its doors, in eighths */
};

struct maze_link {
    int from, side;
};

struct maze_tile {
    char symbol;
    bool kept_clear;    /* of all that stands in the way */
    int floor, ceiling; /* in eighths */
};

struct maze {
    int rules;
    struct random random;
    const struct maze_grade *grade;
    const struct maze_theme *theme;
    const char *extra; /* more lines for the level's text, or NULL */
    int room_count, link_count;
    struct maze_room rooms[MAZE_ROOM_LIMIT];
    struct maze_link links[2 * MAZE_ROOM_LIMIT];
    struct maze_tile tiles[MAZE_SIDE_LIMIT][MAZE_SIDE_LIMIT];
};

/* Measures tiles from a cell's middle, toward one side and across it to the right. */
struct maze_frame {
    struct maze *maze;
    int x, y, side;
    int reach; /* to the room's last floor on that side */
};

static const int maze_step_x[MAZE_SIDES] = {1, 0, -1, 0};
static const int maze_step_y[MAZE_SIDES] = {0, 1, 0, -1};

/* From 0 to `count` - 1. */
static inline int maze_pick(struct maze *maze, int count)
{
    return random_between(&maze->random, 0, count - 1);
}

/* The room on that side, or -1. */
int maze_neighbour(const struct maze *maze, int room, int side);

struct maze_frame maze_frame_of(struct maze *maze, int index, int side);
struct maze_tile *maze_frame_tile(struct maze_frame frame, int along, int across);

/* From the middle of the room that a link leaves to the first floor of the one that it enters. */
int maze_far_edge(struct maze *maze, struct maze_link link);

/* For a room whose doors are cut. */
void maze_pick_relief(struct maze *maze, int index);

/* The stages, in order: which rooms are joined; their walls and doors; heights; what is in them. */
void maze_plan(struct maze *maze);
void maze_carve(struct maze *maze);
void maze_raise(struct maze *maze);
void maze_stock(struct maze *maze);

/* The mazes' own themes, which come round again as `turn` grows. */
const struct maze_theme *maze_theme(int turn);

/* Every stage and the text, or the text alone. The caller frees its bytes. */
struct text maze_build(struct maze *maze, int number);
struct text maze_write(struct maze *maze, int number);
