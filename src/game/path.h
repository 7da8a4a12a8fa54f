/* Cheapest ways across a grid: A* toward a goal, or outward in order of cost without one. */
#pragma once

#include "game/level.h"

enum {
    NO_TILE = -1,
    PATH_STRAIGHT = 10, /* the cost of a step */
    PATH_DIAGONAL = 14,
    PATH_BLOCKED = 255,
    PATH_DIRECTIONS = 8, /* clockwise from east; the odd ones are diagonal */
    PATH_FRONTIER_LIMIT = 8192,
};

/*
 * What entering a tile costs beyond the step, up to PATH_BLOCKED. The border must be blocked.
 * A diagonal step is taken only between two tiles that cost nothing.
 */
typedef int path_penalty(const void *context, int tile);

/* Whether a step between neighbours may be taken. It need not be so both ways. */
typedef bool path_rule(const void *context, int from, int to);

struct path_node {
    int32_t cost;
    uint16_t stamp; /* the rest is stale unless this is the search's */
    uint8_t penalty;
    uint8_t arrival; /* the direction of the step that reached it, and a mark once settled */
};

struct path_search {
    int width, tile_count;
    int offsets[PATH_DIRECTIONS]; /* from a tile to its neighbours */
    uint16_t stamp;
    int goal_x, goal_y; /* negative without a goal */
    path_penalty *penalty;
    path_rule *rule; /* NULL allows every step; set it after path_begin */
    const void *context;
    int frontier_size;
    uint64_t frontier[PATH_FRONTIER_LIMIT]; /* a binary heap */
    struct path_node nodes[LEVEL_SIDE_LIMIT * LEVEL_SIDE_LIMIT];
};

/* Once for each level. */
void path_prepare(struct path_search *search, const struct level *level);

/* `goal` may be NO_TILE. */
void path_begin(struct path_search *search, int start, int goal, path_penalty *penalty,
                const void *context);

/* A diagonal step must also be allowed by way of each tile beside it. */
bool path_allows(const struct path_search *search, path_rule *rule, const void *context, int tile,
                 int direction);

/* Settles one more tile, the start first. NO_TILE when no more can be reached. */
int path_next(struct path_search *search);

/* Of a settled tile: the direction of the step that reached it, and the cost of the whole way. */
static inline int path_arrival(const struct path_search *search, int tile)
{
    return search->nodes[tile].arrival % PATH_DIRECTIONS;
}

static inline int path_cost(const struct path_search *search, int tile)
{
    return search->nodes[tile].cost;
}

static inline int path_previous(const struct path_search *search, int tile)
{
    return tile - search->offsets[path_arrival(search, tile)];
}
