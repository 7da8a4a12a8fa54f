#include "tty/frame_counter.h"

void frame_counter_add(struct frame_counter *counter, int bytes, microseconds now,
                       struct frame_facts *facts)
{
    counter->frames += bytes > 0;
    counter->bytes += bytes;
    microseconds span = now - counter->since;
    if (span < SECOND)
        return;
    facts->fps = (int)((counter->frames * SECOND + span / 2) / span);
    facts->bytes_per_second = (int)(counter->bytes * SECOND / span);
    *counter = (struct frame_counter){.since = now};
}
