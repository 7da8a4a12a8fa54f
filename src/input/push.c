#include "input/push.h"

#include "game/fixed.h"

#define RUSH (100 * MILLISECOND)
#define QUICK_TAP (230 * MILLISECOND)
#define FADE_STEP (150 * MILLISECOND)

enum { FADE_STEPS = 4 };

enum pace push_pace(const struct push *push, microseconds now)
{
    return now < push->pace_until ? push->pace : now < push->until ? PACE_TAP : PACE_STILL;
}

bool push_is_held(const struct push *push, microseconds now)
{
    return push->repeated && push_pace(push, now) == PACE_FULL;
}

static void set_pace(struct push *push, enum pace pace, microseconds now, microseconds duration)
{
    if (push_pace(push, now) != pace)
        push->began = now;
    push->pace = pace;
    push->pace_until = now + duration;
}

/* So that ten taps go ten times as far as one, however they overlap. */
static int owed_percent(const struct push *push, const struct push_style *style, microseconds now)
{
    if (push_pace(push, now) != PACE_TAP || push->pace != PACE_TAP)
        return 0;
    int spread = push->size_percent * (100 - style->rush_percent) / 100;
    return (int)(spread * (push->until - now) / push->span);
}

static void tap(struct push *push, const struct push_style *style, enum beat beat,
                const struct rhythm *rhythm)
{
    microseconds now = rhythm->time, span = rhythm_press_silence(rhythm);
    enum pace pace = push_pace(push, now);
    push->quick_taps = rhythm->gap < QUICK_TAP ? push->quick_taps + 1 : 1;
    push->size_percent = 100 + owed_percent(push, style, now);

    if (push->quick_taps >= style->taps_to_run) {
        push->quick_taps = style->taps_to_run;
        set_pace(push, PACE_FULL, now, rhythm->gap * 4 / 3);
    } else if (pace > PACE_TAP) {
        /* Pressing the key of a carried move, and that press's first repeat, never slow it. */
        set_pace(push, pace, now, beat == BEAT_PRESS ? span : rhythm_repeat_silence(rhythm));
    } else {
        set_pace(push, PACE_TAP, now, span);
        push->rush_until = now + RUSH;
    }
    push->span = span;
    push->until = now + span;
}

static void hold(struct push *push, const struct rhythm *rhythm)
{
    microseconds now = rhythm->time, began = push->began;
    bool running = push->pace == PACE_FULL;
    set_pace(push, PACE_FULL, now, rhythm_repeat_silence(rhythm));
    if (running) /* one late repeat does not make a turn gather speed again */
        push->began = began;

    /* If this was really a new press, a tap's worth of motion bridges the delay to come. */
    push->span = rhythm_press_silence(rhythm);
    push->size_percent = 100;
    push->until =
        rhythm->late || rhythm_is_lone_repeat(rhythm) ? now + push->span : push->pace_until;
}

void push_beat(struct push *push, const struct push_style *style, int direction, enum beat beat,
               const struct rhythm *rhythm)
{
    bool braking = false;
    if (direction != push->direction) {
        braking = push->carried && push_pace(push, rhythm->time) != PACE_STILL;
        *push = (struct push){.direction = direction};
    }
    push->braking = braking;
    push->carried = false;
    push->repeated = beat == BEAT_REPEAT;
    push->fading_since = 0;
    if (beat == BEAT_REPEAT)
        hold(push, rhythm);
    else
        tap(push, style, beat, rhythm);
}

void push_carry(struct push *push, const struct rhythm *rhythm)
{
    enum pace pace = push_pace(push, rhythm->time);
    if (pace == PACE_STILL || push->braking)
        return;
    set_pace(push, pace == PACE_FULL ? PACE_FULL : PACE_DOUBT, rhythm->time,
             rhythm_press_silence(rhythm));
    push->until = push->pace_until;
    push->carried = true;
}

int push_fade(struct push *push, bool stopping, microseconds now)
{
    if (stopping && push->carried && !push->fading_since)
        push->fading_since = now;
    microseconds steps = push->fading_since ? (now - push->fading_since) / FADE_STEP : 0;
    if (steps < FADE_STEPS)
        return (int)(100 - 100 * steps / FADE_STEPS);
    *push = (struct push){0};
    return 0;
}

void push_drop(struct push *push, microseconds now)
{
    if (push_pace(push, now) > PACE_TAP)
        *push = (struct push){0};
}

int push_tap_step(const struct push *push, const struct push_style *style, int distance,
                  microseconds now)
{
    int64_t per_second = (int64_t)distance * push->size_percent * SECOND / 100;
    int64_t rate = per_second * (100 - style->rush_percent) / 100 / push->span;
    if (now < push->rush_until)
        rate += per_second * style->rush_percent / 100 / RUSH;
    return (int)((rate + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND);
}
