#include "input/trigger.h"

#include "base/util.h"

/* A gun that fired on for as long as the player steered would empty itself. */
#define CARRY_LIMIT (3 * SECOND)

void trigger_beat(struct trigger *trigger, bool shifted, enum beat beat,
                  const struct rhythm *rhythm)
{
    bool tapped = beat != BEAT_REPEAT;
    microseconds silence = tapped ? rhythm_press_silence(rhythm) : rhythm_repeat_silence(rhythm);
    *trigger = (struct trigger){rhythm->time, rhythm->time + silence, tapped, shifted};
}

void trigger_carry(struct trigger *trigger, bool aiming, const struct rhythm *rhythm)
{
    microseconds now = rhythm->time;
    if (trigger->tapped || now >= trigger->until)
        return;
    bool goes_on = aiming && !trigger->shifted && now - trigger->heard < CARRY_LIMIT;
    trigger->until = goes_on ? now + rhythm_press_silence(rhythm) : now;
}

/* A tap is one pistol shot, or a short burst of a faster gun, which bridges the repeat delay. */
bool trigger_is_pulled(const struct trigger *trigger, const struct tuning *tuning, microseconds now)
{
    int tap_ticks = int_max(tuning->weapons[WEAPON_PISTOL].interval_ticks - 2, 2);
    bool spent = trigger->tapped && now >= trigger->heard + tap_ticks * SECOND / TICKS_PER_SECOND;
    return now < trigger->until && !spent;
}
