#include "game/blast.h"

#include "base/util.h"
#include "game/damage.h"
#include "game/foe.h"
#include "game/injury.h"
#include "game/player.h"
#include "game/sight.h"

struct burst {
    struct point centre;
    fixed height, radius;
};

/* Falls evenly from `most` at the centre to nothing at the radius. */
static int blast_damage(const struct world *world, struct burst burst, struct point position,
                        fixed feet, int most)
{
    struct aperture body = aperture_of_body(feet);
    fixed gap =
        world->level->has_terrain ? burst.height - int_clamp(burst.height, body.low, body.high) : 0;
    if (!point_within(burst.centre, position, burst.radius) ||
        !sight_through(world, burst.centre, burst.height, position, &body))
        return 0;
    struct point apart = {point_distance(burst.centre, position), gap};
    fixed depth = int_max(burst.radius - point_distance((struct point){0, 0}, apart), 0);
    return (int)((int64_t)most * depth / burst.radius);
}

/* A player's blast spares their friends, and is as hard on their opponents as on any enemy. */
static int blast_most(const struct world *world, const struct blast_tuning *blast, entity attacker,
                      entity victim)
{
    if (!entity_is_player(attacker) || attacker == victim)
        return blast->player_damage;
    return world->mode == MODE_DEATHMATCH ? blast->damage : 0;
}

void blast_burst(struct world *world, const struct blast_tuning *blast, const struct actor *charge,
                 enum kind cause, entity attacker)
{
    struct point centre = charge->position;
    struct burst burst = {centre, charge->height + (cause == KIND_BARREL ? BODY_HEIGHT / 2 : 0),
                          blast->radius};
    world_emit(world, EVENT_EXPLOSION, attacker, centre)->height = burst.height;
    for (int index = 0; index < world->mortal_count; index++) {
        struct actor *victim = &world->actors[index];
        if (!actor_is_alive(victim) || (index == attacker && cause != KIND_BARREL))
            continue;
        int damage = blast_damage(world, burst, victim->position, victim->height, blast->damage);
        if (damage > 0)
            damage_actor(world, victim, (struct blow){damage, 100, 100, attacker});
    }
    /* A rocket may burst on any side of a player, who needs to know where it was fired from. */
    struct point origin = kind_is_enemy(cause) ? entity_position(world, attacker) : centre;
    for (int seat = 0; seat < world->player_count; seat++) {
        int damage =
            blast_damage(world, burst, world->players[seat].position, world->players[seat].height,
                         blast_most(world, blast, attacker, entity_of_seat(seat)));
        injury_deal(world, entity_of_seat(seat), damage,
                    (struct death){attacker, .cause = (uint8_t)cause}, origin);
    }
    enemies_hear(world, attacker, centre, blast->noise);
}
