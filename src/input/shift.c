#include "input/shift.h"

#include "input/key.h"

/* Caps Lock struck in the middle of a hold looks like Shift, and must not fire for ever. */
#define CARRY_LIMIT (3 * SECOND)

enum {
    BEATS_TO_REPEAT = 2, /* after a press, the first repeat is not yet known for one */
    DOUBT_LIMIT = 2,
};

static void doubt_caps_lock(struct shift *shift)
{
    if (++shift->doubts < DOUBT_LIMIT)
        return;
    shift->caps_lock = !shift->caps_lock;
    shift->doubts = 0;
    shift->plain_beats = BEATS_TO_REPEAT;
}

/* For a letter in the case that Shift would give it. */
static void hear_other_case(struct shift *shift, enum beat beat, const struct rhythm *rhythm)
{
    bool unbroken = rhythm->time - shift->heard <= rhythm_press_silence(rhythm);
    bool changed = beat == BEAT_REPEAT && shift->plain_beats > 0;
    shift->plain_beats = beat == BEAT_UNSURE && shift->plain_beats > 0 ? shift->plain_beats - 1 : 0;
    if (changed || (shift->down && beat == BEAT_REPEAT && shift->proven == shift->heard))
        shift->proven = rhythm->time;
    if (beat == BEAT_REPEAT)
        shift->down |= changed;
    else
        shift->down &= unbroken && rhythm->time - shift->proven < CARRY_LIMIT;
    if (!unbroken)
        doubt_caps_lock(shift);
}

bool shift_hear(struct shift *shift, const struct input *input, enum beat beat,
                const struct rhythm *rhythm)
{
    bool letter = key_upper(input->key) != input->key && input->text;
    if (letter && (input->text != input->key) != shift->caps_lock) {
        hear_other_case(shift, beat, rhythm);
    } else if (letter) {
        *shift = (struct shift){.caps_lock = shift->caps_lock, .plain_beats = BEATS_TO_REPEAT};
    } else {
        shift->down = input->shifted;
        shift->plain_beats = 0;
        shift->proven = rhythm->time;
    }
    shift->heard = rhythm->time;
    return shift->down;
}
