#include "game/actor.h"

#include <stddef.h>

#include "base/util.h"

/* A stolen pickup keeps its slot, out of sight, with its kind in `load`. */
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
        .mind = {.other = NO_ACTOR, .home = NO_ACTOR, .next = NO_ACTOR, .appeared = world->ticks},
    };
    return actor;
}

void actor_remove(struct world *world, struct actor *actor)
{
    int index = actor_index(world, actor);
    actor->kind = KIND_NONE;
    if (index >= world->placed_count)
        world->first_free = int_min(world->first_free, index);
}

void world_emit(struct world *world, enum event_type type, int subject, int amount,
                struct point position)
{
    /* However busy the tick, its last place is kept for the end of the level. */
    bool final = type == EVENT_EXIT || type == EVENT_PLAYER_DIED;
    if (world->event_count < WORLD_EVENT_LIMIT - !final)
        world->events[world->event_count++] = (struct event){type, subject, amount, position};
}

int world_award(struct world *world, int points)
{
    int share = percent_of(points, world_skill(world)->score_percent);
    world->players[0].carry.score = int_min(world->players[0].carry.score + share, SCORE_LIMIT);
    return share;
}
