/* What all the rules share: actors' slots, poses and states, and the tick's events. */
#pragma once

#include <stddef.h>

#include "game/world.h"

/* Puts a new actor in a free slot. NULL when the world is full. */
struct actor *actor_add(struct world *world, enum kind kind, struct point position);
void actor_remove(struct world *world, struct actor *actor);

static inline int actor_index(const struct world *world, const struct actor *actor)
{
    return (int)(actor - world->actors);
}

/* Changes the pose, and leaves its clock running if it is the same. */
static inline void actor_pose(struct actor *actor, enum pose pose)
{
    if (actor->pose != pose)
        actor->pose_ticks = 0;
    actor->pose = (uint8_t)pose;
}

static inline void actor_enter(struct actor *actor, enum mind_state state)
{
    actor->mind.state = (uint8_t)state;
    actor->mind.state_ticks = 0;
}

/* Of a solid prop or of anything that can be hurt. */
static inline fixed actor_radius(const struct world *world, const struct actor *actor)
{
    return kind_is_prop(actor->kind) ? world->tuning->prop_radius
                                     : world->tuning->bodies[actor->kind].radius;
}

/* Whether it is a living enemy that attacks. */
static inline bool actor_is_hostile(const struct actor *actor)
{
    return kind_is_fighter(actor->kind) && actor_is_alive(actor);
}

static inline const struct tactics *actor_tactics(const struct world *world,
                                                  const struct actor *actor)
{
    return actor->phase > 0
               ? &world->tuning->later_phases[kind_traits[actor->kind].boss][actor->phase - 1]
               : &world->tuning->tactics[actor->kind];
}

static inline bool actor_has_rota(const struct world *world, const struct actor *actor)
{
    return actor_tactics(world, actor)->rota[0] != SPECIAL_NONE;
}

/* The special attack that it is making, or NULL. */
static inline const struct special_tuning *actor_special(const struct world *world,
                                                         const struct actor *actor)
{
    bool busy = actor->mind.special > SPECIAL_USUAL && actor->mind.state == STATE_ATTACK &&
                actor_is_alive(actor);
    return busy ? &world->tuning->specials[actor->mind.special] : NULL;
}

/* The percentage of a hit that would glance off it now. */
static inline int actor_plating(const struct world *world, const struct actor *actor)
{
    return actor->pose == POSE_REST ? 0 : world->tuning->bodies[actor->kind].plating_percent;
}

/* The solid prop or barrel on a tile, or NO_ACTOR. A nest is walked over. */
static inline int actor_obstacle(const struct world *world, int tile)
{
    int fixture = world->occupants[tile].fixture;
    return fixture != NO_ACTOR && world->actors[fixture].kind != KIND_NEST ? fixture : NO_ACTOR;
}

static inline const struct skill_tuning *world_skill(const struct world *world)
{
    return &world->tuning->skills[world->skill];
}

/* 100, and `each` more for every player after the first in a co-op party. */
static inline int party_percent(const struct world *world, int each)
{
    return world->match.party_size > 1 ? 100 + each * (world->match.party_size - 1) : 100;
}

static inline int actor_cooldown_ticks(const struct world *world, const struct actor *actor)
{
    return actor_tactics(world, actor)->cooldown_ticks * world_skill(world)->cooldown_percent /
           party_percent(world, world->tuning->coop.haste_percent);
}

static inline int count_up(int ticks)
{
    return ticks + (ticks < WORLD_TICK_LIMIT);
}

static inline int count_down(int ticks)
{
    return ticks - (ticks > 0);
}

/* Returns the event, for the caller to fill in the rest. It has no target yet. */
struct event *world_emit(struct world *world, enum event_type type, entity source,
                         struct point position);

/* What a fighter does to its foe. */
struct event *actor_emit(struct world *world, const struct actor *actor, enum event_type type);
