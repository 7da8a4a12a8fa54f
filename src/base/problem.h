/* A failure, put into words for the player by the code that knows its cause. */
#pragma once

#include <stdbool.h>

struct problem {
    char text[512];
};

/* Always returns false, so that a failing function can end with `return problem_set(...)`. */
bool problem_set(struct problem *problem, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* The same, after "FILE:LINE:COLUMN: ". A column of 0, or a line of 0, is left out. */
bool problem_at(struct problem *problem, const char *file, int line, int column, const char *format,
                ...) __attribute__((format(printf, 5, 6)));

/*
 * Sees each problem of this process as it is set, and may reword it. `in_file` is for problem_at.
 */
typedef void problem_filter(struct problem *problem, bool in_file);
void problem_set_filter(problem_filter *function);
