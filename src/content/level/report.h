/*
 * What reading a level finds out besides the level: its faults, and where things are in its text.
 */
#pragma once

#include "base/problem.h"
#include "game/level.h"

enum { REPORT_FAULT_LIMIT = 500 };

/* A place in the text, from 1. Line 0 stands for the file as a whole. */
struct text_place {
    int line, column;
};

struct level_fault {
    struct text_place place;
    char *cause;
};

struct level_layout {
    struct text_place rows[LEVEL_SIDE_LIMIT]; /* where each row of the map begins */
    char symbols[KIND_COUNT];                 /* one that stands for each thing, or 0 */
};

/* Starts zeroed. */
struct level_report {
    int count, listed;          /* past the limit, faults are not listed, and some not found */
    struct level_fault *faults; /* in the order of the text */
    int first_found;            /* which others may only follow from */
    bool safe;                  /* whatever its faults, the level can be drawn and played in */
    struct level_layout layout;
};

void level_report_add(struct level_report *report, struct text_place place, const char *cause);

/* Leaves it zeroed. */
void level_report_free(struct level_report *report);
