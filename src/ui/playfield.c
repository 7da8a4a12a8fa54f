#include "ui/playfield.h"

#include <stdio.h>

#include "game/descent/descent.h"
#include "game/match/query.h"
#include "ui/backdrop.h"
#include "ui/descent/strip.h"
#include "ui/hud.h"
#include "ui/match/kill_feed.h"
#include "ui/match/overlay.h"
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
    if (world->mode == MODE_DEATHMATCH)
        snprintf(playfield->place, sizeof playfield->place, "%s", world->level->name);
    else
        snprintf(playfield->place, sizeof playfield->place, "%s %d: %s",
                 world_is_descent(world) ? "Floor" : "Level", number, world->level->name);
    renderer_prepare(playfield->renderer, art, world->level);
}

static void show_seat(struct playfield *playfield, int seat)
{
    if (seat == playfield_seat(playfield))
        return;
    playfield->player = &playfield->world->players[seat];
    playfield->indicators = (struct indicators){0};
    playfield->messages.line.ticks_left = playfield->lineup->victim_ticks = 0;
}

bool playfield_may_follow_others(const struct playfield *playfield)
{
    const struct world *world = playfield->world;
    if (!playfield->lineup)
        return false;
    int own = playfield->lineup->own_seat;
    return own < 0 || (world->mode == MODE_COOP && player_is_down(&world->players[own]));
}

void playfield_follow_seat(struct playfield *playfield, int seat)
{
    if (playfield_may_follow_others(playfield) &&
        player_is_on_field(&playfield->world->players[seat]))
        show_seat(playfield, seat);
}

void playfield_follow_next(struct playfield *playfield, int direction)
{
    int count = playfield->world->player_count, seat = playfield_seat(playfield);
    for (int tries = 0; tries < count && playfield_may_follow_others(playfield); tries++) {
        seat = (seat + count + direction) % count;
        if (player_is_on_field(&playfield->world->players[seat])) {
            show_seat(playfield, seat);
            return;
        }
    }
}

static void keep_somebody_in_view(struct playfield *playfield)
{
    if (!playfield_may_follow_others(playfield))
        show_seat(playfield, playfield->lineup->own_seat);
    else if (!player_is_on_field(playfield->player))
        playfield_follow_next(playfield, 1);
}

void playfield_enter_match(struct playfield *playfield, const struct world *world,
                           struct lineup *lineup, const struct art *art, int number)
{
    bool again = playfield->world == world && playfield->lineup == lineup;
    int seat = again ? playfield_seat(playfield) : lineup_first_person(lineup);
    playfield_enter(playfield, world, seat, art, number);
    playfield->lineup = lineup;
    keep_somebody_in_view(playfield);
}

void playfield_follow(struct playfield *playfield, const struct bindings *bindings,
                      bool key_releases)
{
    if (playfield->lineup)
        keep_somebody_in_view(playfield);
    renderer_follow(playfield->renderer, playfield->world, playfield->player);
    indicators_follow(&playfield->indicators, playfield->world, playfield->player);
    messages_follow(&playfield->messages, playfield->world, playfield->player, bindings,
                    key_releases);
    if (playfield_is_match(playfield))
        kill_feed_follow(playfield->lineup, &playfield->messages, playfield->world,
                         playfield->player);
}

static void draw_overlays(const struct playfield *playfield, const struct playfield_scene *scene,
                          struct canvas *canvas)
{
    struct box cells = scene->view.cells;
    power_bars_draw(playfield->world, &scene->view, canvas);
    struct box map =
        minimap_draw(playfield->world, playfield->player, playfield->map, cells, canvas);
    indicators_draw(&playfield->indicators, playfield->world, &scene->view,
                    messages_key(scene->bindings, ACTION_USE).text, playfield->map != MINIMAP_WHOLE,
                    canvas);
    cells.top += indicators_top_rows(playfield->world);
    cells.height -= cells.top;
    if (playfield->lineup)
        overlay_draw(
            &(struct overlay){playfield->lineup, playfield->world, playfield->player,
                              &playfield->messages, scene->bindings, cells,
                              .digits = view_numbers_seats(scene->view.colors, canvas->marks),
                              .chat_left = playfield->map == MINIMAP_CORNER ? map.width : 0,
                              .link_figures = scene->link_figures},
            canvas);
    else
        messages_draw_hint(&playfield->messages, cells, canvas);
}

/* In a match the others are named, and one who is killed only slumps, and turns to see by whom. */
static void draw_view(const struct playfield *playfield, struct view view, struct canvas *canvas)
{
    enum { SLUMP_TICKS = 18 };
    const char *names[WORLD_PLAYER_LIMIT];
    if (playfield->lineup) {
        for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
            names[seat] = lineup_name(playfield->lineup, seat);
        view.names = names;
        view.dead_ticks = int_min(view.dead_ticks, SLUMP_TICKS);
        view.extra_turn =
            (angle)(playfield->indicators.killer_turn * view.dead_ticks / SLUMP_TICKS);
    }
    if (playfield->ghost && playfield->ghost->figure.world) {
        view.figures = &playfield->ghost->figure;
        view.figure_count = 1;
    }
    renderer_draw(playfield->renderer, playfield->world, &view, canvas);
}

struct box playfield_view_cells(const struct playfield *playfield, const struct canvas *canvas,
                                bool blocks)
{
    struct box cells = hud_view_cells(canvas, blocks);
    cells.height -= playfield->world && world_is_descent(playfield->world);
    return cells;
}

void playfield_draw(const struct playfield *playfield, struct playfield_scene scene,
                    struct canvas *canvas)
{
    const struct world *world = playfield->world;
    if (playfield->player->presence == PRESENCE_EMPTY) {
        backdrop_draw_flames(canvas, NULL);
        return;
    }
    scene.view.cells = playfield_view_cells(playfield, canvas, scene.blocks);
    if (world_is_descent(world))
        strip_draw(world, scene.view.cells.height, canvas);
    scene.view.player = playfield->player;
    scene.view.dead_ticks = playfield->player->dead_ticks +
                            (world->outcome == OUTCOME_DIED ? playfield->ended_ticks : 0);
    draw_view(playfield, scene.view, canvas);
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
                           .ghost = playfield->ghost,
                           .wounded = indicators_wounded(&playfield->indicators) &&
                                      !scene.view.reduced_flashing,
                           .gained = playfield->indicators.gain_ticks > 0},
             canvas);
}

void playfield_draw_map(const struct playfield *playfield, struct box cells, struct canvas *canvas)
{
    minimap_draw(playfield->world, playfield->player, MINIMAP_WHOLE, cells, canvas);
}
