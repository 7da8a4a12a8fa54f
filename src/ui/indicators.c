#include "ui/indicators.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/util.h"
#include "game/boss.h"
#include "game/door.h"
#include "ui/boss_gauge.h"
#include "ui/crosshair.h"
#include "ui/text.h"
#include "ui/theme.h"

enum {
    WOUND_TICKS = 48,
    WOUND_BAND_TICKS = 20,
    NOISE_TICKS = 45,
    HIT_TICKS = 12,
    GAIN_TICKS = 24,
    EARSHOT = 12 * FIXED_ONE,
};

enum side { SIDE_FRONT, SIDE_RIGHT, SIDE_BEHIND, SIDE_LEFT, SIDE_BELOW };

/* A wind-up or an opening is marked from any distance, unless it is meant for another player. */
static void note_enemy(struct indicators *indicators, const struct world *world,
                       const struct player *player, const struct event *event)
{
    bool threat =
        event->type != EVENT_ENEMY_ALERT &&
        (event->target == player_entity(world, player) || !entity_is_player(event->target));
    if (threat || point_distance(player->position, event->position) < EARSHOT)
        indicators->noises[indicators->noise_count++ % INDICATOR_SOURCES] =
            (struct indicator){event->position, .ticks_left = NOISE_TICKS};
}

static void note_death(struct indicators *indicators, const struct player *player,
                       const struct event *event)
{
    bool by_another = event->source != NOBODY && event->source != event->target;
    indicators->killer = event->kind;
    indicators->killer_turn =
        by_another
            ? angle_difference(player->facing, point_bearing(player->position, event->position))
            : 0;
}

static void note(struct indicators *indicators, const struct world *world,
                 const struct player *player, const struct event *event)
{
    entity viewer = player_entity(world, player);
    if (event->type == EVENT_ENEMY_ALERT || event->type == EVENT_ENEMY_WIND_UP ||
        event->type == EVENT_SPECIAL_WIND_UP || event->type == EVENT_ENEMY_OPEN)
        note_enemy(indicators, world, player, event);
    else if (event->type == EVENT_PLAYER_HURT && event->target == viewer)
        indicators->wounds[indicators->wound_count++ % INDICATOR_SOURCES] =
            (struct indicator){event->position, WOUND_TICKS, kind_traits[event->kind].hazard};
    else if (event->type == EVENT_PLAYER_DIED && event->target == viewer)
        note_death(indicators, player, event);
    else if ((event->type == EVENT_ACTOR_HURT || event->type == EVENT_PLAYER_HURT) &&
             event->source == viewer)
        indicators->hit_ticks = HIT_TICKS;
    else if ((event->type == EVENT_ACTOR_DIED || event->type == EVENT_PLAYER_DIED) &&
             event->source == viewer)
        indicators->kill_ticks = 2 * HIT_TICKS;
    else if (event->type == EVENT_PICKED_UP && event->source == viewer)
        indicators->gain_ticks = GAIN_TICKS;
}

void indicators_follow(struct indicators *indicators, const struct world *world,
                       const struct player *player)
{
    for (int index = 0; index < INDICATOR_SOURCES; index++) {
        indicators->wounds[index].ticks_left = count_down(indicators->wounds[index].ticks_left);
        indicators->noises[index].ticks_left = count_down(indicators->noises[index].ticks_left);
    }
    indicators->hit_ticks = count_down(indicators->hit_ticks);
    indicators->kill_ticks = count_down(indicators->kill_ticks);
    indicators->gain_ticks = count_down(indicators->gain_ticks);
    for (int index = 0; index < world->event_count; index++)
        note(indicators, world, player, &world->events[index]);
}

bool indicators_wounded(const struct indicators *indicators)
{
    for (int index = 0; index < INDICATOR_SOURCES; index++)
        if (indicators->wounds[index].ticks_left > WOUND_TICKS - WOUND_BAND_TICKS)
            return true;
    return false;
}

/* "Front" is what the view shows, so any other side tells the player which way to turn. */
static enum side side_of(const struct view *view, const struct indicator *indicator)
{
    if (indicator->underfoot)
        return SIDE_BELOW;
    int degrees = angle_difference(view->player->facing,
                                   point_bearing(view->player->position, indicator->position)) *
                  90 / ANGLE_QUARTER;
    if (abs(degrees) <= view->field_of_view_degrees / (2 * view_zoom(view)))
        return SIDE_FRONT;
    if (abs(degrees) >= 140)
        return SIDE_BEHIND;
    return degrees > 0 ? SIDE_RIGHT : SIDE_LEFT;
}

