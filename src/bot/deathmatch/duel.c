#include "bot/deathmatch/duel.h"

#include "base/util.h"
#include "bot/arms.h"
#include "bot/clearance.h"
#include "game/weapon.h"

enum {
    SHORTEST_PHASE = TICKS_PER_SECOND * 2 / 5,
    LONGEST_PHASE = TICKS_PER_SECOND,
    SETTLING_TICKS = TICKS_PER_SECOND * 3 / 2,
    LONGEST_RANGE = 7 * FIXED_ONE, /* that it would choose */
    LOB_PERCENT = 30,
    NEAREST_LOB = 5 * FIXED_ONE,
    FARTHEST_LOB = 9 * FIXED_ONE,
};

int duel_weapon(const struct world *world, const struct player *player, fixed distance)
{
    struct victim victim = {.distance = distance,
                            .radius = world->tuning->player.radius,
                            .health = world->tuning->player.health,
                            .opponent = true};
    int best = player->carry.weapon, least = INT32_MAX;
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        if (weapon_traits[weapon].melee || !weapon_is_loaded(world, player, weapon) ||
            distance > world->tuning->weapons[weapon].reach)
            continue;
        int ticks = arms_ticks_to_kill(world, player, weapon, victim);
        best = ticks < least ? weapon : best;
        least = int_min(least, ticks);
    }
    return best == player->carry.weapon ? 0 : best + 1;
}

/* As far as most of a spread still hits. */
static fixed best_range(const struct world *world, const struct player *player)
{
    const struct weapon_tuning *gun = &world->tuning->weapons[player->carry.weapon];
    int64_t tight = (int64_t)world->tuning->player.radius * FIXED_ONE /
                    int_max(angle_sine((angle)gun->spread), FIXED_ONE / 64);
    return int_min((fixed)tight, int_min(gun->reach * 2 / 3, LONGEST_RANGE));
}

static void begin_phase(struct duel *duel, const struct talent *talent, int now)
{
    struct random *random = &duel->random;
    int side = duel->side ? -duel->side : 2 * random_between(random, 0, 1) - 1;
    duel->phase_until = now + random_between(random, SHORTEST_PHASE, LONGEST_PHASE);
    duel->side = random_chance(random, talent->strafe_percent) ? side : 0;
    duel->wobble = random_between(random, -talent->wobble, talent->wobble);
    duel->shooting = random_chance(random, talent->trigger_percent);
    duel->lobbing = talent->seasoned && random_chance(random, LOB_PERCENT);
}

static struct point footwork(struct duel *duel, const struct bot_moment *now, struct point foe,
                             struct point route_way)
{
    struct point here = now->stance.position, ahead = point_toward(here, foe, FIXED_ONE);
    struct point way = {0, 0}, back = point_subtract(way, ahead);
    fixed range = best_range(now->world, now->player);
    if (!point_within(here, foe, range * 3 / 2))
        way = clearance_has_room(now->world, now->player, here, ahead) ? ahead : route_way;
    else if (point_within(here, foe, range / 2) && duel->side &&
             clearance_has_room(now->world, now->player, here, back))
        way = back;
    for (int tries = 0; tries < 2 && duel->side; tries++, duel->side = -duel->side) {
        struct point sum = point_add(way, point_right(ahead, duel->side));
        struct point slant = point_toward((struct point){0, 0}, sum, FIXED_ONE);
        if (clearance_has_room(now->world, now->player, here, slant))
            return slant;
    }
    return way;
}

struct intent duel_intent(struct duel *duel, const struct bot_moment *now,
                          const struct contact *foe, struct intent walking, bool leaving)
{
    const struct world *world = now->world;
    if (world->ticks >= duel->phase_until)
        begin_phase(duel, now->talent, world->ticks);
    struct point here = now->stance.position;
    struct point place = contact_position(foe, now->talent, world->ticks);
    fixed distance = point_distance(here, place);
    int unsettled = int_max(SETTLING_TICKS - (world->ticks - foe->noticed_at), 0);
    bool in_sight = contact_is_in_sight(foe, world->ticks);
    bool in_reach = distance < world->tuning->weapons[now->player->carry.weapon].reach;
    return (struct intent){
        .look = (angle)(point_bearing(here, place) +
                        duel->wobble * (SETTLING_TICKS + unsettled) / SETTLING_TICKS),
        .way = leaving || !in_sight ? walking.way : footwork(duel, now, place, walking.way),
        .target = in_sight && in_reach && duel->shooting && !foe->shielded
                      ? entity_of_seat(foe->seat)
                      : NOBODY,
        .slack = arms_slack(world, distance, world->tuning->player.radius, true),
        .weapon = duel_weapon(world, now->player, distance),
        .grenade = duel->lobbing && (leaving || !in_sight) && distance > NEAREST_LOB &&
                   distance < FARTHEST_LOB,
        .fighting = true,
    };
}
