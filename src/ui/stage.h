/* A world on screen, live or replayed: the view, the marks over it, the map and the HUD. */
#pragma once

#include "ui/cues.h"
#include "ui/messages.h"
#include "ui/minimap.h"

struct stage {
    const struct world *world;
    struct renderer *renderer;
    struct cues cues;
    struct messages messages;
    enum minimap_size map;
    int ended_ticks; /* since the level's outcome was decided */
    char place[64];
};

struct stage_scene {
    struct view view; /* the stage works out its cells and dead_ticks */
    const struct bindings *bindings;
    const char *idle_text;
    bool behind_menu;
};

void stage_free(struct stage *stage);

/* Starts showing a world afresh. `number` is the level's place in its course. */
void stage_enter(struct stage *stage, const struct world *world, const struct art *art, int number);

/* Call after each tick of the world. */
void stage_follow(struct stage *stage, const struct bindings *bindings);

void stage_draw(struct stage *stage, struct stage_scene scene, struct canvas *canvas);
