/* Joins the rooms in a tree, locks the way to the exit, hides the keys and adds loops. */
#include "content/maze/layout.h"

#include "base/util.h"

int maze_neighbour(const struct maze *maze, int room, int side)
{
    int columns = maze->grade->columns;
    int x = room % columns + maze_step_x[side];
    int y = room / columns + maze_step_y[side];
    return x < 0 || y < 0 || x >= columns || y >= maze->grade->rows ? -1 : y * columns + x;
}

static void add_link(struct maze *maze, struct maze_link link)
{
    maze->links[maze->link_count++] = link;
    maze->rooms[link.from].linked[link.side] = true;
    maze->rooms[maze_neighbour(maze, link.from, link.side)].linked[link.side ^ 2] = true;
}

typedef bool link_test(const struct maze_room *from, const struct maze_room *to);

/* Draws evenly among the missing links that pass `test` and, unless it is -1, leave `only_from`. */
static bool pick_link(struct maze *maze, link_test *test, int only_from, struct maze_link *out)
{
    int seen = 0;
    for (int from = 0; from < maze->room_count; from++) {
        for (int side = 0; side < MAZE_SIDES; side++) {
            int to = maze_neighbour(maze, from, side);
            if (to >= 0 && (only_from < 0 || from == only_from) &&
                !maze->rooms[from].linked[side] && test(&maze->rooms[from], &maze->rooms[to]) &&
                maze_pick(maze, ++seen) == 0)
                *out = (struct maze_link){from, side};
        }
    }
    return seen > 0;
}

static bool leaves_start(const struct maze_room *from, const struct maze_room *to)
{
    return from->role == ROLE_START && to->role == ROLE_PLAIN;
}

static bool grows_tree(const struct maze_room *from, const struct maze_room *to)
{
    return from->joined && from->role == ROLE_PLAIN && !to->joined && to->role == ROLE_PLAIN;
}

static bool is_thoroughfare(const struct maze_room *room)
{
    return room->role == ROLE_PLAIN || room->role == ROLE_KEY;
}

static bool makes_loop(const struct maze_room *from, const struct maze_room *to)
{
    return is_thoroughfare(from) && is_thoroughfare(to);
}

static bool reaches_secret(const struct maze_room *from, const struct maze_room *to)
{
    return is_thoroughfare(from) && to->role == ROLE_SECRET;
}

static int join(struct maze *maze, struct maze_link link)
{
    add_link(maze, link);
    int index = maze_neighbour(maze, link.from, link.side);
    struct maze_room *room = &maze->rooms[index];
    room->joined = true;
    room->parent = link.from;
    room->depth = maze->rooms[link.from].depth + 1;
    return index;
}

/* Going on from the newest room makes long ways; starting anywhere makes side branches. Returns
 * the deepest room. */
static int grow_tree(struct maze *maze)
{
    struct maze_link link = {0};
    pick_link(maze, leaves_start, -1, &link);
    int newest = join(maze, link);
    int deepest = newest;
    while ((maze_pick(maze, 3) > 0 && pick_link(maze, grows_tree, newest, &link)) ||
           pick_link(maze, grows_tree, -1, &link)) {
        newest = join(maze, link);
        if (maze->rooms[newest].depth > maze->rooms[deepest].depth)
            deepest = newest;
    }
    return deepest;
}

/* The locks stand evenly along the way to the exit. A side branch shares the ward of its root. */
static void divide_into_wards(struct maze *maze, int exit)
{
    bool on_way[MAZE_ROOM_LIMIT] = {false};
    for (int i = exit; maze->rooms[i].depth > 0; i = maze->rooms[i].parent)
        on_way[i] = true;
    for (int i = 0; i < maze->link_count; i++) {
        const struct maze_room *parent = &maze->rooms[maze->links[i].from];
        int index = maze_neighbour(maze, maze->links[i].from, maze->links[i].side);
        struct maze_room *room = &maze->rooms[index];
        room->detour = on_way[index] ? 0 : parent->detour + 1;
        room->ward = on_way[index]
                         ? parent->depth * (maze->grade->locks + 1) / maze->rooms[exit].depth
                         : parent->ward;
    }
}

static void hide_key(struct maze *maze, int ward)
{
    int best = 0;
    int best_worth = -1;
    for (int i = 0; i < maze->room_count; i++) {
        const struct maze_room *room = &maze->rooms[i];
        int worth = room->detour * MAZE_ROOM_LIMIT + room->depth;
        if (room->role == ROLE_PLAIN && room->ward == ward && worth > best_worth) {
            best = i;
            best_worth = worth;
        }
    }
    maze->rooms[best].role = ROLE_KEY;
}

void maze_plan(struct maze *maze)
{
    int columns = maze->grade->columns;
    maze->room_count = columns * maze->grade->rows;
    /* The start and the secret are dead ends, and only in corners can those cut nothing off. */
    const int corners[] = {0, columns - 1, maze->room_count - columns, maze->room_count - 1};
    int start = maze_pick(maze, COUNT(corners));
    int secret = (start + 1 + maze_pick(maze, COUNT(corners) - 1)) % COUNT(corners);
    maze->rooms[corners[start]].role = ROLE_START;
    maze->rooms[corners[secret]].role = ROLE_SECRET;

    int exit = grow_tree(maze);
    maze->rooms[exit].role = ROLE_EXIT;
    divide_into_wards(maze, exit);
    for (int ward = 0; ward < maze->grade->locks; ward++)
        hide_key(maze, ward);

    struct maze_link link = {0};
    if (pick_link(maze, reaches_secret, -1, &link))
        add_link(maze, link);
    for (int i = 0; i < maze->grade->loops && pick_link(maze, makes_loop, -1, &link); i++)
        add_link(maze, link);
}
