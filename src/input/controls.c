#include "input/controls.h"

#include "base/memory.h"
#include "base/util.h"
#include "input/held.h"
#include "input/push.h"

enum axis { AXIS_FORWARD, AXIS_STRAFE, AXIS_TURN, AXIS_COUNT };

enum { TAP_DISTANCE = FIXED_ONE * 2 / 3, TAP_ANGLE = ANGLE_QUARTER * 6 / 90 };

/* A turn gathers speed in a few steps, which a journal stores in a few bytes. */
enum { TURN_STEPS = 4 };
#define TURN_STEP_TIME (110 * MILLISECOND)

/* A gun that fired on for as long as the player steered would empty itself. */
#define FIRE_CARRY_LIMIT (3 * SECOND)

static const struct {
    enum action negative, positive;
    struct push_style style;
    int doubt_percent; /* of full speed, at PACE_DOUBT */
} axes[AXIS_COUNT] = {
    /* A walk starts evenly. A dodge and an aim must show at once, and are more often taps. */
    [AXIS_FORWARD] = {ACTION_BACK, ACTION_FORWARD, {.rush_percent = 0, .taps_to_run = 2}, 60},
    [AXIS_STRAFE] = {ACTION_STRAFE_LEFT, ACTION_STRAFE_RIGHT, {40, 2}, 30},
    [AXIS_TURN] = {ACTION_TURN_LEFT, ACTION_TURN_RIGHT, {50, 3}, 0},
};

struct trigger {
    microseconds heard; /* the fire key's last beat */
    microseconds until;
    bool tapped; /* that beat was no repeat, so the gun stops before it can fire twice */
};

/* All that controls_release lets go of. */
struct grip {
    struct held held;
    struct push pushes[AXIS_COUNT];
    int latched[AXIS_COUNT]; /* the cruise scheme's directions */
    struct trigger trigger;
    uint32_t due;    /* bits of enum action: presses that are still to act */
    uint32_t unsure; /* the same, for a press that a repeat may yet disprove */
    microseconds unsure_until;
};

struct controls {
    struct rhythm rhythm;
    struct grip grip;
};

struct controls *controls_create(void)
{
    struct controls *controls = memory_new(1, sizeof *controls);
    controls->rhythm = rhythm_start();
    return controls;
}

void controls_release(struct controls *controls)
{
    controls->grip = (struct grip){0};
    controls->rhythm.key = 0;
}

static int direction_on(enum axis axis, enum action action)
{
    return (action == axes[axis].positive) - (action == axes[axis].negative);
}

static bool cruises(const struct handling *handling, enum axis axis)
{
    return handling->scheme == SCHEME_CRUISE && axis != AXIS_TURN;
}

static void latch(struct grip *grip, enum action action)
{
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++)
        grip->latched[axis] = int_clamp(grip->latched[axis] + direction_on(axis, action), -1, 1);
}

static uint32_t once_bit(enum action action)
{
    bool once = action >= ACTION_QUICK_LEFT && action != ACTION_FIRE && action != ACTION_NONE;
    return once ? 1u << action : 0;
}

static void guess_once(struct grip *grip, enum action action, enum beat beat,
                       const struct rhythm *rhythm)
{
    if (beat != BEAT_REPEAT && beat != BEAT_BURST)
        grip->due |= grip->unsure;
    grip->unsure = beat == BEAT_UNSURE || (beat == BEAT_REPEAT && rhythm_is_lone_repeat(rhythm))
                       ? once_bit(action)
                       : 0;
    grip->unsure_until = rhythm->time + rhythm_repeat_silence(rhythm);
    if (beat == BEAT_PRESS || beat == BEAT_TAP)
        grip->due |= once_bit(action);
}

/*
 * Hands often roll from one key to the next, so a key that was down a moment ago may be up by now.
 * Carry only what is worth that risk: never a turn, and no sidestep into a walk.
 */
