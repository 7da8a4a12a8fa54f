#include "game/injury.h"

#include "base/util.h"
#include "game/damage.h"
#include "game/descent/descent.h"
#include "game/descent/perk.h"
#include "game/match/tick.h"
#include "game/player.h"
#include "game/power.h"

/* Returns what gets through. */
static int wear_armour(const struct vest_tuning *vest, struct carry *carry, int damage)
{
    int stopped = int_min(percent_of(damage, vest->share_percent), carry->armour);
    carry->armour -= stopped;
    return damage - stopped;
}

static void fall(struct world *world, entity victim, struct death death, struct point origin)
{
    damage_emit(world, EVENT_PLAYER_DIED, death.killer, victim, death.cause, origin)->amount =
        death.weapon;
    if (world->mode == MODE_SOLO)
        world->outcome = OUTCOME_DIED;
    else
        match_count_death(world, entity_player(world, victim), death);
}

/* Returns what is left of it after the skill, power-ups and the safe time. */
static int damage_dealt(struct world *world, entity victim, int damage, entity attacker)
{
    const struct player *player = entity_player(world, victim);
    if (entity_is_player(attacker) && attacker != victim)
        damage = powers_dealt(world, entity_player(world, attacker), damage);
    damage = int_max(percent_of(damage, world_skill(world)->damage_percent), 1);
    return player->safe_ticks > 0 ? 0 : powers_taken(world, player, damage);
}

void injury_deal(struct world *world, entity victim, int damage, struct death risk,
                 struct point origin)
{
    struct player *player = entity_player(world, victim);
    if (!player_is_standing(player) || damage <= 0)
        return;
    damage = damage_dealt(world, victim, damage, risk.killer);
    if (damage == 0) {
        damage_emit(world, EVENT_DEFLECTED, risk.killer, victim, risk.cause, origin);
        return;
    }
    damage = wear_armour(&world->tuning->vest, &player->carry, damage);
    player->carry.health = int_max(player->carry.health - damage, 0);
    damage_emit(world, EVENT_PLAYER_HURT, risk.killer, victim, risk.cause, origin)->amount = damage;
    if (player->carry.health == 0 && world_is_descent(world))
        perks_avert_death(world, player);
    if (player->carry.health == 0)
        fall(world, victim, risk, origin);
}

void injury_by_weapon(struct world *world, entity victim, const struct player *attacker)
{
    const struct weapon_tuning *gun = &world->tuning->weapons[attacker->carry.weapon];
    struct death risk = {player_entity(world, attacker), KIND_PLAYER,
                         (uint8_t)attacker->carry.weapon};
    injury_deal(world, victim, int_max(percent_of(gun->damage, gun->versus_percent), 1), risk,
                attacker->position);
}

void injury_by_burning(struct world *world, const struct player *victim)
{
    injury_deal(world, player_entity(world, victim), world->tuning->burning.player_damage,
                (struct death){victim->lit_by, KIND_PLAYER, WEAPON_FLAMETHROWER}, victim->position);
}

void injury_by_floor(struct world *world, const struct player *victim,
                     const struct floor_effect *effect)
{
    injury_deal(world, player_entity(world, victim), effect->damage,
                (struct death){NOBODY, .cause = effect->hazard}, victim->position);
}
