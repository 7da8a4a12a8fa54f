#include "ui/stage.h"

#include <stdio.h>

#include "ui/backdrop.h"
#include "ui/hud.h"

void stage_free(struct stage *stage)
{
    if (stage->renderer)
        renderer_free(stage->renderer);
}

void stage_enter(struct stage *stage, const struct world *world, const struct art *art, int number)
{
    *stage = (struct stage){
        .world = world,
        .renderer = stage->renderer ? stage->renderer : renderer_create(),
        .map = stage->map == MINIMAP_WHOLE ? MINIMAP_CORNER : stage->map,
    };
    snprintf(stage->place, sizeof stage->place, "Level %d: %s", number, world->level->name);
    renderer_prepare(stage->renderer, art, world->level);
}

void stage_follow(struct stage *stage, const struct bindings *bindings)
{
    renderer_follow(stage->renderer, stage->world);
    cues_follow(&stage->cues, stage->world);
    messages_follow(&stage->messages, stage->world, bindings);
}

static void draw_overlays(const struct stage *stage, const struct stage_scene *scene,
                          struct canvas *canvas)
{
    struct box cells = scene->view.cells;
    minimap_draw(stage->world, stage->map, cells, canvas);
    cues_draw(&stage->cues, stage->world, &scene->view,
              messages_key(scene->bindings, ACTION_USE).text, stage->map != MINIMAP_WHOLE, canvas);
}

void stage_draw(struct stage *stage, struct stage_scene scene, struct canvas *canvas)
{
    const struct world *world = stage->world;
    scene.view.cells = (struct box){0, 0, canvas->columns, canvas->rows - HUD_ROWS};
    scene.view.dead_ticks = world->outcome == OUTCOME_DIED ? stage->ended_ticks : 0;
    renderer_draw(stage->renderer, world, &scene.view, canvas);
    if (scene.behind_menu) {
        backdrop_dim(canvas, scene.view.cells.height);
    } else {
        draw_overlays(stage, &scene, canvas);
        messages_draw_hint(&stage->messages, scene.view.cells, canvas);
    }
    hud_draw(&(struct hud){.world = world,
                           .message = &stage->messages.line,
                           .idle_text = scene.idle_text,
                           .place = stage->place,
                           .wounded = cues_wounded(&stage->cues) && !scene.view.reduced_flashing,
                           .gained = stage->cues.gain_ticks > 0},
             canvas);
}