static void guess_pushes(struct grip *grip, enum action action, enum beat beat,
                         const struct rhythm *rhythm)
{
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++) {
        int direction = direction_on(axis, action);
        if (direction)
            push_beat(&grip->pushes[axis], &axes[axis].style, direction, beat, rhythm);
        else if (axis == AXIS_TURN || direction_on(AXIS_FORWARD, action))
            push_drop(&grip->pushes[axis], rhythm->time);
        else
            push_carry(&grip->pushes[axis], rhythm);
    }
}

static void guess_trigger(struct trigger *trigger, enum action action, enum beat beat,
                          const struct rhythm *rhythm)
{
    microseconds now = rhythm->time, until = now + rhythm_press_silence(rhythm);
    bool aiming = direction_on(AXIS_TURN, action) || direction_on(AXIS_STRAFE, action);
    if (action == ACTION_FIRE && beat == BEAT_REPEAT)
        *trigger = (struct trigger){now, now + rhythm_repeat_silence(rhythm), false};
    else if (action == ACTION_FIRE)
        *trigger = (struct trigger){now, until, true};
    else if (!trigger->tapped && now < trigger->until)
        trigger->until = aiming && now - trigger->heard < FIRE_CARRY_LIMIT ? until : now;
}

static void guess(struct controls *controls, enum action action, const struct input *input)
{
    struct grip *grip = &controls->grip;
    enum beat beat = rhythm_hear(&controls->rhythm, input->key, input->time);
    held_doubt(&grip->held, input->key);
    guess_once(grip, action, beat, &controls->rhythm);
    if (beat == BEAT_BURST)
        return;
    latch(grip, action);
    guess_pushes(grip, action, beat, &controls->rhythm);
    guess_trigger(&grip->trigger, action, beat, &controls->rhythm);
}

static void drop_guess(struct grip *grip, enum action action)
{
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++)
        if (direction_on(axis, action))
            grip->pushes[axis] = (struct push){0};
    if (action == ACTION_FIRE)
        grip->trigger = (struct trigger){0};
}

static void follow(struct controls *controls, enum action action, const struct input *input)
{
    struct grip *grip = &controls->grip;
    if (held_follow(&grip->held, action, input))
        grip->due |= once_bit(action);
    /* Where only some keys have releases, these silence the others as any key does. */
    if (input->type != INPUT_RELEASE) {
        enum beat beat = rhythm_hear(&controls->rhythm, input->key, input->time);
        latch(grip, action);
        guess_pushes(grip, action, beat, &controls->rhythm);
        guess_trigger(&grip->trigger, action, beat, &controls->rhythm);
    }
    drop_guess(grip, action);
}

void controls_key(struct controls *controls, const struct handling *handling, enum action action,
                  const struct input *input)
{
    if (input->type == INPUT_TYPED)
        guess(controls, action, input);
    else if (input->type == INPUT_PRESS || input->type == INPUT_REPEAT ||
             input->type == INPUT_RELEASE)
        follow(controls, action, input);
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++)
        if (!cruises(handling, axis))
            controls->grip.latched[axis] = 0;
}

/* The push in force on an axis. A key that is known to be down is a push at full pace. */
static struct push current_push(const struct grip *grip, enum axis axis, microseconds now)
{
    const struct held_key *key =
        held_latest(&grip->held, axes[axis].negative, axes[axis].positive, now);
    if (!key)
        return grip->pushes[axis];
    return (struct push){.direction = direction_on(axis, key->action),
                         .pace = PACE_FULL,
                         .began = key->since,
                         .pace_until = NEVER};
}

static int8_t move(const struct grip *grip, const struct handling *handling, enum axis axis,
                   fixed speed, microseconds now)
{
    if (cruises(handling, axis))
        return (int8_t)(grip->latched[axis] * COMMAND_FULL);
    struct push push = current_push(grip, axis, now);
    enum pace pace = push_pace(&push, now);
    int amount = pace == PACE_FULL ? COMMAND_FULL : 0;
    if (pace == PACE_TAP || pace == PACE_DOUBT) {
        int step = push_tap_step(&push, &axes[axis].style, TAP_DISTANCE, now);
        amount = int_clamp(step * COMMAND_FULL / int_max(speed, 1), 1, COMMAND_FULL);
    }
    if (pace == PACE_DOUBT)
        amount = int_max(amount, COMMAND_FULL * axes[axis].doubt_percent / 100);
    return (int8_t)(push.direction * amount);
}

