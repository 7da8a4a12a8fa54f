#include "tty/metronome.h"

#include "base/util.h"

enum { LONGEST_SLEEP_TICKS = 3 };

struct metronome metronome_start(microseconds now)
{
    return (struct metronome){.origin = now, .credit = METRONOME_HZ};
}

static microseconds time_of(const struct metronome *metronome, int ticks_ahead)
{
    return metronome->origin + (metronome->ticks + ticks_ahead) * SECOND / METRONOME_HZ;
}

bool metronome_tick(struct metronome *metronome, microseconds now, int fps, microseconds *due)
{
    if (now < time_of(metronome, 1))
        return false;
    if (now > time_of(metronome, METRONOME_BACKLOG))
        metronome->origin += now - time_of(metronome, METRONOME_BACKLOG);
    *due = time_of(metronome, 1);
    metronome->ticks++;
    /* A late frame lets the next come early, but two are never due on the same tick. */
    metronome->credit = int_min(metronome->credit + fps, 2 * METRONOME_HZ - 1);
    return true;
}

bool metronome_frame_due(const struct metronome *metronome)
{
    return metronome->credit >= METRONOME_HZ;
}

void metronome_frame_drawn(struct metronome *metronome)
{
    metronome->credit = int_max(metronome->credit - METRONOME_HZ, 0);
}

microseconds metronome_wake_at(const struct metronome *metronome, int fps)
{
    int ticks = LONGEST_SLEEP_TICKS;
    if (!metronome_frame_due(metronome))
        ticks = int_min(ticks, (METRONOME_HZ - metronome->credit + fps - 1) / fps);
    return time_of(metronome, ticks);
}
