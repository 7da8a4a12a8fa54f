/* A world, posed by hand, for the whole renderer to draw. */
#pragma once

#include <string.h>

#include "content/level/reader.h"
#include "support/fresh_renderer.h"
#include "support/stage.h"
#include "support/test.h"

enum { PIXELS = COLUMNS * 2 * ROWS };

static struct level level;
static struct world world;
static struct tuning tuning;
static ink kept[PIXELS];

static inline void enter(struct source source)
{
    struct problem problem;
    if (!level_read(source, &level, &problem))
        fail_msg("%s", problem.text);
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++)
        tuning.weapons[weapon].interval_ticks = 30;
    tuning.player.raise_ticks = 20;
    world = (struct world){.level = &level, .tuning = &tuning, .actor_count = level.spawn_count};
    world.players[0] =
        (struct player){.position = point_at(level.starts[0].x + 0.5, level.starts[0].y + 0.5),
                        .facing = level.starts[0].facing,
                        .carry.weapon = WEAPON_PISTOL,
                        .shot_ticks = 1000};
    for (int i = 0; i < level.spawn_count; i++) {
        const struct spawn *spawn = &level.spawns[i];
        world.actors[i] = (struct actor){.kind = spawn->kind,
                                         .position = point_at(spawn->x + 0.5, spawn->y + 0.5)};
        world.actors[i].height = level_tile(&level, spawn->x, spawn->y)->floor_height * EIGHTH;
    }
    for (int i = 1; i <= level.terrain.mover_count; i++)
        world.movers[i].floor = level.terrain.movers[i].start * EIGHTH;
    world.players[0].height = ground_under(&world, world.players[0].position);
    view = (struct view){{0, 0, COLUMNS, ROWS},
                         .field_of_view_degrees = 60,
                         .detail = DETAIL_HIGH,
                         .player = &world.players[0]};
    canvas_resize(&canvas, COLUMNS, ROWS);
    renderer_prepare(renderer, art, &level);
}

/* The exit is 8.5 tiles ahead. */
static inline void enter_passage(void)
{
    static const char text[] = "name: Passage\nmap:\n"
                               "###########\n"
                               "#.........#\n"
                               "#>........X\n"
                               "#.........#\n"
                               "###########\n";
    enter((struct source){"passage", text, sizeof(text) - 1});
}

static inline void draw(void)
{
    draw_world(&world);
}

/* Draws, and counts the pixels that differ from the last call's. */
static inline int draw_changes(void)
{
    draw();
    int changes = 0;
    for (int i = 0; i < PIXELS; i++)
        changes += kept[i] != canvas.pixels[i];
    memcpy(kept, canvas.pixels, sizeof(kept));
    return changes;
}