static int16_t turn(const struct grip *grip, const struct handling *handling,
                    const struct player_tuning *player, microseconds now)
{
    struct push push = current_push(grip, AXIS_TURN, now);
    enum pace pace = push_pace(&push, now);
    int rate = 0;
    if (pace == PACE_FULL) {
        microseconds steps = now > push.began ? (now - push.began) / TURN_STEP_TIME : 0;
        int step = steps < TURN_STEPS ? (int)steps : TURN_STEPS;
        rate = player->turn_start + (player->turn_full - player->turn_start) * step / TURN_STEPS;
    } else if (pace == PACE_TAP) {
        rate = push_tap_step(&push, &axes[AXIS_TURN].style, TAP_ANGLE, now);
    }
    return (int16_t)(push.direction * int_min(rate * handling->turn_percent / 100, INT16_MAX));
}

/* A tap is one pistol shot, or a short burst of a faster gun, which bridges the repeat delay. */
static bool is_firing(const struct grip *grip, const struct tuning *tuning, microseconds now)
{
    int tap_ticks = int_max(tuning->weapons[WEAPON_PISTOL].interval_ticks - 2, 2);
    const struct trigger *trigger = &grip->trigger;
    bool spent = trigger->tapped && now >= trigger->heard + tap_ticks * SECOND / TICKS_PER_SECOND;
    return (now < trigger->until && !spent) ||
           held_latest(&grip->held, ACTION_FIRE, ACTION_FIRE, now);
}

static bool take(struct grip *grip, enum action action)
{
    bool due = grip->due & once_bit(action);
    grip->due &= ~once_bit(action);
    return due;
}

static void take_presses(struct grip *grip, struct command *command)
{
    static const uint8_t buttons[] = {
        [ACTION_QUICK_LEFT] = BUTTON_QUICK_LEFT,
        [ACTION_QUICK_RIGHT] = BUTTON_QUICK_RIGHT,
        [ACTION_USE] = BUTTON_USE,
        [ACTION_GRENADE] = BUTTON_GRENADE,
        [ACTION_SCOPE] = BUTTON_SCOPE,
        [ACTION_NEXT_WEAPON] = BUTTON_NEXT_WEAPON,
    };
    for (enum action action = 0; action < ACTION_WEAPON_1; action++)
        if (take(grip, action))
            command->buttons |= buttons[action];
    for (enum action action = ACTION_WEAPON_1; action < ACTION_MAP; action++)
        if (take(grip, action))
            command->weapon = (uint8_t)(action - ACTION_WEAPON_1 + 1);
}

struct command controls_command(struct controls *controls, const struct handling *handling,
                                const struct tuning *tuning, microseconds now)
{
    struct grip *grip = &controls->grip;
    if (now >= grip->unsure_until) {
        grip->due |= grip->unsure;
        grip->unsure = 0;
    }
    struct command command = {
        .forward = move(grip, handling, AXIS_FORWARD, tuning->player.speed, now),
        .strafe = move(grip, handling, AXIS_STRAFE, tuning->player.speed, now),
        .turn = turn(grip, handling, &tuning->player, now),
        .buttons = (is_firing(grip, tuning, now) ? BUTTON_FIRE : 0) |
                   (handling->aim_assist ? BUTTON_ASSIST : 0),
    };
    take_presses(grip, &command);
    return command;
}

enum action controls_take_action(struct controls *controls)
{
    enum action action = ACTION_MAP;
    while (action < ACTION_NONE && !take(&controls->grip, action))
        action++;
    return action;
}
