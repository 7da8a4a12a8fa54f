#include "game/footing.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/arrival.h"
#include "game/ground.h"
#include "game/injury.h"
#include "game/mover.h"
#include "game/player.h"

enum {
    PULL = FIXED_ONE * 98 / 10 / TICKS_PER_SECOND, /* tiles a second, each tick */
    LOUD_LANDING = 3 * FIXED_ONE,                  /* tiles a second: from about half a tile */
    EYE_RISE_SHARE = 6,                            /* of what it lags, each tick */
    HAZARD_TICKS = TICKS_PER_SECOND / 2,
};

/* Returns the speed of a landing, or 0. One who stands on a sinking floor keeps to it. */
static fixed settle(fixed floor, fixed *height, fixed *climb)
{
    fixed drop = *climb == 0 && *height - floor <= MOVER_SPEED
                     ? MOVER_SPEED
                     : (PULL / 2 - *climb) / TICKS_PER_SECOND;
    if (*height - drop > floor) {
        *height -= drop;
        *climb -= PULL;
        return 0;
    }
    fixed speed = -*climb;
    *height = floor;
    *climb = 0;
    return speed;
}

static void feel_floor(struct world *world, struct player *player)
{
    const struct floor_effect *effect =
        level_effect(world->level, world_tile_at(world, player->position));
    if (effect->hazard && player->hazard_ticks == 0) {
        player->hazard_ticks = HAZARD_TICKS;
        injury_by_floor(world, player, effect);
    }
    if (!effect->teleports)
        player->teleported = false;
    else if (!player->teleported)
        arrival_teleport(world, player, effect);
}

static void settle_player(struct world *world, struct player *player)
{
    fixed before = player->height;
    if (settle(ground_under(world, player->position), &player->height, &player->climb) >
        LOUD_LANDING)
        player_emit(world, player, EVENT_LANDED);
    if (player->height - before > MOVER_SPEED)
        player->eye_lag = int_min(player->eye_lag + player->height - before, EYE_LEVEL - EIGHTH);
    player->eye_lag -= (player->eye_lag + EYE_RISE_SHARE - 1) / EYE_RISE_SHARE;
    player->hazard_ticks = count_down(player->hazard_ticks);
    if (player->carry.health > 0 && player->climb == 0)
        feel_floor(world, player);
}

void footing_tick(struct world *world, bool floors_moved)
{
    for (int seat = 0; seat < world->player_count; seat++)
        if (player_is_on_field(&world->players[seat]))
            settle_player(world, &world->players[seat]);
    for (int index = 0; index < (floors_moved ? world->actor_count : world->mortal_count);
         index++) {
        struct actor *actor = &world->actors[index];
        if (actor->kind == KIND_NONE || kind_is_missile(actor->kind))
            continue;
        fixed floor = ground_under(world, actor->position);
        if (actor->height != floor || actor->flight.climb != 0)
            settle(floor, &actor->height, &actor->flight.climb);
    }
}
