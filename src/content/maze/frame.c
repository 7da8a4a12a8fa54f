/* Tiles as they lie from the middle of a room, whichever side is faced. */
#include "content/maze/layout.h"

struct maze_frame maze_frame_of(struct maze *maze, int index, int side)
{
    const struct maze_room *room = &maze->rooms[index];
    int x = index % maze->grade->columns * MAZE_CELL + MAZE_CELL / 2;
    int y = index / maze->grade->columns * MAZE_CELL + MAZE_CELL / 2;
    const int reaches[MAZE_SIDES] = {room->right - x, room->bottom - y, x - room->left,
                                     y - room->top};
    return (struct maze_frame){maze, x, y, side, reaches[side]};
}

struct maze_tile *maze_frame_tile(struct maze_frame frame, int along, int across)
{
    int x = frame.x + along * maze_step_x[frame.side] - across * maze_step_y[frame.side];
    int y = frame.y + along * maze_step_y[frame.side] + across * maze_step_x[frame.side];
    return &frame.maze->tiles[y][x];
}

int maze_far_edge(struct maze *maze, struct maze_link link)
{
    int to = maze_neighbour(maze, link.from, link.side);
    return MAZE_CELL - maze_frame_of(maze, to, link.side ^ 2).reach;
}
