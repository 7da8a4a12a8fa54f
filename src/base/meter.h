/* A line on a terminal that shows how slow work is going. Elsewhere nothing is written. */
#pragma once

#include <stdbool.h>

#include "base/clock.h"

/* How often it changes. */
#define METER_INTERVAL (250 * MILLISECOND)

struct meter {
    microseconds due;
    int width; /* of what is on the line */
};

struct meter meter_start(void);

/* Call it as often as is convenient. */
void meter_show(struct meter *meter, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Leaves the line blank. */
void meter_end(struct meter *meter);
