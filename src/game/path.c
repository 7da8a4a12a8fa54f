#include "game/path.h"

#include <stdlib.h>
#include <string.h>

#include "base/util.h"

enum { SETTLED = PATH_DIRECTIONS, TILE_BITS = 16, ESTIMATE_BITS = 16 };

static const int step_x[PATH_DIRECTIONS] = {1, 1, 0, -1, -1, -1, 0, 1};
static const int step_y[PATH_DIRECTIONS] = {0, 1, 1, 1, 0, -1, -1, -1};

static void forget_nodes(struct path_search *search)
{
    memset(search->nodes, 0, (size_t)search->tile_count * sizeof search->nodes[0]);
    search->stamp = 0;
}

void path_prepare(struct path_search *search, const struct level *level)
{
    search->width = level->width;
    search->tile_count = level->width * level->height;
    for (int direction = 0; direction < PATH_DIRECTIONS; direction++)
        search->offsets[direction] = step_y[direction] * level->width + step_x[direction];
    forget_nodes(search);
}

static void push(struct path_search *search, uint64_t entry)
{
    int place = search->frontier_size++;
    for (; place > 0 && search->frontier[(place - 1) / 2] > entry; place = (place - 1) / 2)
        search->frontier[place] = search->frontier[(place - 1) / 2];
    search->frontier[place] = entry;
}

static int pop(struct path_search *search)
{
    uint64_t *heap = search->frontier;
    int tile = (int)(heap[0] % (1 << TILE_BITS));
    int size = --search->frontier_size;
    uint64_t last = heap[size];
    int place = 0;
    for (int child = 1; child < size; child = 2 * place + 1) {
        child += heap[child + 1] < heap[child];
        if (heap[child] >= last)
            break;
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = last;
    return tile;
}

static int estimate(const struct path_search *search, int x, int y)
{
    if (search->goal_x < 0)
        return 0;
    int across = abs(x - search->goal_x), down = abs(y - search->goal_y);
    return PATH_STRAIGHT * int_max(across, down) +
           (PATH_DIAGONAL - PATH_STRAIGHT) * int_min(across, down);
}

static struct path_node *visit(struct path_search *search, int tile)
{
    struct path_node *node = &search->nodes[tile];
    if (node->stamp != search->stamp) {
        uint8_t penalty = (uint8_t)search->penalty(search->context, tile);
        *node = (struct path_node){.cost = INT32_MAX, .stamp = search->stamp, .penalty = penalty};
    }
    return node;
}

void path_begin(struct path_search *search, int start, int goal, path_penalty *penalty,
                const void *context)
{
    if (search->stamp == UINT16_MAX)
        forget_nodes(search);
    search->stamp++;
    search->penalty = penalty;
    search->rule = NULL;
    search->context = context;
    search->goal_x = goal == NO_TILE ? -1 : goal % search->width;
    search->goal_y = goal / search->width;
    search->frontier_size = 0;
    visit(search, start)->cost = 0;
    push(search, (uint64_t)start);
}

bool path_allows(const struct path_search *search, path_rule *rule, const void *context, int tile,
                 int direction)
{
    int end = tile + search->offsets[direction];
    for (int turn = -1; turn <= 1 && direction % 2; turn += 2) {
        int beside = tile + search->offsets[(direction + turn) % PATH_DIRECTIONS];
        if (!rule(context, tile, beside) || !rule(context, beside, end))
            return false;
    }
    return rule(context, tile, end);
}

static void expand(struct path_search *search, int tile)
{
    struct path_node *around[PATH_DIRECTIONS];
    for (int direction = 0; direction < PATH_DIRECTIONS; direction += 2)
        around[direction] = visit(search, tile + search->offsets[direction]);
    int x = tile % search->width, y = tile / search->width;
    int so_far = search->nodes[tile].cost;
    for (int direction = 0; direction < PATH_DIRECTIONS; direction++) {
        int neighbour = tile + search->offsets[direction];
        if (direction % 2) {
            if (around[direction - 1]->penalty ||
                around[(direction + 1) % PATH_DIRECTIONS]->penalty)
                continue;
            around[direction] = visit(search, neighbour);
        }
        struct path_node *node = around[direction];
        int cost = so_far + node->penalty + (direction % 2 ? PATH_DIAGONAL : PATH_STRAIGHT);
        if (cost >= node->cost || node->penalty == PATH_BLOCKED ||
            search->frontier_size == PATH_FRONTIER_LIMIT ||
            (search->rule && !path_allows(search, search->rule, search->context, tile, direction)))
            continue;
        node->cost = cost;
        node->arrival = (uint8_t)direction;
        /* Among equals the one nearest the goal goes first, which keeps open rooms cheap. */
        uint64_t rest = (uint64_t)estimate(search, x + step_x[direction], y + step_y[direction]);
        uint64_t rank = ((uint64_t)cost + rest) << ESTIMATE_BITS | rest;
        push(search, rank << TILE_BITS | (uint64_t)neighbour);
    }
}

int path_next(struct path_search *search)
{
    while (search->frontier_size > 0) {
        int tile = pop(search);
        if (search->nodes[tile].arrival & SETTLED)
            continue;
        search->nodes[tile].arrival |= SETTLED;
        expand(search, tile);
        return tile;
    }
    return NO_TILE;
}
