/* Cuts the rooms, and the passages between them, out of solid wall. */
#include "content/maze/layout.h"

#include "base/util.h"

enum { SHORTEST_REACH = 2, LONGEST_REACH = 4 }; /* from a cell's middle to its room's edge */

static void put(struct maze_frame frame, int along, int across, char symbol)
{
    struct maze_tile *tile = maze_frame_tile(frame, along, across);
    tile->symbol = symbol;
    tile->kept_clear = true;
}

static int pick_reach(struct maze *maze, enum maze_role role)
{
    if (role == ROLE_SECRET)
        return 1;
    if (role == ROLE_START)
        return SHORTEST_REACH;
    return random_between(&maze->random, SHORTEST_REACH + (role != ROLE_PLAIN), LONGEST_REACH);
}

static void carve_room(struct maze *maze, int index)
{
    struct maze_room *room = &maze->rooms[index];
    struct maze_frame middle = maze_frame_of(maze, index, 0);
    room->left = middle.x - pick_reach(maze, room->role);
    room->right = middle.x + pick_reach(maze, room->role);
    room->top = middle.y - pick_reach(maze, room->role);
    room->bottom = middle.y + pick_reach(maze, room->role);
    for (int y = room->top; y <= room->bottom; y++)
        for (int x = room->left; x <= room->right; x++)
            maze->tiles[y][x].symbol = '.';
}

/* A wide room gets piers, columns or cut corners, to tell it from the others and to give cover. */
static void shape_room(struct maze *maze, int index)
{
    static const struct {
        char symbol;
        int inset;
    } shapes[] = {{'=', 2}, {'I', 1}, {'I', 2}, {'#', 0}, {'=', 0}};
    const struct maze_room *room = &maze->rooms[index];
    int narrowest = int_min(room->right - room->left, room->bottom - room->top) + 1;
    int shape = maze_pick(maze, COUNT(shapes));
    int inset = shapes[shape].inset;
    if (narrowest < 6 + inset)
        return;
    for (int corner = 0; corner < 4; corner++) {
        int x = corner & 1 ? room->left + inset : room->right - inset;
        int y = corner & 2 ? room->top + inset : room->bottom - inset;
        if (!maze->tiles[y][x].kept_clear)
            maze->tiles[y][x].symbol = shapes[shape].symbol;
    }
}

/* What shuts a link, or '.' for nothing. A lock is that of the deeper ward, so no loop cheats. */
static char pick_door(struct maze *maze, const struct maze_room *from, const struct maze_room *to)
{
    if (to->role == ROLE_SECRET)
        return '?';
    if (from->ward != to->ward)
        return "RBY"[int_max(from->ward, to->ward) - 1];
    return from->role == ROLE_START || maze_pick(maze, 3) > 0 ? '|' : '.';
}

static void carve_link(struct maze *maze, struct maze_link link)
{
    int to = maze_neighbour(maze, link.from, link.side);
    struct maze_frame near = maze_frame_of(maze, link.from, link.side);
    for (int along = near.reach; along <= maze_far_edge(maze, link); along++)
        for (int across = -1; across <= 1; across++)
            put(near, along, across, '.');
    char door = pick_door(maze, &maze->rooms[link.from], &maze->rooms[to]);
    if (door == '.')
        return;
    char jamb = door == '?' || door == '|' ? '#' : '=';
    put(near, near.reach + 1, -1, jamb);
    put(near, near.reach + 1, 0, door);
    put(near, near.reach + 1, 1, jamb);
}

/* The player stands at the back, and looks past a lamp and two props at the only door. */
static void set_start(struct maze_frame door)
{
    put(door, -door.reach, 0, ">v<^"[door.side]);
    put(door, 1, 0, door.maze->theme->lamp);
    put(door, door.reach, -door.reach, door.maze->theme->props[0]);
    put(door, door.reach, door.reach, door.maze->theme->props[1]);
}

static void set_exit(struct maze_frame wall)
{
    put(wall, wall.reach + 1, -1, '=');
    put(wall, wall.reach + 1, 0, 'X');
    put(wall, wall.reach + 1, 1, '=');
    for (int across = -1; across <= 1; across++)
        put(wall, wall.reach, across, '.');
}

static void mark_side(struct maze *maze, int index, int side)
{
    const struct maze_room *room = &maze->rooms[index];
    struct maze_frame frame = maze_frame_of(maze, index, side);
    if (room->role == ROLE_START && room->linked[side])
        set_start(frame);
    else if (room->role == ROLE_EXIT && room->linked[side ^ 2])
        set_exit(frame);
    else if (room->role != ROLE_SECRET && !room->linked[side] && maze_pick(maze, 2) == 0)
        put(frame, frame.reach + 1, 0, '=');
}

void maze_carve(struct maze *maze)
{
    for (int y = 0; y < MAZE_SIDE_LIMIT; y++)
        for (int x = 0; x < MAZE_SIDE_LIMIT; x++)
            maze->tiles[y][x].symbol = '#';
    for (int i = 0; i < maze->room_count; i++)
        carve_room(maze, i);
    for (int i = 0; i < maze->link_count; i++)
        carve_link(maze, maze->links[i]);
    for (int i = 0; i < maze->room_count; i++) {
        const struct maze_room *room = &maze->rooms[i];
        for (int side = 0; side < MAZE_SIDES; side++)
            mark_side(maze, i, side);
        if (room->role == ROLE_KEY)
            put(maze_frame_of(maze, i, 0), 0, 0, "rby"[room->ward]);
        else if (room->role != ROLE_START)
            put(maze_frame_of(maze, i, 0), 0, 0, maze->theme->lamp);
        if (rules_have(maze->rules, RULE_MAZE_HEIGHTS))
            maze_pick_relief(maze, i);
        if (room->relief != RELIEF_LEDGE && room->relief != RELIEF_COVER)
            shape_room(maze, i);
    }
}
