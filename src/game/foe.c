#include "game/foe.h"

#include <stdlib.h>

#include "base/util.h"
#include "game/attack.h"
#include "game/door.h"
#include "game/ground.h"
#include "game/player.h"

static void learn(struct actor *actor, struct point place)
{
    actor->mind.goal = place;
    actor->mind.lost_ticks = 0;
    actor->mind.pause_ticks = 0;
}

static void rouse(struct world *world, struct actor *actor, struct point place)
{
    learn(actor, place);
    if (actor->mind.state != STATE_IDLE)
        return;
    actor->mind.ambush = actor->mind.sentry = false;
    actor_enter(actor, STATE_ALERT);
    actor_emit(world, actor, EVENT_ENEMY_ALERT);
}

static void turn_on(struct actor *actor, entity foe)
{
    if (actor->mind.foe != foe)
        actor->mind.sees = actor->mind.clear_shot = false;
    actor->mind.foe = foe;
}

/* Once roused, it cannot be hidden from, nor turned on its own side. */
static bool is_relentless(const struct world *world, const struct actor *actor)
{
    return kind_is_boss(actor->kind) && actor_has_rota(world, actor) &&
           actor->mind.state != STATE_IDLE;
}

void enemy_provoke(struct world *world, struct actor *actor, entity attacker)
{
    if (attacker == actor_index(world, actor) || !entity_is_present(world, attacker) ||
        (entity_is_actor(attacker) && is_relentless(world, actor)))
        return;
    turn_on(actor, attacker);
    actor->mind.grudge_ticks = world->tuning->enemies.grudge_ticks;
    rouse(world, actor, entity_position(world, actor->mind.foe));
}

static int sound_penalty(const void *context, int tile)
{
    return tile_is_clear(context, tile) ? 0 : PATH_BLOCKED;
}

static bool carries_sound(const void *context, int from, int to)
{
    return int_max(ground_floor(context, from), ground_floor(context, to)) <
           int_min(ground_ceiling(context, from), ground_ceiling(context, to));
}

static bool is_listening(const struct actor *actor)
{
    const struct mind *mind = &actor->mind;
    return actor_is_hostile(actor) && !mind->ambush && !mind->sees && entity_is_player(mind->foe);
}

/* Far cheaper than spreading the noise. The margin is for a tile held, and for diagonal steps. */
static bool may_be_heard(const struct world *world, struct point source, fixed range)
{
    fixed farthest = range + range / 32 + 3 * FIXED_ONE;
    for (int index = 0; index < world->mortal_count; index++)
        if (is_listening(&world->actors[index]) &&
            point_within(source, world->actors[index].position, farthest))
            return true;
    return false;
}

void enemies_hear(struct world *world, entity maker, struct point source, fixed range)
{
    struct path_search *search = &world->search;
    int limit = fixed_multiply(range, PATH_STRAIGHT);
    if (range == 0 || sound_penalty(world, world_tile_at(world, source)) == PATH_BLOCKED ||
        !may_be_heard(world, source, range))
        return;
    path_begin(search, world_tile_at(world, source), NO_TILE, sound_penalty, world);
    search->rule = world->level->has_terrain ? carries_sound : NULL;
    for (int tile; (tile = path_next(search)) != NO_TILE && path_cost(search, tile) <= limit;) {
        if (world->occupants[tile].walker == NO_ACTOR)
            continue;
        struct actor *actor = &world->actors[world->occupants[tile].walker];
        if (!is_listening(actor))
            continue;
        if (entity_is_player(maker) && entity_is_present(world, maker))
            turn_on(actor, maker);
        rouse(world, actor, source);
    }
}

/* A patroller does not see what is behind it, unless that is very close. A sentry never does. */
static bool notices(const struct world *world, const struct actor *actor, struct point foe)
{
    const struct enemy_tuning *tuning = &world->tuning->enemies;
    if (is_relentless(world, actor))
        return true;
    if (!point_within(actor->position, foe, tuning->sight) ||
        !world_sight(world, actor->position, foe))
        return false;
    return actor->mind.state != STATE_IDLE || actor->mind.ambush ||
           (!actor->mind.sentry && point_within(actor->position, foe, tuning->sense)) ||
           abs(angle_difference(actor->facing, point_bearing(actor->position, foe))) <=
               tuning->view_angle / 2;
}

/* The less, the more pressing. It sticks to its foe, so that two players cannot make it dither. */
static int64_t priority(const struct world *world, const struct actor *actor, entity player)
{
    const struct mind *mind = &actor->mind;
    int64_t apart = point_distance_squared(actor->position, entity_position(world, player));
    if (player != mind->foe)
        return apart;
    return mind->grudge_ticks > 0 || mind->state == STATE_ATTACK ? -1 : apart / 2;
}

/* The most pressing of those that it notices, or NOBODY. */
static entity sighted_player(const struct world *world, const struct actor *actor)
{
    entity best = NOBODY;
    for (int seat = 0; seat < world->player_count; seat++) {
        const struct player *player = &world->players[seat];
        entity who = entity_of_seat(seat);
        if (player_is_present(player) &&
            (best == NOBODY || priority(world, actor, who) < priority(world, actor, best)) &&
            notices(world, actor, player->position))
            best = who;
    }
    return best;
}

/* Returns whether it sees the one that it has chosen. A grudge against its own side comes first. */
static bool choose_foe(const struct world *world, struct actor *actor)
{
    entity foe = actor->mind.foe;
    if (entity_is_actor(foe) && entity_is_present(world, foe) && actor->mind.grudge_ticks > 0)
        return notices(world, actor, entity_position(world, foe));
    entity sighted = sighted_player(world, actor);
    if (sighted != NOBODY)
        turn_on(actor, sighted);
    else if (!entity_is_player(foe) || !entity_is_present(world, foe))
        turn_on(actor, player_nearest(world, actor->position));
    return sighted != NOBODY;
}

void enemy_glance(struct world *world, struct actor *actor)
{
    struct mind *mind = &actor->mind;
    mind->sees = choose_foe(world, actor);
    mind->clear_shot = mind->sees && attack_is_clear(world, actor);
    struct point foe = entity_position(world, mind->foe);
    if (mind->sees)
        rouse(world, actor, foe);
    else if (mind->state == STATE_CHASE && mind->lost_ticks < world->tuning->enemies.tracking_ticks)
        mind->goal = foe;
}
