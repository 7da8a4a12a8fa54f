#include "bot/fight.h"

#include <stdlib.h>

#include "bot/arms.h"
#include "bot/clearance.h"
#include "game/actor.h"
#include "game/aim.h"
#include "game/flame.h"
#include "game/power.h"
#include "game/weapon.h"

enum {
    LOOK_TICKS = 6,
    MEMORY_TICKS = TICKS_PER_SECOND * 3 / 4,
    STALEMATE_TICKS = 6 * TICKS_PER_SECOND, /* with no hit; then it walks on for a while */
    TRUCE_TICKS = 2 * TICKS_PER_SECOND,
    SIGHT = 20 * FIXED_ONE,
    CLOSE_RANGE = FIXED_ONE * 5 / 2,
    DODGE_MARGIN = FIXED_ONE / 4,
};

void fight_start(struct fight *fight, const struct world *world, bool wary)
{
    *fight = (struct fight){.wary = wary,
                            .foe = NO_ACTOR,
                            .looked_at = world->ticks,
                            .hit_at = world->ticks,
                            .side = 1,
                            .weapon = WEAPON_PISTOL};
}

static bool is_on_screen(const struct player *player, struct point position)
{
    return abs(angle_difference(player->facing, point_bearing(player->position, position))) <=
           BOT_HALF_VIEW;
}

static bool is_noticed(const struct fight *fight, const struct world *world,
                       const struct player *player, int index, int quarry)
{
    const struct actor *actor = &world->actors[index];
    bool awake = actor->mind.state != STATE_IDLE;
    if (index == fight->foe || index == quarry)
        return true;
    if (!actor_is_hostile(actor))
        return actor->kind == KIND_SCAVENGER &&
               point_within(player->position, actor->position, FIXED_ONE);
    return (fight->wary && awake) || is_on_screen(player, actor->position);
}

/* The less, the more pressing. */
static fixed priority(const struct fight *fight, const struct world *world,
                      const struct player *player, int index)
{
    const struct actor *actor = &world->actors[index];
    fixed distance = point_distance(player->position, actor->position);
    if (!actor_is_hostile(actor))
        return distance + SIGHT;
    if (kind_is_boss(actor->kind) || actor->kind == KIND_HEAVY)
        distance = 2 * distance + FIXED_ONE;
    return index == fight->foe ? distance / 3 : distance;
}

static int ticks_to_kill(const struct world *world, const struct player *player, int weapon,
                         const struct actor *foe)
{
    const struct weapon_tuning *gun = &world->tuning->weapons[weapon];
    const struct body_tuning *body = &world->tuning->bodies[foe->kind];
    struct victim victim = {.distance = point_distance(player->position, foe->position),
                            .radius = body->radius,
                            .health = foe->health,
                            .armour = body->armour};
    return victim.distance > gun->reach && gun->cone == 0
               ? INT32_MAX - 1
               : arms_ticks_to_kill(world, player, weapon, victim);
}

/* How many enemies a flame thrown at `foe` would burn; none if it would light a barrel. */
static int count_burnt(const struct world *world, const struct player *player,
                       const struct weapon_tuning *gun, const struct actor *foe)
{
    angle aim = point_bearing(player->position, foe->position);
    int burnt = 0;
    for (const struct actor *actor = world->actors; actor < world->actors + world->mortal_count;
         actor++) {
        if (!actor_is_alive(actor) || !flame_touches(world, player, gun, aim, actor))
            continue;
        if (actor->kind == KIND_BARREL)
            return 0;
        burnt++;
    }
    return burnt;
}

/* In ticks for each kill. */
static int cost_of(const struct world *world, const struct player *player, int weapon,
                   const struct actor *foe)
{
    const struct weapon_tuning *gun = &world->tuning->weapons[weapon];
    if (weapon_traits[weapon].melee || !weapon_is_loaded(world, player, weapon))
        return INT32_MAX;
    int victims = gun->cone > 0 ? count_burnt(world, player, gun, foe) : 1;
    return victims > 0 ? ticks_to_kill(world, player, weapon, foe) / victims : INT32_MAX;
}

static int best_gun(const struct world *world, const struct player *player, const struct actor *foe)
{
    if (actor_plating(world, foe) > 0)
        return WEAPON_PISTOL;
    int best = WEAPON_PISTOL, least = INT32_MAX;
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        int ticks = cost_of(world, player, weapon, foe);
        if (ticks < least) {
            best = weapon;
            least = ticks;
        }
    }
    return best;
}

static void look_round(struct fight *fight, const struct world *world, const struct player *player,
                       int quarry)
{
    struct point eye = player->position;
    int best = NO_ACTOR;
    fixed least = INT32_MAX;
    for (int index = 0; index < world->mortal_count; index++) {
        const struct actor *actor = &world->actors[index];
        if (!actor_is_alive(actor) || (!kind_is_enemy(actor->kind) && index != quarry) ||
            !point_within(eye, actor->position, SIGHT) ||
            !world_sight(world, eye, actor->position) ||
            !is_noticed(fight, world, player, index, quarry) ||
            priority(fight, world, player, index) >= least)
            continue;
        best = index;
        least = priority(fight, world, player, index);
    }
    if (best != NO_ACTOR) {
        fight->foe = best;
        fight->seen_at = world->ticks;
        fight->weapon = best_gun(world, player, &world->actors[best]);
        fight->clear =
            aim_is_clear(world, player, best, world->tuning->weapons[fight->weapon].reach);
    } else if (world->ticks - fight->seen_at > MEMORY_TICKS) {
        fight->foe = NO_ACTOR;
    }
}

