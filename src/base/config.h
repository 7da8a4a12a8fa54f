/* Walks an INI file through inih, the same however it was indented or saved. */
#pragma once

#include "base/lines.h"
#include "base/problem.h"

struct config_line {
    int number;
    struct span text;    /* the whole line */
    const char *section; /* "" before the first */
    const char *name, *value;
};

/* On failure it sets only the cause; the walk puts the file and the line before it. */
typedef bool config_handler(void *context, const struct config_line *line, struct problem *cause);

/* Calls `handler` for each "name = value", and stops at the first fault. */
bool config_walk(const char *path, struct lines lines, config_handler *handler, void *context,
                 struct problem *problem);
