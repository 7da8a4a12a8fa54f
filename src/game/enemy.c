#include "game/enemy.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/attack.h"
#include "game/door.h"
#include "game/foe.h"
#include "game/special.h"
#include "game/walk.h"

/* Each looks up once in this many ticks, and they take turns. */
enum { GLANCE_TICKS = 8 };

void enemy_flinch(struct actor *actor)
{
    if (actor->mind.state == STATE_ATTACK)
        actor_enter(actor, STATE_CHASE);
    actor_pose(actor, POSE_FLINCH);
}

/* Goes to the last known place, looks round, and gives up. */
static void search(struct world *world, struct actor *actor)
{
    const struct enemy_tuning *tuning = &world->tuning->enemies;
    struct mind *mind = &actor->mind;
    if (mind->pause_ticks == 0 && mind->lost_ticks < tuning->search_ticks &&
        walk_toward(world, actor, mind->goal) == WALK_GOING)
        return;
    actor_pose(actor, POSE_STAND);
    actor->facing = (angle)(actor->facing + 4 * ANGLE_QUARTER / tuning->look_ticks);
    if (++mind->pause_ticks >= tuning->look_ticks ||
        tile_slides(&world->level->tiles[mind->from])) {
        actor_enter(actor, STATE_IDLE);
        mind->goal = actor->position;
        mind->pause_ticks = 0;
    }
}

static void alert(struct world *world, struct actor *actor)
{
    const struct enemy_tuning *tuning = &world->tuning->enemies;
    if (actor->mind.state_ticks < tuning->reaction_ticks) {
        int turn =
            angle_difference(actor->facing, point_bearing(actor->position, actor->mind.goal));
        actor->facing = (angle)(actor->facing + int_clamp(turn, -tuning->turn, tuning->turn));
        actor_pose(actor, POSE_STAND);
    } else if (actor->mind.sees) {
        actor_enter(actor, STATE_CHASE);
    } else if (!walk_continue(world, actor, actor_tactics(world, actor)->speed)) {
        search(world, actor);
    }
}

/* Steps `eighths` of a turn off the line to its foe, to whichever side is free. */
static bool veer(struct world *world, struct actor *actor, int eighths)
{
    int toward = (point_bearing(actor->position, actor->mind.goal) + ANGLE_QUARTER / 4) /
                 (ANGLE_QUARTER / 2);
    int turn = random_chance(&world->wandering, 50) ? eighths : PATH_DIRECTIONS - eighths;
    return walk_aside(world, actor, (toward + turn) % PATH_DIRECTIONS) ||
           walk_aside(world, actor, (toward + PATH_DIRECTIONS - turn) % PATH_DIRECTIONS);
}

static bool is_in_doorway(const struct world *world, const struct actor *actor)
{
    return tile_slides(&world->level->tiles[actor->mind.from]) ||
           tile_slides(&world->level->tiles[actor->mind.to]);
}

static bool bars_a_door(const struct world *world, const struct actor *actor)
{
    for (int direction = 0; direction < PATH_DIRECTIONS; direction += 2)
        if (world->level->tiles[actor->mind.from + world->search.offsets[direction]].kind ==
            TILE_DOOR)
            return true;
    return is_in_doorway(world, actor);
}

static bool step_out(struct world *world, struct actor *actor)
{
    for (int direction = 0; direction < PATH_DIRECTIONS; direction += 2)
        if (walk_aside(world, actor, direction))
            return true;
    return false;
}

