/* A finished maze as the text of a level. */
#include "content/maze/layout.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/util.h"

enum { PAR_SECONDS_PER_ROOM = 9 };

static const char legend[] = "j = guard, skill normal\n"
                             "z = soldier, skill normal\n"
                             "q = hound, skill normal\n"
                             "N = heavy, skill normal\n"
                             "w = marksman, ambush, skill normal\n"
                             "k = soldier, skill hard\n";

static const char relief_legend[] = "l = guard, ambush, stay\n"
                                    "t = soldier, ambush, stay\n"
                                    ", = fuel\n"
                                    "_ = floor\n";

static void write_settings(const struct maze *maze, int number, FILE *out)
{
    const struct maze_theme *theme = maze->theme;
    fprintf(out, "# Maze %d\nname: The Endless %s\nstory: %s\n", number, theme->name, theme->story);
    fprintf(out, "par: %d\nkit: %s\n",
            maze->grade->columns * maze->grade->rows * PAR_SECONDS_PER_ROOM, maze->grade->kit);
    fprintf(out, "wall: %s\ndoor: %s\nfloor: %s\nceiling: %s\nlight: 75\n", theme->walls[0],
            theme->door, theme->floors[0], theme->ceiling);
    fprintf(out, "= = wall %s\n? = secret %s\n%s", theme->accent, theme->cracked, legend);
    if (rules_have(maze->rules, RULE_MAZE_HEIGHTS))
        fprintf(out, "%sstep: %s\n", relief_legend, theme->step);
    if (maze->extra)
        fputs(maze->extra, out);
}

/* Steps that go down are not seen from above, so the tier between has the theme's other floor. */
static void write_tiers(const struct maze *maze, const struct maze_room *room, int floor, FILE *out)
{
    for (int inset = 1; inset <= 2; inset++)
        fprintf(out, "area %d,%d to %d,%d: floor %s\n", room->left + inset, room->top + inset,
                room->right - inset, room->bottom - inset,
                maze->theme->floors[(floor + inset) % MAZE_THEME_FLOORS]);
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
    if (room->relief == RELIEF_PIT || room->relief == RELIEF_DAIS)
        write_tiers(maze, room, floor, out);
    if (room->role == ROLE_KEY)
        fprintf(out, "area %d,%d to %d,%d: ceiling sky, light 100\n", room->left + 1, room->top + 1,
                room->right - 1, room->bottom - 1);
}

static char symbol_of(const struct maze_tile *tile)
{
    return tile->symbol;
}

/* Solid wall was given no heights. */
static char height_digit(const struct maze_tile *tile, int eighths)
{
    static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";
    assert(eighths >= 0 && eighths < COUNT(digits) - 1);
    return tile->ceiling ? digits[eighths] : '#';
}

static char floor_of(const struct maze_tile *tile)
{
    return height_digit(tile, tile->floor);
}

static char ceiling_of(const struct maze_tile *tile)
{
    return height_digit(tile, tile->ceiling);
}

static void write_grid(const struct maze *maze, const char *heading,
                       char (*letter_of)(const struct maze_tile *), FILE *out)
{
    fputs(heading, out);
    for (int y = 0; y < maze->grade->rows * MAZE_CELL; y++) {
        for (int x = 0; x < maze->grade->columns * MAZE_CELL; x++)
            fputc(letter_of(&maze->tiles[y][x]), out);
        fputc('\n', out);
    }
}

struct text maze_write(struct maze *maze, int number)
{
    struct text text = {0};
    FILE *out = open_memstream(&text.bytes, &text.size);
    if (!out)
        abort();
    write_settings(maze, number, out);
    for (int i = 0; i < maze->room_count; i++)
        write_area(maze, i, out);
    write_grid(maze, "map:\n", symbol_of, out);
    if (rules_have(maze->rules, RULE_MAZE_HEIGHTS)) {
        write_grid(maze, "end\nfloors:\n", floor_of, out);
        write_grid(maze, "end\nceilings:\n", ceiling_of, out);
        fputs("end\n", out);
    }
    if (fclose(out) != 0)
        abort();
    return text;
}
