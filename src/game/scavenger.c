#include "game/scavenger.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/door.h"
#include "game/pickup.h"
#include "game/walk.h"

enum { FORAGE_TICKS = 45, NEARNESS_SCALE = 100, RIVAL_SCALE = 10 };

/* The tiles within a distance of a point, as far as the level goes. */
struct tile_range {
    int left, top, right, bottom;
};

static struct tile_range tiles_round(const struct world *world, struct point middle, fixed range)
{
    return (struct tile_range){int_max(fixed_floor(middle.x - range), 0),
                               int_max(fixed_floor(middle.y - range), 0),
                               int_min(fixed_floor(middle.x + range), world->level->width - 1),
                               int_min(fixed_floor(middle.y + range), world->level->height - 1)};
}

static int count_rivals(const struct world *world, const struct actor *scavenger,
                        struct point place)
{
    fixed range = world->tuning->scavenger.rival_range;
    struct tile_range tiles = tiles_round(world, place, range + FIXED_ONE);
    int rivals = 0;
    for (int y = tiles.top; y <= tiles.bottom; y++)
        for (int x = tiles.left; x <= tiles.right; x++) {
            int tile = y * world->level->width + x;
            if (world->occupants[tile].walker == NO_ACTOR)
                continue;
            const struct actor *other = &world->actors[world->occupants[tile].walker];
            rivals += other->kind == KIND_SCAVENGER && other != scavenger &&
                      other->mind.to == tile && point_within(other->position, place, range);
        }
    return rivals;
}

fixed scavenger_interest(const struct world *world, const struct actor *scavenger,
                         const struct actor *pickup)
{
    const struct scavenger_tuning *tuning = &world->tuning->scavenger;
    fixed distance = point_distance(scavenger->position, pickup->position);
    fixed nearness =
        (fixed)((int64_t)NEARNESS_SCALE * FIXED_ONE * FIXED_ONE / (distance + FIXED_ONE));
    int fresh_ticks = int_max(tuning->stale_ticks - (world->ticks - pickup->mind.appeared), 0);
    fixed freshness = (fixed)((int64_t)tuning->freshness * fresh_ticks / tuning->stale_ticks);
    int room = RIVAL_SCALE - count_rivals(world, scavenger, pickup->position);
    return fixed_multiply(tuning->nearness_weight, nearness) +
           fixed_multiply(tuning->freshness_weight, freshness) + tuning->rivals_weight * room;
}

fixed scavenger_fatigue(const struct world *world, const struct actor *scavenger)
{
    const struct scavenger_tuning *tuning = &world->tuning->scavenger;
    angle phase = (angle)((int64_t)world->ticks * 4 * ANGLE_QUARTER / tuning->fatigue_ticks);
    fixed wave = (FIXED_ONE + angle_sine(phase)) / 2;
    fixed strain = fixed_multiply(FIXED_ONE - tuning->fatigue_base, scavenger->mind.strain);
    return fixed_multiply(wave, tuning->fatigue_base + strain);
}

/* Keys stay put, and so does whatever else the way through the level depends on. */
static bool is_loose(const struct world *world, const struct actor *pickup)
{
    return kind_is_pickup(pickup->kind) && !kind_is_key(pickup->kind) && !pickup->mind.channel &&
           pickup->mind.shunned <= world->ticks;
}

/* On each tile only the top of the heap is weighed: it is the freshest. */
static int best_prize(const struct world *world, const struct actor *scavenger)
{
    fixed range = world->tuning->scavenger.range;
    struct tile_range tiles = tiles_round(world, scavenger->position, range);
    int best = NO_ACTOR;
    fixed best_interest = INT32_MIN;
    for (int y = tiles.top; y <= tiles.bottom; y++)
        for (int x = tiles.left; x <= tiles.right; x++) {
            int index = world->occupants[y * world->level->width + x].pickup;
            while (index != NO_ACTOR && !is_loose(world, &world->actors[index]))
                index = world->actors[index].mind.next;
            if (index == NO_ACTOR ||
                !point_within(scavenger->position, world->actors[index].position, range))
                continue;
            fixed interest = scavenger_interest(world, scavenger, &world->actors[index]);
            if (interest > best_interest) {
                best = index;
                best_interest = interest;
            }
        }
    return best;
}

static int nearest_nest(const struct world *world, struct point position)
{
    int nearest = NO_ACTOR;
    fixed least = INT32_MAX;
    for (int index = 0; index < world->mortal_count; index++) {
        const struct actor *nest = &world->actors[index];
        if (nest->kind == KIND_NEST && actor_is_alive(nest) &&
            point_within(position, nest->position, least)) {
            nearest = index;
            least = point_distance(position, nest->position);
        }
    }
    return nearest;
}

void scavenger_spill(struct world *world, struct actor *holder)
{
    for (int index = world->mortal_count; index < world->actor_count; index++) {
        struct actor *pickup = &world->actors[index];
        if (pickup->load == KIND_NONE || pickup->mind.home != actor_index(world, holder))
            continue;
        pickup->kind = pickup->load;
        pickup->load = KIND_NONE;
        pickup->position = pickup_scatter(world, holder->position);
        pickup_lay(world, pickup);
    }
    holder->load = KIND_NONE;
}

