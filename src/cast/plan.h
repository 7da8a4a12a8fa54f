/*
 * What the command line asks of a cast: its file, its span of the replay, its size and its player.
 */
#pragma once

#include "base/problem.h"

enum { CAST_MINUTE_LIMIT = 60, CAST_TO_THE_END = -1 };

struct cast_plan {
    const char *path; /* "-" for standard output */
    int from, to;     /* in ticks of the replay */
    int columns, rows;
    const char *follow; /* the name of a match's player, or NULL for the first */
};

/* `span` and `size` are as typed, or NULL for the whole replay and for 80x24. */
bool cast_plan_read(struct cast_plan *plan, const char *span, const char *size,
                    struct problem *problem);

/* Refuses a span that a replay of `length` ticks does not reach, or that is too long. */
bool cast_plan_check(const struct cast_plan *plan, int length, struct problem *problem);
