/* Perks that act as a shot lands, or a fatal blow. */
#include "game/descent/perk.h"

#include "base/util.h"
#include "game/flame.h"
#include "game/player.h"

struct actor *perks_find_neighbour(struct world *world, const struct actor *from, fixed range)
{
    struct actor *nearest = NULL;
    for (struct actor *actor = world->actors; actor < world->actors + world->mortal_count; actor++)
        if (actor != from && actor_is_hostile(actor) &&
            point_within(from->position, actor->position, range) &&
            world_sight(world, from->position, actor->position)) {
            nearest = actor;
            range = point_distance(from->position, actor->position);
        }
    return nearest;
}

static void kindle(struct world *world, struct actor *victim, entity shooter)
{
    if (actor_is_hostile(victim) &&
        random_chance(&world->combat, perk_amount(world, PERK_INCENDIARY)))
        flame_ignite(world, victim, shooter, perk_tuning(world, PERK_INCENDIARY)->ticks);
}

static void ricochet(struct world *world, struct blow blow, const struct actor *from)
{
    if (!perk_rank(world, PERK_RICOCHET))
        return;
    struct actor *next =
        perks_find_neighbour(world, from, perk_tuning(world, PERK_RICOCHET)->range);
    if (!next)
        return;
    blow.damage = percent_of(blow.damage, perk_amount(world, PERK_RICOCHET));
    damage_actor(world, next, blow);
    kindle(world, next, blow.attacker);
}

/* It sets out again from the victim's middle, which is sure to be in the open. */
static struct actor *pass_through(struct world *world, struct shot shot, const struct actor *victim)
{
    shot.from = victim->position;
    shot.height = victim->height + EYE_LEVEL;
    entity struck = beam_shoot(world, &shot).struck;
    return entity_is_actor(struck) && actor_is_alive(&world->actors[struck])
               ? &world->actors[struck]
               : NULL;
}

void perks_follow_hit(struct world *world, struct shot shot, struct blow blow, struct actor *victim)
{
    int passes = perk_rank(world, PERK_PIERCING) * perk_tuning(world, PERK_PIERCING)->extra;
    for (;;) {
        kindle(world, victim, blow.attacker);
        ricochet(world, blow, victim);
        if (passes-- == 0 || !(victim = pass_through(world, shot, victim)))
            return;
        damage_actor(world, victim, blow);
    }
}

void perks_avert_death(struct world *world, struct player *player)
{
    const struct perk_tuning *perk = perk_tuning(world, PERK_SECOND_WIND);
    if (!perk_rank(world, PERK_SECOND_WIND))
        return;
    player->carry.belongings.ranks[PERK_SECOND_WIND]--;
    player->carry.health = int_clamp(perk->amount, 1, world->tuning->player.health);
    player->power_ticks[POWER_SHIELD] = perk->ticks;
    player_emit(world, player, EVENT_SECOND_WIND);
}