/* The screen shows where a wound came from. */
static void turn_on_attacker(struct fight *fight, const struct world *world,
                             const struct player *player, struct point source)
{
    int attacker = world->occupants[world_tile_at(world, source)].walker;
    if (attacker != NO_ACTOR &&
        (fight->foe == NO_ACTOR ||
         priority(fight, world, player, attacker) < priority(fight, world, player, fight->foe))) {
        fight->foe = attacker;
        fight->seen_at = world->ticks;
    }
}

void fight_watch(struct fight *fight, const struct world *world, const struct player *player,
                 int quarry)
{
    for (int i = 0; i < world->event_count; i++) {
        const struct event *event = &world->events[i];
        if (event->type == EVENT_ACTOR_HURT && event->source == player_entity(world, player))
            fight->hit_at = world->ticks;
        else if (event->type == EVENT_PLAYER_HURT && event->target == player_entity(world, player))
            turn_on_attacker(fight, world, player, event->position);
    }
    if (world->ticks - fight->looked_at >= LOOK_TICKS) {
        fight->looked_at = world->ticks;
        look_round(fight, world, player, quarry);
    }
    if (fight->foe != NO_ACTOR && !actor_is_alive(&world->actors[fight->foe]))
        fight->foe = NO_ACTOR;
}

/* The way out of the path of the nearest missile that would hit; false if none would. */
static bool dodge(const struct fight *fight, const struct world *world, const struct player *player,
                  struct point position, struct point *way)
{
    fixed nearest = INT32_MAX, danger = world->tuning->player.radius + DODGE_MARGIN;
    for (int index = world->placed_count; index < world->actor_count; index++) {
        const struct actor *missile = &world->actors[index];
        if (!kind_is_missile(missile->kind) || kind_traits[missile->kind].debris)
            continue;
        struct point heading = angle_heading(missile->facing);
        struct point offset = point_subtract(position, missile->position);
        fixed along = point_along(offset, heading), across = point_across(offset, heading);
        if (along < 0 || along >= nearest || abs(across) > danger ||
            !(fight->wary || is_on_screen(player, missile->position)) ||
            !world_sight(world, player->position, missile->position))
            continue;
        nearest = along;
        int side = abs(across) < DODGE_MARGIN / 2 ? -fight->side : across < 0 ? -1 : 1;
        *way = point_right(
            heading,
            clearance_has_room(world, player, position, point_right(heading, side)) ? side : -side);
    }
    return nearest != INT32_MAX;
}

/* And for long enough to step out of the way afterwards. */
static bool is_immune(const struct world *world, const struct player *player)
{
    return player->power_ticks[POWER_SHIELD] > world->tuning->powers[POWER_SHIELD].warning_ticks &&
           powers_taken(world, player, 100) == 0;
}

static struct point footwork(struct fight *fight, const struct world *world,
                             const struct player *player, struct point position,
                             struct intent walking)
{
    const struct actor *foe = &world->actors[fight->foe];
    struct point ahead = point_toward(position, foe->position, FIXED_ONE), way = {0, 0};
    struct point back = {-ahead.x, -ahead.y};
    bool close = point_within(position, foe->position, CLOSE_RANGE);
    if (is_immune(world, player) && !close)
        return walking.way;
    if (dodge(fight, world, player, position, &way))
        return way;
    if (close && (actor_is_hostile(foe) || foe->kind == KIND_BARREL) &&
        clearance_has_room(world, player, position, back))
        return back;
    if (!fight->clear && !close)
        return walking.way;
    if (foe->mind.state != STATE_ATTACK || !actor_is_hostile(foe) || actor_special(world, foe))
        return way;
    if (!clearance_has_room(world, player, position, point_right(ahead, fight->side)))
        fight->side = -fight->side;
    return point_right(ahead, fight->side);
}

struct intent fight_intent(struct fight *fight, const struct world *world,
                           const struct player *player, struct stance stance, struct intent walking)
{
    int fruitless = world->ticks - fight->hit_at;
    walking.target = NO_ACTOR;
    if (fight->foe == NO_ACTOR || fruitless > STALEMATE_TICKS) {
        if (fruitless < STALEMATE_TICKS || fruitless > STALEMATE_TICKS + TRUCE_TICKS)
            fight->hit_at = world->ticks;
        if (fight->wary)
            dodge(fight, world, player, stance.position, &walking.way);
        return walking;
    }
    const struct actor *foe = &world->actors[fight->foe];
    angle bearing = point_bearing(stance.position, foe->position);
    bool in_sight = world->ticks - fight->seen_at <= LOOK_TICKS;
    return (struct intent){
        .look = bearing,
        .way = footwork(fight, world, player, stance.position, walking),
        .target = in_sight ? fight->foe : NO_ACTOR,
        .slack = arms_slack(world, point_distance(stance.position, foe->position),
                            actor_radius(world, foe), foe->kind != KIND_BARREL),
        .weapon = fight->weapon == player->carry.weapon ? 0 : fight->weapon + 1,
        .fighting = true,
    };
}
