#include "bot/typing.h"

#include <stdlib.h>

enum {
    FINE_TAP_TICKS = 15, /* taps this far apart do not run together into a sweep */
    FIRE_TICKS = 20,
    ABOUT_TURN_FROM = DEGREES(150),
    QUICK_TURN_FROM = DEGREES(58),
    SWEEP_FROM = DEGREES(22),
};

enum action typing_turn_key(const struct bot_keyboard *keyboard, int error)
{
    enum action quick = error < 0 ? ACTION_QUICK_LEFT : ACTION_QUICK_RIGHT;
    if (abs(error) > QUICK_TURN_FROM)
        return keyboard_since(keyboard, quick) >= FINE_TAP_TICKS ? quick : ACTION_NONE;
    enum action key = error < 0 ? ACTION_TURN_LEFT : ACTION_TURN_RIGHT;
    return abs(error) > SWEEP_FROM || keyboard_since(keyboard, key) >= FINE_TAP_TICKS ? key
                                                                                      : ACTION_NONE;
}

static enum action step_key(struct point way, angle facing)
{
    struct point heading = angle_heading(facing);
    fixed along = point_along(way, heading), across = point_across(way, heading);
    if (along == 0 && across == 0)
        return ACTION_NONE;
    if (abs(along) > abs(across))
        return along > 0 ? ACTION_FORWARD : ACTION_BACK;
    return across > 0 ? ACTION_STRAFE_RIGHT : ACTION_STRAFE_LEFT;
}

static enum action fighting_key(const struct bot_keyboard *keyboard, const struct touch *touch,
                                const struct intent *intent)
{
    int error = angle_difference(touch->stance.facing, intent->look);
    enum action step = step_key(intent->way, touch->stance.facing);
    enum action weapon = ACTION_WEAPON_1 + intent->weapon - 1;
    if (intent->fleeing)
        return step;
    if (abs(error) <= intent->slack + DEGREES(3) && intent->target != NOBODY &&
        keyboard_since(keyboard, ACTION_FIRE) >= FIRE_TICKS)
        return ACTION_FIRE;
    bool fading = !touch->dated && keyboard_since(keyboard, ACTION_FIRE) < FIRE_TICKS;
    if (touch->running && step != ACTION_FORWARD && !fading)
        return ACTION_BACK;
    if (!touch->dated && abs(error) > ABOUT_TURN_FROM &&
        keyboard_since(keyboard, ACTION_ABOUT_TURN) > touch->swap_ticks)
        return ACTION_ABOUT_TURN;
    if (abs(error) > intent->slack && typing_turn_key(keyboard, error) != ACTION_NONE)
        return typing_turn_key(keyboard, error);
    if (intent->weapon && keyboard_since(keyboard, weapon) >= touch->swap_ticks)
        return weapon;
    if (step == ACTION_NONE && abs(error) > intent->slack / 2)
        return typing_turn_key(keyboard, error);
    return step;
}

static enum action walking_key(const struct bot_keyboard *keyboard, const struct touch *touch,
                               const struct intent *intent)
{
    int error = angle_difference(touch->stance.facing, intent->look);
    if (abs(error) > WALKING_SLACK && typing_turn_key(keyboard, error) != ACTION_NONE)
        return typing_turn_key(keyboard, error);
    if (intent->use && keyboard_since(keyboard, ACTION_USE) >= touch->swap_ticks)
        return ACTION_USE;
    return abs(error) > QUICK_TURN_FROM ? ACTION_NONE : step_key(intent->way, touch->stance.facing);
}

/* With Shift, one stroke does both. */
static bool fires_while_turning(enum action key, const struct touch *touch,
                                const struct intent *intent)
{
    return !touch->dated && (key == ACTION_TURN_LEFT || key == ACTION_TURN_RIGHT) &&
           intent->target != NOBODY &&
           abs(angle_difference(touch->stance.facing, intent->look)) < BOT_HALF_VIEW;
}

int typing_act(struct bot_keyboard *keyboard, const struct touch *touch,
               const struct intent *intent)
{
    enum action key = (intent->fighting ? fighting_key : walking_key)(keyboard, touch, intent);
    int ready_at = keyboard->tick + TYPING_GLANCE_TICKS;
    keyboard->holding &= key == keyboard->last;
    if (key != ACTION_NONE && !keyboard->holding)
        ready_at = keyboard_strike(keyboard, key, key == ACTION_FORWARD);
    if (fires_while_turning(key, touch, intent)) {
        keyboard->sending.shifted = true;
        keyboard->struck_at[ACTION_FIRE] = keyboard->tick;
    }
    return ready_at;
}
