#include "bot/holding.h"

#include <stdlib.h>

#include "base/util.h"

enum {
    SHORTEST_TAP = 4, /* ticks */
    LONGEST_TAP = 7,
    SWEEP_RATE = DEGREES(95) / TICKS_PER_SECOND, /* what it reckons that a held key turns */
    SWEEP_ERROR_PERCENT = 20,
    STEP_FROM = FIXED_ONE * 3 / 8, /* so that each of eight ways has its share of the circle */
};

static int press_for(struct holding *holding, struct bot_keyboard *keyboard, enum action key,
                     int ticks)
{
    holding->lift_at[key] = keyboard->tick + ticks;
    return keyboard_strike(keyboard, key, true);
}

static int tap(struct holding *holding, struct bot_keyboard *keyboard, enum action key)
{
    return press_for(holding, keyboard, key,
                     random_between(&keyboard->random, SHORTEST_TAP, LONGEST_TAP));
}

static void hold(struct bot_keyboard *keyboard, enum action key, bool wanted, bool ready,
                 int *ready_at)
{
    if (!wanted)
        keyboard_lift(keyboard, key);
    else if (ready && !keyboard->down[key])
        *ready_at = keyboard_strike(keyboard, key, true);
}

static void use_left_hand(struct holding *holding, struct bot_keyboard *keyboard,
                          const struct touch *touch, const struct intent *intent)
{
    struct point heading = angle_heading(touch->stance.facing);
    fixed along = point_along(intent->way, heading), across = point_across(intent->way, heading);
    int *ready_at = &holding->left_ready_at;
    enum action chore = intent->weapon ? ACTION_WEAPON_1 + intent->weapon - 1 : ACTION_USE;
    if ((intent->weapon || intent->use) && keyboard->tick >= *ready_at &&
        keyboard_since(keyboard, chore) >= touch->swap_ticks)
        *ready_at = tap(holding, keyboard, chore);
    bool ready = keyboard->tick >= *ready_at;
    hold(keyboard, ACTION_FORWARD, along > STEP_FROM, ready, ready_at);
    hold(keyboard, ACTION_BACK, along < -STEP_FROM, ready, ready_at);
    hold(keyboard, ACTION_STRAFE_RIGHT, across > STEP_FROM, ready, ready_at);
    hold(keyboard, ACTION_STRAFE_LEFT, across < -STEP_FROM, ready, ready_at);
}

/*
 * It taps toward a target, and leaves the rest to aim assist. Other turns it times, and not well.
 */
static void use_right_hand(struct holding *holding, struct bot_keyboard *keyboard, int error,
                           const struct intent *intent)
{
    enum action key = typing_turn_key(keyboard, error);
    if (keyboard->tick < holding->right_ready_at || key == ACTION_NONE ||
        abs(error) <= (intent->fighting ? intent->slack / 2 : WALKING_SLACK))
        return;
    if (intent->target != NOBODY || (key != ACTION_TURN_LEFT && key != ACTION_TURN_RIGHT)) {
        holding->right_ready_at = tap(holding, keyboard, key);
        return;
    }
    int percent =
        100 + random_between(&keyboard->random, -SWEEP_ERROR_PERCENT, SWEEP_ERROR_PERCENT);
    int ticks = int_max(percent_of(abs(error), percent) / SWEEP_RATE, SHORTEST_TAP);
    holding->right_ready_at =
        int_max(press_for(holding, keyboard, key, ticks), keyboard->tick + ticks + 1);
}

int holding_act(struct holding *holding, struct bot_keyboard *keyboard, const struct touch *touch,
                const struct intent *intent)
{
    int error = angle_difference(touch->stance.facing, intent->look);
    use_left_hand(holding, keyboard, touch, intent);
    use_right_hand(holding, keyboard, error, intent);
    hold(keyboard, ACTION_FIRE, intent->target != NOBODY && abs(error) <= BOT_HALF_VIEW,
         keyboard->tick >= holding->thumb_ready_at, &holding->thumb_ready_at);
    return keyboard->tick + TYPING_GLANCE_TICKS;
}

void holding_tick(struct holding *holding, struct bot_keyboard *keyboard)
{
    for (enum action key = 0; key < ACTION_COUNT; key++)
        if (holding->lift_at[key] == keyboard->tick)
            keyboard_lift(keyboard, key);
}