void scavenger_start(const struct world *world, struct actor *scavenger)
{
    scavenger->mind.home = nearest_nest(world, scavenger->position);
}

/* Whether it has a nest to go to. Once it has none, it never will. */
static bool find_home(const struct world *world, struct actor *scavenger)
{
    struct mind *mind = &scavenger->mind;
    if (mind->home != NO_ACTOR && !actor_is_alive(&world->actors[mind->home]))
        mind->home = nearest_nest(world, scavenger->position);
    return mind->home != NO_ACTOR;
}

static void go_idle(struct actor *scavenger)
{
    actor_enter(scavenger, STATE_IDLE);
    scavenger->mind.goal = scavenger->position;
    scavenger->mind.pause_ticks = 0;
}

static bool sees_a_player(const struct world *world, const struct actor *scavenger)
{
    for (int seat = 0; seat < world->player_count; seat++) {
        const struct player *player = &world->players[seat];
        if (player_is_present(player) && world_sight(world, scavenger->position, player->position))
            return true;
    }
    return false;
}

static void forage(struct world *world, struct actor *scavenger)
{
    struct mind *mind = &scavenger->mind;
    if (mind->ambush && sees_a_player(world, scavenger))
        mind->ambush = false;
    if (mind->ambush || !find_home(world, scavenger))
        return;
    mind->prize = best_prize(world, scavenger);
    if (mind->prize != NO_ACTOR)
        actor_enter(scavenger, STATE_WALKING);
}

static void fetch(struct world *world, struct actor *scavenger)
{
    struct actor *prize = &world->actors[scavenger->mind.prize];
    if (!is_loose(world, prize)) {
        go_idle(scavenger);
        return;
    }
    enum walk_result walk = walk_toward(world, scavenger, prize->position);
    if (walk == WALK_NO_WAY) {
        prize->mind.shunned = world->ticks + world->tuning->scavenger.shun_ticks;
    } else if (walk == WALK_ARRIVED) {
        world_emit(world, EVENT_STOLEN, actor_index(world, scavenger), prize->position)->kind =
            prize->kind;
        pickup_lift(world, prize);
        scavenger->load = prize->load = prize->kind;
        prize->kind = KIND_NONE;
        prize->mind.home = actor_index(world, scavenger);
        actor_enter(scavenger, STATE_CARRYING);
    }
}

static void haul(struct world *world, struct actor *scavenger)
{
    struct mind *mind = &scavenger->mind;
    struct actor *prize = &world->actors[mind->prize];
    enum walk_result walk = WALK_NO_WAY;
    if (find_home(world, scavenger))
        walk = walk_toward(world, scavenger, world->actors[mind->home].position);
    if (walk == WALK_GOING)
        return;
    if (walk == WALK_ARRIVED) {
        prize->mind.home = mind->home;
        scavenger->load = KIND_NONE;
    } else {
        prize->mind.shunned = world->ticks + world->tuning->scavenger.shun_ticks;
        scavenger_spill(world, scavenger);
    }
    go_idle(scavenger);
}

static void rest(const struct world *world, struct actor *scavenger)
{
    actor_pose(scavenger, POSE_REST);
    if (scavenger_fatigue(world, scavenger) >= world->tuning->scavenger.rested)
        return;
    go_idle(scavenger);
    if (scavenger->load != KIND_NONE)
        actor_enter(scavenger, STATE_CARRYING);
}

static void update_strain(const struct scavenger_tuning *tuning, struct mind *mind)
{
    if (mind->state == STATE_CARRYING)
        mind->strain = int_min(mind->strain + FIXED_ONE / tuning->strain_ticks, FIXED_ONE);
    else if (mind->state == STATE_RESTING)
        mind->strain = int_max(mind->strain - FIXED_ONE / tuning->recovery_ticks, 0);
}

void scavenger_tick(struct world *world, struct actor *scavenger)
{
    const struct scavenger_tuning *tuning = &world->tuning->scavenger;
    struct mind *mind = &scavenger->mind;
    int pace = scavenger->load == KIND_NONE ? 100 : tuning->carrying_percent;
    update_strain(tuning, mind);
    if (mind->state == STATE_IDLE &&
        (world->ticks + actor_index(world, scavenger)) % FORAGE_TICKS == 0)
        forage(world, scavenger);
    if (mind->state != STATE_IDLE &&
        walk_continue(world, scavenger, percent_of(tuning->speed, pace)))
        return;
    if (mind->state == STATE_RESTING)
        rest(world, scavenger);
    else if (!mind->stepping && !tile_slides(&world->level->tiles[mind->from]) &&
             scavenger_fatigue(world, scavenger) > tuning->tired)
        actor_enter(scavenger, STATE_RESTING);
    else if (mind->state == STATE_WALKING)
        fetch(world, scavenger);
    else if (mind->state == STATE_CARRYING)
        haul(world, scavenger);
    else
        walk_patrol(world, scavenger, tuning->speed);
}
