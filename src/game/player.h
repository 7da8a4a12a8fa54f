/* A player's own tick, score and events, and finding a player or actor by its entity. */
#pragma once

#include <assert.h>

#include "game/actor.h"

/* All of their tick but their weapons. */
void player_move(struct world *world, struct player *player, struct command command);

/* Adds the skill's share of `points` to their score, and returns that share. */
int player_award(const struct world *world, struct player *player, int points);

/* world_emit, for what they do where they stand. */
struct event *player_emit(struct world *world, const struct player *player, enum event_type type);

/* Of those present, of whom there is one at least throughout a tick. */
entity player_nearest(const struct world *world, struct point position);

static inline struct player *entity_player(struct world *world, entity who)
{
    assert(entity_is_player(who) && entity_seat(who) < world->player_count);
    return &world->players[entity_seat(who)];
}

static inline struct point entity_position(const struct world *world, entity who)
{
    assert(who != NOBODY);
    return entity_is_player(who) ? world->players[entity_seat(who)].position
                                 : world->actors[who].position;
}

/* Of their feet. */
static inline fixed entity_height(const struct world *world, entity who)
{
    assert(who != NOBODY);
    return entity_is_player(who) ? world->players[entity_seat(who)].height
                                 : world->actors[who].height;
}

/* Whether there is someone there to hurt. */
static inline bool entity_is_present(const struct world *world, entity who)
{
    return entity_is_player(who) ? player_is_present(&world->players[entity_seat(who)])
                                 : who != NOBODY && actor_is_alive(&world->actors[who]);
}

static inline fixed entity_radius(const struct world *world, entity who)
{
    assert(who != NOBODY);
    return entity_is_player(who) ? world->tuning->player.radius
                                 : actor_radius(world, &world->actors[who]);
}

/* All that a player might shoot lies from this entity up to the world's `mortal_count`. */
static inline entity entity_first_target(const struct world *world)
{
    return world->mode == MODE_DEATHMATCH ? entity_of_seat(world->player_count - 1) : 0;
}

/* Whether it is there for the player to shoot: a living actor or an opponent, but no friend. */
static inline bool entity_is_target(const struct world *world, const struct player *player,
                                    entity who)
{
    return entity_is_present(world, who) &&
           (entity_is_actor(who) ||
            (world->mode == MODE_DEATHMATCH && who != player_entity(world, player) &&
             world->players[entity_seat(who)].carry.health > 0));
}

/* Whether it is a target that shoots back. */
static inline bool entity_is_hostile(const struct world *world, const struct player *player,
                                     entity who)
{
    return entity_is_target(world, player, who) &&
           (entity_is_player(who) || kind_is_fighter(world->actors[who].kind));
}
