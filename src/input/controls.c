#include "input/controls.h"

#include "base/memory.h"
#include "base/util.h"
#include "input/held.h"
#include "input/homing.h"
#include "input/presses.h"
#include "input/push.h"
#include "input/shift.h"
#include "input/trigger.h"

enum axis { AXIS_FORWARD, AXIS_STRAFE, AXIS_TURN, AXIS_COUNT };

enum { TAP_DISTANCE = FIXED_ONE * 2 / 3, TAP_ANGLE = DEGREES(6), WIDE_TAP_ANGLE = DEGREES(15) };

/* A turn gathers speed in a few steps, which a journal stores in a few bytes. */
enum { TURN_STEPS = 4 };
#define TURN_STEP_TIME (110 * MILLISECOND)

/* Where releases are reported, a turn key that is let go within this was tapped. */
#define LONGEST_TAP (150 * MILLISECOND)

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

/* All that controls_release lets go of. */
struct grip {
    struct held held;
    struct push pushes[AXIS_COUNT];
    int latched[AXIS_COUNT]; /* the cruise scheme's directions */
    struct trigger trigger;
    struct presses presses;
    struct homing homing;
};

struct controls {
    struct rhythm rhythm;
    struct shift shift;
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
    controls->shift.down = false;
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

static void guess_trigger(struct trigger *trigger, enum action action, bool shifted, enum beat beat,
                          const struct rhythm *rhythm)
{
    bool aiming = direction_on(AXIS_TURN, action) || direction_on(AXIS_STRAFE, action);
    if (action == ACTION_FIRE || (shifted && (aiming || direction_on(AXIS_FORWARD, action))))
        trigger_beat(trigger, action != ACTION_FIRE, beat, rhythm);
    else
        trigger_carry(trigger, aiming, rhythm);
}

static bool is_quick_turn(enum action action)
{
    return action >= ACTION_QUICK_LEFT && action <= ACTION_ABOUT_TURN;
}

/* Before the pushes hear of the key, since it ends a held turn. */
static void guess_homing(struct grip *grip, enum action action, enum beat beat, microseconds now)
{
    const struct push *turning = &grip->pushes[AXIS_TURN];
    int direction = direction_on(AXIS_TURN, action);
    if (direction && beat != BEAT_REPEAT)
        homing_cue(&grip->homing, CUE_TAP, direction, now);
    else if (action == ACTION_FIRE && push_is_held(turning, now))
        homing_cue(&grip->homing, CUE_SILENCED, turning->direction, now);
    else if (is_quick_turn(action))
        homing_stop(&grip->homing);
}

static void guess(struct controls *controls, enum action action, const struct input *input)
{
    struct grip *grip = &controls->grip;
    const struct rhythm *rhythm = &controls->rhythm;
    enum beat beat = rhythm_hear(&controls->rhythm, input->key, input->time);
    held_doubt(&grip->held, input->key);
    presses_guess(&grip->presses, action, beat, rhythm);
    if (beat == BEAT_BURST)
        return;
    latch(grip, action);
    guess_homing(grip, action, beat, input->time);
    guess_pushes(grip, action, beat, rhythm);
    bool shifted = shift_hear(&controls->shift, input, beat, rhythm);
    guess_trigger(&grip->trigger, action, shifted, beat, rhythm);
}

/* Before `held` hears of the key. */
static void follow_homing(struct grip *grip, enum action action, const struct input *input)
{
    int direction = direction_on(AXIS_TURN, action);
    const struct held_key *key = held_latest(&grip->held, action, action, input->time);
    bool braking = grip->homing.active && direction == -grip->homing.direction;
    if (input->type != INPUT_RELEASE && (braking || is_quick_turn(action)))
        homing_stop(&grip->homing);
    else if (input->type == INPUT_RELEASE && direction && key &&
             input->time - key->since < LONGEST_TAP)
        homing_cue(&grip->homing, CUE_RELEASE, direction, input->time);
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
    follow_homing(grip, action, input);
    if (held_follow(&grip->held, action, input))
        presses_add(&grip->presses, action);
    /* Where only some keys have releases, these silence the others as any key does. */
    if (input->type != INPUT_RELEASE) {
        enum beat beat = rhythm_hear(&controls->rhythm, input->key, input->time);
        latch(grip, action);
        guess_pushes(grip, action, beat, &controls->rhythm);
        guess_trigger(&grip->trigger, action, false, beat, &controls->rhythm);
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

static int move(const struct grip *grip, const struct handling *handling, enum axis axis,
                fixed speed, microseconds now)
{
    if (cruises(handling, axis))
        return grip->latched[axis] * COMMAND_FULL;
    struct push push = current_push(grip, axis, now);
    enum pace pace = push_pace(&push, now);
    int amount = pace == PACE_FULL ? COMMAND_FULL : 0;
    if (pace == PACE_TAP || pace == PACE_DOUBT) {
        int step = push_tap_step(&push, &axes[axis].style, TAP_DISTANCE, now);
        amount = int_clamp(step * COMMAND_FULL / int_max(speed, 1), 1, COMMAND_FULL);
    }
    if (pace == PACE_DOUBT)
        amount = int_max(amount, COMMAND_FULL * axes[axis].doubt_percent / 100);
    return push.direction * amount;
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
        int size = grip->homing.wide ? WIDE_TAP_ANGLE : TAP_ANGLE;
        rate = push_tap_step(&push, &axes[AXIS_TURN].style, size, now);
    }
    return (int16_t)(push.direction * int_min(rate * handling->turn_percent / 100, INT16_MAX));
}

static int assist(struct grip *grip, const struct outlook *outlook, bool running, microseconds now)
{
    int rate = homing_turn(&grip->homing, outlook, running, now);
    if (homing_takes_taps(&grip->homing, now) && !grip->pushes[AXIS_TURN].repeated)
        grip->pushes[AXIS_TURN] = (struct push){0};
    return rate;
}

struct command controls_command(struct controls *controls, const struct handling *handling,
                                const struct tuning *tuning, const struct outlook *outlook,
                                microseconds now)
{
    struct grip *grip = &controls->grip;
    bool firing = trigger_is_pulled(&grip->trigger, tuning, now) ||
                  held_latest(&grip->held, ACTION_FIRE, ACTION_FIRE, now);
    /* Whoever fires at an enemy has more often stopped to do so than not. */
    bool stopping = firing && outlook && outlook_is_on_enemy(outlook);
    int moves[AXIS_TURN];
    for (enum axis axis = 0; axis < AXIS_TURN; axis++) {
        int percent = cruises(handling, axis) ? 100 : push_fade(&grip->pushes[axis], stopping, now);
        moves[axis] = move(grip, handling, axis, tuning->player.speed, now) * percent / 100;
    }
    bool running = moves[AXIS_FORWARD] > COMMAND_FULL / 2;
    int assisted = outlook && handling->aim_assist ? assist(grip, outlook, running, now) : 0;
    struct command command = {
        .forward = (int8_t)moves[AXIS_FORWARD],
        .strafe = (int8_t)moves[AXIS_STRAFE],
        .turn = (int16_t)(assisted ? assisted : turn(grip, handling, &tuning->player, now)),
        .buttons = (firing ? BUTTON_FIRE : 0) | (handling->aim_assist ? BUTTON_ASSIST : 0),
    };
    presses_put(&grip->presses, outlook, now, &command);
    return command;
}

enum action controls_take_action(struct controls *controls)
{
    enum action action = ACTION_MAP;
    while (action < ACTION_NONE && !presses_take(&controls->grip.presses, action))
        action++;
    return action;
}
