#include "game/actor.h"

#include <assert.h>
#include <stddef.h>

#include "base/util.h"
#include "game/ground.h"

/* A stolen pickup or absent enemy keeps its slot, out of sight, with its kind in `load`. */
static bool is_free(const struct actor *actor)
{
    return actor->kind == KIND_NONE && actor->load == KIND_NONE;
}

struct actor *actor_add(struct world *world, enum kind kind, struct point position)
{
    while (world->first_free < world->actor_count && !is_free(&world->actors[world->first_free]))
        world->first_free++;
    if (world->first_free == WORLD_ACTOR_LIMIT)
        return NULL;
    struct actor *actor = &world->actors[world->first_free++];
    world->actor_count = int_max(world->actor_count, world->first_free);
    *actor = (struct actor){
        .kind = (uint8_t)kind,
        .position = position,
        .height = ground_under(world, position),
        .mind = {.attacker = NOBODY, .home = NO_ACTOR, .next = NO_ACTOR, .appeared = world->ticks},
        .flight.thrower = NOBODY,
    };
    return actor;
}

void actor_remove(struct world *world, struct actor *actor)
{
    int index = actor_index(world, actor);
    assert(index >= 0 && index < world->actor_count && actor->kind != KIND_NONE);
    actor->kind = KIND_NONE;
    if (index >= world->placed_count)
        world->first_free = int_min(world->first_free, index);
}

struct event *world_emit(struct world *world, enum event_type type, entity source,
                         struct point position)
{
    /* However busy the tick, a place is kept for each player's end. */
    bool final = type == EVENT_EXIT || type == EVENT_PLAYER_DIED;
    bool fits = world->event_count < WORLD_EVENT_LIMIT - (final ? 0 : world->player_count);
    struct event *event = &world->events[fits ? world->event_count++ : WORLD_EVENT_LIMIT];
    *event = (struct event){.type = type,
                            .source = source,
                            .target = NOBODY,
                            .position = position,
                            .height = ground_under(world, position)};
    return event;
}

struct event *actor_emit(struct world *world, const struct actor *actor, enum event_type type)
{
    struct event *event = world_emit(world, type, actor_index(world, actor), actor->position);
    event->target = actor->mind.foe;
    event->kind = actor->kind;
    return event;
}
