/* What screens and bots ask of a match's world. */
#pragma once

#include "base/util.h"
#include "game/world.h"

/* A key that was pressed in the last moments of a life must not give up. */
enum { GIVE_UP_TICKS = 2 * TICKS_PER_SECOND };

/* The time for which it has been played. */
static inline int world_played_ticks(const struct world *world)
{
    return world->ticks - world->match.idle_ticks;
}

static inline int deathmatch_ticks_left(const struct world *world)
{
    return int_max(world->tuning->deathmatch.time_ticks - world_played_ticks(world), 0);
}

/* From 1, among all who have a seat. Equal scores share a place, the first too. */
static inline int player_place(const struct world *world, const struct player *player)
{
    int place = 1;
    for (int seat = 0; seat < world->player_count; seat++)
        place += world->players[seat].presence != PRESENCE_EMPTY &&
                 world->players[seat].carry.score > player->carry.score;
    return place;
}

/* Of a deathmatch. All who share the first place have, unless nobody scored. */
static inline bool player_has_won(const struct world *world, const struct player *player)
{
    return world->outcome == OUTCOME_DECIDED && player->carry.score > 0 &&
           player_place(world, player) == 1;
}

static inline bool player_is_down(const struct player *player)
{
    return player_is_on_field(player) && !player_is_present(player);
}

/* Whether BUTTON_FIRE or BUTTON_USE would bring a dead player back now. */
static inline bool player_may_respawn(const struct world *world, const struct player *player)
{
    return world->mode == MODE_DEATHMATCH &&
           player->dead_ticks >= world->tuning->deathmatch.respawn_ticks;
}

/*
 * Whether BUTTON_USE would end a dead player's wait for a friend who is away, and lose the level.
 */
static inline bool player_may_give_up(const struct world *world, const struct player *player)
{
    return world->mode == MODE_COOP && world->match.idle && player_is_on_field(player) &&
           player->dead_ticks >= GIVE_UP_TICKS;
}

/* In co-op a weapon or ammunition stays for the others. One who has had it sees it no more. */
static inline bool pickup_is_spent_for(const struct world *world, const struct player *player,
                                       const struct actor *pickup)
{
    return pickup->mind.taken_by >> (player - world->players) & 1;
}

/* Until a pickup or barrel of a deathmatch is back, with its kind in `load`; else 0. */
static inline int actor_restock_ticks(const struct world *world, const struct actor *actor)
{
    return world->mode == MODE_DEATHMATCH && actor->kind == KIND_NONE && actor->load != KIND_NONE
               ? actor->mind.hold_ticks
               : 0;
}