/* With its foe in sight, it keeps to the distance that suits it. */
static void keep_range(struct world *world, struct actor *actor)
{
    const struct tactics *tactics = actor_tactics(world, actor);
    struct mind *mind = &actor->mind;
    if (point_within(actor->position, mind->goal, tactics->near) &&
        (veer(world, actor, 4) || veer(world, actor, 3)))
        return;
    bool brawling = entity_is_actor(mind->foe) && rules_have(world->rules, RULE_BRAWLS_CLEAR_DOORS);
    if (brawling && is_in_doorway(world, actor) && actor->pose == POSE_STAND &&
        mind->blocked_ticks > 0 && step_out(world, actor))
        return;
    bool content = mind->clear_shot && !bars_a_door(world, actor) &&
                   point_within(actor->position, mind->goal, tactics->far);
    if (mind->blocked_ticks == 0 && !is_in_doorway(world, actor) &&
        random_chance(&world->wandering, tactics->sidestep_percent) &&
        veer(world, actor, content ? 2 : 1))
        return;
    if (!content && walk_toward(world, actor, mind->goal) == WALK_GOING)
        return;
    if (bars_a_door(world, actor) && veer(world, actor, 2))
        return;
    actor_pose(actor, POSE_STAND);
    mind->hold_ticks = world->tuning->enemies.patience_ticks;
}

/* It clears a doorway before it stops to shoot, unless it cannot. */
static bool may_attack(const struct world *world, const struct actor *actor)
{
    const struct mind *mind = &actor->mind;
    return mind->clear_shot && mind->cooldown_ticks == 0 &&
           (!is_in_doorway(world, actor) || actor->pose == POSE_STAND ||
            actor_tactics(world, actor)->missile == KIND_NONE);
}

/* The next on its rota that suits, or SPECIAL_NONE. */
static enum special choose_attack(const struct world *world, struct actor *actor)
{
    if (!actor_has_rota(world, actor))
        return may_attack(world, actor) ? SPECIAL_USUAL : SPECIAL_NONE;
    for (int tried = 0; tried < ROTA_LIMIT && actor->mind.cooldown_ticks == 0; tried++) {
        enum special next = actor_tactics(world, actor)->rota[actor->mind.rota_place];
        actor->mind.rota_place = (uint8_t)((actor->mind.rota_place + 1) % ROTA_LIMIT);
        if (next == SPECIAL_USUAL ? may_attack(world, actor)
                                  : next != SPECIAL_NONE && special_suits(world, actor, next))
            return next;
    }
    return SPECIAL_NONE;
}

static void chase(struct world *world, struct actor *actor)
{
    struct mind *mind = &actor->mind;
    mind->special = (uint8_t)choose_attack(world, actor);
    if (mind->special != SPECIAL_NONE) {
        (mind->special == SPECIAL_USUAL ? attack_begin : special_begin)(world, actor);
        return;
    }
    if (!walk_continue(world, actor, actor_tactics(world, actor)->speed) && mind->hold_ticks == 0) {
        if (mind->sees)
            keep_range(world, actor);
        else
            search(world, actor);
    }
    if (mind->sees && mind->state == STATE_CHASE)
        actor->facing = point_bearing(actor->position, mind->goal);
}

void enemy_tick(struct world *world, struct actor *actor)
{
    struct mind *mind = &actor->mind;
    mind->lost_ticks = count_up(mind->lost_ticks);
    mind->cooldown_ticks = count_down(mind->cooldown_ticks);
    mind->grudge_ticks = count_down(mind->grudge_ticks);
    mind->hold_ticks = count_down(mind->hold_ticks);
    if ((world->ticks + actor_index(world, actor)) % GLANCE_TICKS == 0)
        enemy_glance(world, actor);
    if (actor->pose == POSE_FLINCH) {
        if (actor->pose_ticks < world->tuning->enemies.flinch_ticks)
            return;
        actor_pose(actor, POSE_STAND);
    }
    if (mind->state == STATE_IDLE)
        walk_patrol(world, actor, actor_tactics(world, actor)->speed);
    else if (mind->state == STATE_ALERT)
        alert(world, actor);
    else if (mind->state == STATE_CHASE)
        chase(world, actor);
    else if (actor_special(world, actor))
        special_tick(world, actor);
    else
        attack_tick(world, actor);
}