/* Only an edge flashes: a flash over the whole view would resend every cell. */
static void draw_band(struct canvas *canvas, struct box cells, enum side side, ink color)
{
    struct box band = cells;
    int depth = int_max(cells.height / 20, 1);
    if (side == SIDE_RIGHT)
        band.left += band.width - 4 * depth;
    if (side == SIDE_BEHIND || side == SIDE_BELOW)
        band.top += band.height - depth;
    if (side == SIDE_LEFT || side == SIDE_RIGHT)
        band.width = 4 * depth;
    else
        band.height = depth;
    canvas_fill_cells(canvas, band, color);
}

static void draw_pointer(struct canvas *canvas, struct box cells, enum side side, bool wound)
{
    static const char *const labels[][2] = {
        [SIDE_FRONT] = {"", ""},
        [SIDE_RIGHT] = {" ! > ", " HIT >> "},
        [SIDE_BEHIND] = {" v ! v ", " vv BEHIND YOU vv "},
        [SIDE_LEFT] = {" < ! ", " << HIT "},
        [SIDE_BELOW] = {"", ""},
    };
    struct box line = {cells.left, cells.top + cells.height / 2, cells.width, 1};
    if (side == SIDE_BEHIND)
        line.top = cells.top + cells.height - 1;
    else
        line.width /= 4;
    if (side == SIDE_RIGHT)
        line.left += cells.width - line.width;
    text_draw_centred(canvas, line, labels[side][wound], wound ? UI_BRIGHT : UI_BLACK,
                      wound ? INK(RAMP_RED, 18) : UI_GOLD);
}

static void draw_pointers(const struct indicator *sources, bool wound, const struct view *view,
                          struct canvas *canvas)
{
    for (const struct indicator *indicator = sources; indicator < sources + INDICATOR_SOURCES;
         indicator++)
        if (indicator->ticks_left > 0)
            draw_pointer(canvas, view->cells, side_of(view, indicator), wound);
}

static void draw_dangers(const struct indicators *indicators, const struct view *view,
                         struct canvas *canvas)
{
    for (const struct indicator *indicator = indicators->wounds;
         indicator < indicators->wounds + INDICATOR_SOURCES; indicator++) {
        if (indicator->ticks_left == 0)
            continue;
        enum side side = side_of(view, indicator);
        if (view->reduced_flashing)
            draw_band(canvas, view->cells, side, INK(RAMP_RED, 10));
        else if (indicator->ticks_left > WOUND_TICKS - WOUND_BAND_TICKS)
            draw_band(canvas, view->cells, side, UI_BLOOD);
    }
    draw_pointers(indicators->noises, false, view, canvas);
    draw_pointers(indicators->wounds, true, view, canvas);
}

static void draw_prompt(const struct world *world, const struct player *player, struct box cells,
                        const char *use_key, struct canvas *canvas)
{
    static const char *const verbs[] = {
        [TILE_DOOR] = "open", [TILE_SWITCH] = "pull", [TILE_EXIT] = "leave the level"};
    const struct tile *tile = world_usable(world, player);
    if (!tile || !verbs[tile->kind] || (tile->kind == TILE_EXIT && player->standing.at_exit) ||
        (tile->kind == TILE_DOOR && !door_yields(world, tile, player)))
        return;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, " %s: %s ", use_key, verbs[tile->kind]);
    text_draw_centred(canvas,
                      (struct box){cells.left, cells.top + cells.height / 2 + 2, cells.width, 1},
                      text, UI_BRIGHT, UI_BLACK);
}

int indicators_top_rows(const struct world *world)
{
    return boss_find_roused(world) ? 1 : 0;
}

void indicators_draw(const struct indicators *indicators, const struct world *world,
                     const struct view *view, const char *use_key, bool aiming,
                     struct canvas *canvas)
{
    draw_dangers(indicators, view, canvas);
    boss_gauge_draw(world, view->cells, canvas);
    if (!aiming || world->outcome != OUTCOME_PLAYING || !player_is_present(view->player))
        return;
    enum hit_mark wound = indicators->hit_ticks > 0 ? HIT_MARK_WOUND : HIT_MARK_NONE;
    crosshair_draw(world, view, indicators->kill_ticks > 0 ? HIT_MARK_KILL : wound, canvas);
    draw_prompt(world, view->player, view->cells, use_key, canvas);
}
