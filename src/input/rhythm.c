#include "input/rhythm.h"

#include <stdlib.h>
#include <string.h>

#define SLOWEST_DELAY (660 * MILLISECOND)   /* X11 */
#define SLOWEST_INTERVAL (84 * MILLISECOND) /* macOS */

/* What keyboard settings offer. A pause outside this range is a hand's, not a terminal's. */
#define DELAY_LOW (180 * MILLISECOND)
#define DELAY_HIGH (1100 * MILLISECOND)

#define BURST_GAP (6 * MILLISECOND)
#define FASTEST_TAPS (90 * MILLISECOND)
#define LATE_REPEAT (170 * MILLISECOND)
#define LEAST_SLACK (25 * MILLISECOND)

enum { DELAY_SAMPLES = 5, PROOF_REPEATS = 3 };

static void timings_add(struct timings *timings, int limit, microseconds value)
{
    memmove(timings->values + 1, timings->values, (size_t)(limit - 1) * sizeof value);
    timings->values[0] = value;
    timings->count += timings->count < limit;
}

static int compare(const void *a, const void *b)
{
    microseconds first = *(const microseconds *)a, second = *(const microseconds *)b;
    return (first > second) - (first < second);
}

static struct timings timings_sorted(struct timings timings)
{
    qsort(timings.values, (size_t)timings.count, sizeof timings.values[0], compare);
    return timings;
}

struct rhythm rhythm_start(void)
{
    return (struct rhythm){
        .delay = SLOWEST_DELAY, .interval = SLOWEST_INTERVAL, .slack = SLOWEST_INTERVAL / 2};
}

bool rhythm_is_lone_repeat(const struct rhythm *rhythm)
{
    return rhythm->repeats == 1 && !rhythm->pause;
}

microseconds rhythm_press_silence(const struct rhythm *rhythm)
{
    /* The delay is learnt from few samples, each with the link's jitter in it. */
    return rhythm->delay + rhythm->slack + LEAST_SLACK;
}

microseconds rhythm_repeat_silence(const struct rhythm *rhythm)
{
    return rhythm->interval + rhythm->slack;
}

/* Ranks, not means, so that one late packet changes nothing. */
static void learn(struct rhythm *rhythm)
{
    timings_add(&rhythm->intervals, RHYTHM_SAMPLES, rhythm->gap);
    if (rhythm->intervals.count >= RHYTHM_SAMPLES / 2) {
        struct timings sorted = timings_sorted(rhythm->intervals);
        rhythm->interval = sorted.values[sorted.count / 2];
        microseconds jitter = sorted.values[sorted.count - 2] - rhythm->interval;
        rhythm->slack = LEAST_SLACK + 2 * jitter;
        /* Or taps that passed for repeats would let ever slower ones pass too. */
        if (rhythm_repeat_silence(rhythm) > LATE_REPEAT)
            rhythm->slack = LATE_REPEAT - rhythm->interval;
    }
    if (rhythm->repeats == PROOF_REPEATS && rhythm->pause) {
        timings_add(&rhythm->delays, DELAY_SAMPLES, rhythm->pause);
        rhythm->delay = timings_sorted(rhythm->delays).values[rhythm->delays.count / 2];
    }
}

static bool may_be_delay(microseconds gap)
{
    return gap >= DELAY_LOW && gap <= DELAY_HIGH;
}

static enum beat classify(const struct rhythm *rhythm, microseconds gap)
{
    microseconds longest_repeat = time_max(rhythm_repeat_silence(rhythm), FASTEST_TAPS);
    if (gap < BURST_GAP)
        return BEAT_BURST;
    if (gap <= longest_repeat || (rhythm->repeats >= PROOF_REPEATS && gap <= LATE_REPEAT))
        return BEAT_REPEAT;
    if (gap > DELAY_HIGH)
        return BEAT_PRESS;
    if (rhythm->repeats > 0) /* the link may have stalled */
        return BEAT_UNSURE;
    bool too_soon = rhythm->delays.count > 0 && gap < rhythm->delay * 3 / 4 - rhythm->slack;
    return may_be_delay(gap) && !too_soon ? BEAT_UNSURE : BEAT_TAP;
}

enum beat rhythm_hear(struct rhythm *rhythm, uint32_t key, microseconds time)
{
    microseconds gap = key == rhythm->key ? time - rhythm->time : NEVER;
    enum beat beat = gap == NEVER ? BEAT_PRESS : classify(rhythm, gap);
    if (beat == BEAT_BURST) {
        rhythm->pause = 0;
        return beat;
    }
    rhythm->key = key;
    rhythm->time = time;
    rhythm->gap = gap;
    rhythm->late = gap > rhythm_repeat_silence(rhythm);
    if (beat == BEAT_REPEAT) {
        rhythm->repeats += rhythm->repeats <= PROOF_REPEATS;
        learn(rhythm);
    } else {
        rhythm->pause = rhythm->repeats == 0 && may_be_delay(gap) ? gap : 0;
        rhythm->repeats = 0;
    }
    return beat;
}
