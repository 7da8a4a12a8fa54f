/* Walks an INI file through inih, the same however it was indented or saved. */
#pragma once

#include "base/lines.h"
#include "base/problem.h"

struct config_line {
    int number;
    const char *section; /* "" before the first */
    const char *name;
    struct span rest;  /* of the line, after the equals sign */
    struct span value; /* the rest up to any ; or #, without blanks round it */
};

/* The name in a line such as "[keys]"; its `start` is NULL for any other line. */
struct span config_heading(struct span line);

/* On failure it sets only the cause; the walk puts the file and the line before it. */
typedef bool config_handler(void *context, const struct config_line *line, struct problem *cause);

/* Calls `handler` for each "name = value", and stops at the first fault. */
bool config_walk(const char *path, struct lines lines, config_handler *handler, void *context,
                 struct problem *problem);
