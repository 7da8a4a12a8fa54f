#include "ui/playfield.h"

#include <stdio.h>

#include "ui/backdrop.h"
#include "ui/hud.h"
#include "ui/power_bars.h"

void playfield_free(struct playfield *playfield)
{
    if (playfield->renderer)
        renderer_free(playfield->renderer);
}

void playfield_enter(struct playfield *playfield, const struct world *world, int player,
                     const struct art *art, int number)
{
    *playfield = (struct playfield){
        .world = world,
        .player = &world->players[player],
        .renderer = playfield->renderer ? playfield->renderer : renderer_create(),
        .map = playfield->map == MINIMAP_WHOLE ? MINIMAP_CORNER : playfield->map,
    };
    snprintf(playfield->place, sizeof playfield->place, "Level %d: %s", number, world->level->name);
    renderer_prepare(playfield->renderer, art, world->level);
}

void playfield_follow(struct playfield *playfield, const struct bindings *bindings,
                      bool key_releases)
{
    renderer_follow(playfield->renderer, playfield->world, playfield->player);
    indicators_follow(&playfield->indicators, playfield->world, playfield->player);
    messages_follow(&playfield->messages, playfield->world, playfield->player, bindings,
                    key_releases);
}

static void draw_overlays(const struct playfield *playfield, const struct playfield_scene *scene,
                          struct canvas *canvas)
{
    struct box cells = scene->view.cells;
    power_bars_draw(playfield->world, &scene->view, canvas);
    minimap_draw(playfield->world, playfield->player, playfield->map, cells, canvas);
    indicators_draw(&playfield->indicators, playfield->world, &scene->view,
                    messages_key(scene->bindings, ACTION_USE).text, playfield->map != MINIMAP_WHOLE,
                    canvas);
    cells.top += indicators_top_rows(playfield->world);
    messages_draw_hint(&playfield->messages, cells, canvas);
}

void playfield_draw(const struct playfield *playfield, struct playfield_scene scene,
                    struct canvas *canvas)
{
    const struct world *world = playfield->world;
    scene.view.cells = hud_view_cells(canvas, scene.blocks);
    scene.view.player = playfield->player;
    scene.view.dead_ticks = playfield->player->dead_ticks +
                            (world->outcome == OUTCOME_DIED ? playfield->ended_ticks : 0);
    renderer_draw(playfield->renderer, world, &scene.view, canvas);
    if (scene.behind_menu)
        backdrop_dim(canvas, scene.view.cells.height);
    else
        draw_overlays(playfield, &scene, canvas);
    hud_draw(&(struct hud){.world = world,
                           .player = playfield->player,
                           .message = &playfield->messages.line,
                           .blocks = scene.blocks,
                           .idle_text = scene.idle_text,
                           .place = playfield->place,
                           .wounded = indicators_wounded(&playfield->indicators) &&
                                      !scene.view.reduced_flashing,
                           .gained = playfield->indicators.gain_ticks > 0},
             canvas);
}

void playfield_draw_map(const struct playfield *playfield, struct box cells, struct canvas *canvas)
{
    minimap_draw(playfield->world, playfield->player, MINIMAP_WHOLE, cells, canvas);
}
