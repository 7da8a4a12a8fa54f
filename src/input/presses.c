#include "input/presses.h"

_Static_assert(ACTION_COUNT <= 32, "each action has a bit");

static uint32_t once_bit(enum action action)
{
    bool once = action >= ACTION_QUICK_LEFT && action != ACTION_FIRE && action != ACTION_NONE;
    return once ? 1u << action : 0;
}

void presses_add(struct presses *presses, enum action action)
{
    presses->due |= once_bit(action);
}

void presses_guess(struct presses *presses, enum action action, enum beat beat,
                   const struct rhythm *rhythm)
{
    if (beat != BEAT_REPEAT && beat != BEAT_BURST)
        presses->due |= presses->unsure;
    bool unsure = beat == BEAT_UNSURE || (beat == BEAT_REPEAT && rhythm_is_lone_repeat(rhythm));
    presses->unsure = unsure ? once_bit(action) : 0;
    presses->unsure_until = rhythm->time + rhythm_repeat_silence(rhythm);
    if (beat == BEAT_PRESS || beat == BEAT_TAP)
        presses_add(presses, action);
}

bool presses_take(struct presses *presses, enum action action)
{
    bool due = presses->due & once_bit(action);
    presses->due &= ~once_bit(action);
    return due;
}

static uint8_t take_buttons(struct presses *presses)
{
    static const uint8_t buttons[ACTION_WEAPON_1] = {
        [ACTION_QUICK_LEFT] = BUTTON_QUICK_LEFT,  [ACTION_QUICK_RIGHT] = BUTTON_QUICK_RIGHT,
        [ACTION_ABOUT_TURN] = BUTTON_QUICK_RIGHT, [ACTION_USE] = BUTTON_USE,
        [ACTION_GRENADE] = BUTTON_GRENADE,        [ACTION_SCOPE] = BUTTON_SCOPE,
        [ACTION_NEXT_WEAPON] = BUTTON_NEXT_WEAPON};
    uint8_t taken = presses->half_turned ? BUTTON_QUICK_RIGHT : 0;
    presses->half_turned = presses->due & once_bit(ACTION_ABOUT_TURN);
    for (enum action action = 0; action < ACTION_WEAPON_1; action++)
        if (presses_take(presses, action))
            taken |= buttons[action];
    return taken;
}

void presses_put(struct presses *presses, const struct outlook *outlook, microseconds now,
                 struct command *command)
{
    if (now >= presses->unsure_until) {
        presses->due |= presses->unsure;
        presses->unsure = 0;
    }
    if (presses_take(presses, ACTION_PREVIOUS_WEAPON) && outlook)
        command->weapon = (uint8_t)outlook_previous_weapon(outlook);
    command->buttons |= take_buttons(presses);
    for (int slot = 1; slot <= WEAPON_KEY_COUNT; slot++)
        if (presses_take(presses, ACTION_WEAPON_1 + slot - 1))
            command->weapon = (uint8_t)slot;
}
