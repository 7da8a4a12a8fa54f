/* Gives each room a storey and a shape in height, and joins the storeys with stairs. */
#include "content/maze/layout.h"

#include <stdlib.h>

#include "base/util.h"

/* In eighths of a tile. */
enum {
    STAIR = 2,
    LOW_WALL = 3,
    LONGEST_CLIMB = 8,
    DOORWAY = 8,
    PASSAGE = 9,
    VAULT_STEP = 4,
};

enum { TIERS = 2, WIDE_REACH = 3 };

static const int headrooms[] = {[RELIEF_FLAT] = 10,  [RELIEF_PIT] = 12,   [RELIEF_DAIS] = 16,
                                [RELIEF_LEDGE] = 18, [RELIEF_COVER] = 11, [RELIEF_HALL] = 13};

static int reach_of(struct maze *maze, int index, int side)
{
    return maze_frame_of(maze, index, side % MAZE_SIDES).reach;
}

static bool fits(struct maze *maze, int index, enum maze_relief relief, int side)
{
    const struct maze_room *room = &maze->rooms[index];
    bool deep = reach_of(maze, index, side) >= WIDE_REACH;
    bool has_exit = room->role == ROLE_EXIT && room->linked[side ^ 2];
    if (relief == RELIEF_LEDGE)
        return deep && !room->linked[side] && !has_exit;
    if (relief == RELIEF_COVER)
        return deep && room->linked[side] && reach_of(maze, index, side + 2) >= WIDE_REACH &&
               reach_of(maze, index, side + 1) + reach_of(maze, index, side + 3) > 4;
    return true;
}

/* A key stands on a dais, and a ledge overlooks the exit if there is a wall for one. */
void maze_pick_relief(struct maze *maze, int index)
{
    static const enum maze_relief choices[] = {RELIEF_LEDGE, RELIEF_LEDGE, RELIEF_LEDGE,
                                               RELIEF_COVER, RELIEF_COVER, RELIEF_PIT,
                                               RELIEF_PIT};
    struct maze_room *room = &maze->rooms[index];
    if (room->role != ROLE_PLAIN && room->role != ROLE_EXIT) {
        room->relief = room->role == ROLE_KEY ? RELIEF_DAIS : RELIEF_FLAT;
        return;
    }
    enum maze_relief wanted =
        room->role == ROLE_EXIT ? RELIEF_LEDGE : choices[maze_pick(maze, COUNT(choices))];
    room->relief = RELIEF_HALL;
    for (int side = 0, seen = 0; side < MAZE_SIDES; side++) {
        if (fits(maze, index, wanted, side) && maze_pick(maze, ++seen) == 0) {
            room->relief = wanted;
            room->relief_side = side;
        }
    }
}

/* The first tile of a passage may hold a door, and is level with the room. */
static int stairs_of(struct maze *maze, struct maze_link link)
{
    return maze_far_edge(maze, link) - reach_of(maze, link.from, link.side) - 1;
}

/* Returns whether a room had to sink to be within a climb of the other. */
static bool shorten_climb(struct maze *maze, struct maze_link link)
{
    int *one = &maze->rooms[link.from].floor;
    int *other = &maze->rooms[maze_neighbour(maze, link.from, link.side)].floor;
    int *higher = *one > *other ? one : other;
    int highest = int_min(*one, *other) + int_min(STAIR * stairs_of(maze, link), LONGEST_CLIMB);
    bool sinks = *higher > highest;
    *higher = int_min(*higher, highest);
    return sinks;
}

/* The way from the start climbs twice and falls twice. The lowest storey has room for a pit. */
static void pick_storeys(struct maze *maze)
{
    static const int storeys[] = {4, 8, 12, 8};
    for (struct maze_room *room = maze->rooms; room < maze->rooms + maze->room_count; room++)
        room->floor = storeys[room->depth % COUNT(storeys)] + STAIR * maze_pick(maze, 2);
    for (bool sinking = true; sinking;) {
        sinking = false;
        for (int i = 0; i < maze->link_count; i++)
            sinking |= shorten_climb(maze, maze->links[i]);
    }
}

static void raise_passage(struct maze *maze, struct maze_link link)
{
    struct maze_frame frame = maze_frame_of(maze, link.from, link.side);
    int near = maze->rooms[link.from].floor, stairs = stairs_of(maze, link);
    int far = maze->rooms[maze_neighbour(maze, link.from, link.side)].floor;
    for (int stair = 0; stair < stairs; stair++) {
        for (int across = -1; across <= 1; across++) {
            struct maze_tile *tile = maze_frame_tile(frame, frame.reach + 1 + stair, across);
            tile->floor = near + (far - near) * stair / stairs;
            tile->ceiling = tile->symbol == '.' ? int_max(near, far) + PASSAGE : near + DOORWAY;
        }
    }
}

static void raise_room(struct maze *maze, const struct maze_room *room)
{
    for (int y = room->top; y <= room->bottom; y++) {
        for (int x = room->left; x <= room->right; x++) {
            int inset = int_min(int_min(x - room->left, room->right - x),
                                int_min(y - room->top, room->bottom - y));
            struct maze_tile *tile = &maze->tiles[y][x];
            tile->floor = room->floor;
            tile->ceiling = room->floor + headrooms[room->relief];
            if (room->relief == RELIEF_PIT)
                tile->floor -= STAIR * int_min(inset, TIERS);
            else if (room->relief == RELIEF_DAIS)
                tile->floor += STAIR * int_clamp(inset - 1, 0, TIERS);
            else if (room->relief == RELIEF_HALL)
                tile->ceiling += VAULT_STEP * int_min(inset, TIERS);
        }
    }
}

/* The row at its foot is kept clear too, so that no prop can bar the stairs. */
static void raise_ledge(struct maze *maze, int index, int side)
{
    struct maze_frame frame = maze_frame_of(maze, index, side);
    int left = -reach_of(maze, index, side + 3), right = reach_of(maze, index, side + 1);
    int foot = maze_pick(maze, 2) ? left : right;
    for (int along = WIDE_REACH - 1; along <= frame.reach; along++) {
        for (int across = left; across <= right; across++) {
            struct maze_tile *tile = maze_frame_tile(frame, along, across);
            tile->kept_clear = true;
            if (along >= WIDE_REACH)
                tile->floor += int_min(STAIR * (abs(across - foot) + 1), MAZE_LEDGE);
        }
    }
}

static void raise_low_wall(struct maze_frame frame)
{
    for (int across = -1; across <= 1; across++) {
        struct maze_tile *tile = maze_frame_tile(frame, frame.reach - 2, across);
        tile->symbol = '_';
        tile->floor += LOW_WALL;
    }
}

void maze_raise(struct maze *maze)
{
    pick_storeys(maze);
    for (int i = 0; i < maze->link_count; i++)
        raise_passage(maze, maze->links[i]);
    for (int i = 0; i < maze->room_count; i++) {
        const struct maze_room *room = &maze->rooms[i];
        raise_room(maze, room);
        if (room->relief == RELIEF_LEDGE)
            raise_ledge(maze, i, room->relief_side);
        for (int turn = 0; turn <= 2 && room->relief == RELIEF_COVER; turn += 2)
            raise_low_wall(maze_frame_of(maze, i, room->relief_side ^ turn));
    }
}
