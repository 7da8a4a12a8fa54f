#include "game/special.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/beam.h"
#include "game/charge.h"
#include "game/debris.h"
#include "game/ground.h"
#include "game/player.h"

enum {
    TURN = 4 * ANGLE_QUARTER,
    RING_MARKS = 8,
    RING_RADIUS = FIXED_ONE * 4 / 5,
    WAVE_PIECES_A_TILE = 6, /* of its range: they leave no gap at its end */
};

typedef void special_step(struct world *, struct actor *, const struct special_tuning *);

static void mark(struct world *world, const struct actor *actor,
                 const struct special_tuning *special, struct point place)
{
    struct actor *debris = debris_lay(world, actor, KIND_MARK, place, special->wind_up_ticks);
    if (debris)
        debris->flight.damage = special->damage;
}

static bool is_in_range(const struct actor *actor, const struct special_tuning *special,
                        const struct player *player)
{
    return player_is_present(player) &&
           point_within(actor->position, player->position, special->range);
}

static void mark_players(struct world *world, struct actor *actor,
                         const struct special_tuning *special)
{
    for (const struct player *player = world->players;
         player < world->players + world->player_count; player++) {
        if (!is_in_range(actor, special, player))
            continue;
        mark(world, actor, special, player->position);
        for (int i = 0; i < RING_MARKS; i++) {
            struct point out = angle_heading((angle)(i * TURN / RING_MARKS));
            mark(world, actor, special, point_add(player->position, point_scale(out, RING_RADIUS)));
        }
    }
}

static void send_wave(struct world *world, struct actor *actor,
                      const struct special_tuning *special)
{
    int pieces = WAVE_PIECES_A_TILE * fixed_floor(special->range);
    for (int i = 0; i < pieces; i++) {
        struct actor *piece = debris_lay(world, actor, special->debris, actor->position,
                                         special->range / special->speed);
        if (!piece)
            return;
        piece->flight.damage = special->damage;
        piece->flight.velocity =
            point_scale(angle_heading((angle)(i * TURN / pieces)), special->speed);
    }
}

/* Shows where the glare fell: on the player, or on what hid them. */
static void scorch(struct world *world, const struct actor *actor,
                   const struct special_tuning *special, struct point toward)
{
    struct shot shot = {.from = actor->position,
                        .heading = point_toward(actor->position, toward, FIXED_ONE),
                        .height = actor->height + EYE_LEVEL,
                        .length = point_distance(actor->position, toward),
                        .shooter = actor_index(world, actor)};
    fixed length = beam_shoot(world, &shot).distance;
    for (fixed along = FIXED_ONE; along < length; along += FIXED_HALF)
        debris_lay(world, actor, special->debris,
                   point_add(shot.from, point_scale(shot.heading, along)), 2 * DEBRIS_BURST_TICKS);
}

static void glare(struct world *world, struct actor *actor, const struct special_tuning *special)
{
    for (struct player *player = world->players; player < world->players + world->player_count;
         player++) {
        if (!is_in_range(actor, special, player))
            continue;
        scorch(world, actor, special, player->position);
        if (world_sight(world, actor->position, player->position))
            debris_hurt(world, player, special->damage, actor_index(world, actor));
    }
}

/* Either may be NULL. */
static const struct {
    special_step *warn, *deliver;
} forms[FORM_COUNT] = {
    [FORM_CHARGE] = {.warn = charge_mark},
    [FORM_WAVE] = {.deliver = send_wave},
    [FORM_MARKS] = {.warn = mark_players},
    [FORM_GLARE] = {.deliver = glare},
};

bool special_suits(const struct world *world, const struct actor *actor, enum special which)
{
    const struct special_tuning *special = &world->tuning->specials[which];
    struct point foe = entity_position(world, actor->mind.foe);
    if (!actor->mind.sees || !point_within(actor->position, foe, special->range))
        return false;
    if (special->form == FORM_CHARGE)
        return charge_is_clear(world, actor, foe);
    return special->form != FORM_WAVE ||
           abs(ground_under(world, foe) - actor->height) < STEP_HEIGHT;
}

static void wind_up(struct world *world, struct actor *actor, const struct special_tuning *special)
{
    actor_pose(actor, POSE_WIND_UP);
    actor->facing = point_bearing(actor->position, entity_position(world, actor->mind.foe));
    actor_emit(world, actor, EVENT_SPECIAL_WIND_UP)->amount = special->form;
    if (forms[special->form].warn)
        forms[special->form].warn(world, actor, special);
}

void special_begin(struct world *world, struct actor *actor)
{
    const struct special_tuning *special = &world->tuning->specials[actor->mind.special];
    actor_enter(actor, STATE_ATTACK);
    actor->mind.shots_left = special->repeats;
    wind_up(world, actor, special);
}

static void deliver(struct world *world, struct actor *actor, const struct special_tuning *special)
{
    actor_pose(actor, special->form == FORM_CHARGE ? POSE_WALK : POSE_ATTACK);
    actor->mind.shots_left--;
    actor_emit(world, actor, EVENT_SPECIAL_ATTACK)->amount = special->form;
    if (forms[special->form].deliver)
        forms[special->form].deliver(world, actor, special);
}

static void finish(struct world *world, struct actor *actor, int pause_ticks)
{
    actor_enter(actor, STATE_CHASE);
    actor_pose(actor, POSE_STAND);
    actor->mind.cooldown_ticks = pause_ticks + actor_cooldown_ticks(world, actor);
}

static void follow_through(struct world *world, struct actor *actor,
                           const struct special_tuning *special)
{
    if (actor->mind.shots_left > 0 && special_suits(world, actor, actor->mind.special)) {
        wind_up(world, actor, special);
    } else if (special->open_ticks > 0) {
        actor_pose(actor, POSE_REST);
        actor_emit(world, actor, EVENT_ENEMY_OPEN);
    } else {
        finish(world, actor, 0);
    }
}

/* Only a crash leaves it open. */
static void run(struct world *world, struct actor *actor, const struct special_tuning *special)
{
    enum charge_result result = charge_tick(world, actor, special);
    if (result == CHARGE_CRASHED) {
        world_emit(world, EVENT_EXPLOSION, actor_index(world, actor), actor->position);
        actor_pose(actor, POSE_ATTACK);
    } else if (result == CHARGE_SPENT) {
        finish(world, actor, special->recover_ticks);
    }
}

void special_tick(struct world *world, struct actor *actor)
{
    const struct special_tuning *special = actor_special(world, actor);
    if (actor->pose == POSE_WALK)
        run(world, actor, special);
    else if (actor->pose == POSE_WIND_UP && actor->pose_ticks >= special->wind_up_ticks)
        deliver(world, actor, special);
    else if (actor->pose == POSE_ATTACK && actor->pose_ticks >= special->recover_ticks)
        follow_through(world, actor, special);
    else if (actor->pose == POSE_REST && actor->pose_ticks >= special->open_ticks)
        finish(world, actor, 0);
}
