/*
 * The world's fingerprint. A released version's fields and their order are fixed for ever, so each
 * is named here, and a new one goes under a flag of rules.h.
 */
#include "base/util.h"
#include "game/rules.h"
#include "game/world.h"

static uint64_t mix(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9E3779B97F4A7C15u;
    return hash ^ (hash >> 29);
}

static uint64_t mix_words(uint64_t hash, const uint32_t *words, int count)
{
    for (int i = 0; i < count; i++)
        hash = mix(hash, words[i]);
    return hash;
}

/* Mixes in each value as 32 bits. */
#define MIX(hash, ...)                                                                             \
    mix_words(hash, (const uint32_t[]){__VA_ARGS__}, COUNT(((const uint32_t[]){__VA_ARGS__})))

static uint64_t mix_player(uint64_t hash, const struct player *player, int rules)
{
    const struct carry *carry = &player->carry;
    hash = MIX(hash, carry->health, carry->score, carry->weapon, carry->weapons);
    for (int id = 0; id < AMMO_COUNT; id++)
        if (ammo_traits[id].since <= rules)
            hash = MIX(hash, carry->ammo[id]);
    hash = MIX(hash, player->position.x, player->position.y, player->facing, player->keys,
               player->scoped, player->raise_ticks, player->target, player->ready_ticks,
               player->throw_ticks, player->quick_turn, player->rattle_ticks, player->stride,
               player->trigger_held, player->shot_wanted);
    if (rules_have(rules, RULE_SEVERAL_PLAYERS))
        hash = mix(MIX(hash, player->dead_ticks), player->zones_entered);
    if (rules_have(rules, RULE_TERRAIN))
        hash = MIX(hash, player->height, player->climb, player->hazard_ticks, player->teleported);
    if (rules_have(rules, RULE_SPECIAL_ATTACKS))
        hash = MIX(hash, player->spared_until);
    if (rules_have(rules, RULE_EQUIPMENT))
        hash = MIX(hash, carry->armour, player->power_ticks[POWER_FURY],
                   player->power_ticks[POWER_SHIELD]);
    return hash;
}

static uint64_t mix_mind(uint64_t hash, const struct mind *mind)
{
    return MIX(hash, mind->state, mind->state_ticks, mind->channel, mind->ambush, mind->foe,
               mind->home, mind->next, mind->appeared, mind->shunned, mind->goal.x, mind->goal.y,
               mind->sees, mind->clear_shot, mind->lost_ticks, mind->grudge_ticks,
               mind->cooldown_ticks, mind->pause_ticks, mind->hold_ticks, mind->shots_left,
               mind->stepping, mind->from, mind->to, mind->step.x, mind->step.y, mind->route,
               mind->route_steps, mind->route_goal, mind->blocked_ticks, mind->strain);
}

static uint64_t mix_actor(uint64_t hash, const struct actor *actor, int rules)
{
    const struct trajectory *flight = &actor->flight;
    hash = mix_mind(hash, &actor->mind);
    hash = MIX(hash, flight->velocity.x, flight->velocity.y, flight->climb, flight->damage);
    hash = MIX(hash, actor->kind, actor->pose, actor->load, actor->phase, actor->position.x,
               actor->position.y, actor->height, actor->facing, actor->health, actor->pose_ticks);
    if (rules_have(rules, RULE_SEVERAL_PLAYERS))
        hash = MIX(hash, flight->thrower);
    if (rules_have(rules, RULE_TERRAIN))
        hash = MIX(hash, flight->slope, actor->mind.summons, actor->mind.sentry, actor->mind.stays);
    if (rules_have(rules, RULE_SPECIAL_ATTACKS))
        hash = MIX(hash, actor->mind.special, actor->mind.rota_place);
    if (rules_have(rules, RULE_EQUIPMENT))
        hash = MIX(hash, actor->burn_ticks, actor->lit_by);
    return hash;
}

static uint64_t zones_entered_by_any(const struct world *world)
{
    uint64_t zones = 0;
    for (int seat = 0; seat < world->player_count; seat++)
        zones |= world->players[seat].zones_entered;
    return zones;
}

static uint64_t mix_terrain(uint64_t hash, const struct world *world)
{
    const struct terrain *terrain = &world->level->terrain;
    for (int i = 1; i <= terrain->mover_count; i++) {
        const struct mover *mover = &world->movers[i];
        hash = MIX(hash, mover->floor, mover->waited_ticks, mover->outbound, mover->moving);
    }
    for (int i = 0; i < terrain->timer_count; i++)
        hash = MIX(hash, world->timers[i]);
    return hash;
}

static uint64_t mix_seat(uint64_t hash, const struct player *player)
{
    const struct standing *standing = &player->standing;
    const struct trail *trail = &player->trail;
    hash = MIX(hash, player->presence, player->lag_ticks, player->safe_ticks, player->burn_ticks,
               player->lit_by, player->revive_ticks, player->regroup_ticks, standing->kills,
               standing->deaths, standing->revives, standing->at_exit, trail->count);
    for (int i = 0; i < int_min(trail->count, COMMAND_LAG_LIMIT); i++)
        hash = MIX(hash, trail->spots[i].position.x, trail->spots[i].position.y,
                   trail->spots[i].height);
    return hash;
}

static uint64_t mix_match(uint64_t hash, const struct world *world)
{
    const struct match_state *match = &world->match;
    hash = MIX(hash, world->mode, match->idle_ticks, match->exit_ticks, match->first_out,
               match->rally.leader, match->rally.position.x, match->rally.position.y,
               match->rally.facing);
    for (int seat = 0; seat < world->player_count; seat++)
        hash = mix_seat(hash, &world->players[seat]);
    for (int i = 0; i < world->actor_count; i++)
        hash = MIX(hash, world->actors[i].mind.taken_by);
    return hash;
}

static uint64_t mix_descent(uint64_t hash, const struct world *world)
{
    const struct belongings *belongings = &world->players[0].carry.belongings;
    for (int id = 0; id < PERK_COUNT; id++)
        if (belongings->ranks[id] > 0)
            hash = MIX(hash, id, belongings->ranks[id]);
    return MIX(hash, belongings->coins, world->descent.floor, world->descent.frenzy_ticks,
               world->descent.kill_points);
}

/* Occupants and the channels' counts follow from the actors, and shut doors from the channels. */
uint64_t world_hash(const struct world *world)
{
    const struct tally *tally = &world->tally;
    uint64_t hash = MIX(0, world->skill, world->outcome, world->ticks, world->channels);
    hash = mix(hash, zones_entered_by_any(world));
    hash = mix(mix(hash, world->combat.state), world->wandering.state);
    for (int seat = 0; seat < world->player_count; seat++)
        hash = mix_player(hash, &world->players[seat], world->rules);
    hash = MIX(hash, tally->kills, tally->kill_total, tally->secrets, tally->secret_total,
               tally->health_bonus, tally->time_bonus, tally->secret_bonus);
    for (int i = 0; i < world->level->door_count; i++) {
        const struct door *door = &world->doors[i];
        hash = MIX(hash, door->opening, door->open_ticks, door->for_good);
    }
    for (int i = 0; i < world->actor_count; i++)
        hash = mix_actor(hash, &world->actors[i], world->rules);
    if (rules_have(world->rules, RULE_LONG_WAYS_ROUND))
        hash = MIX(hash, flood_goal(&world->flood));
    if (world->mode != MODE_SOLO)
        hash = mix_match(hash, world);
    if (world->descent.floor > 0)
        hash = mix_descent(hash, world);
    return rules_have(world->rules, RULE_TERRAIN) ? mix_terrain(hash, world) : hash;
}
