/* The inside of a run, for run*.c and resume.c alone. */
#pragma once

#include "session/recorder.h"
#include "session/run.h"

struct run {
    struct assets *assets;
    const struct game_data *shown_with;    /* NULL if nobody looks */
    struct text pack;                      /* its folder as it was at the start; or no bytes */
    struct buffer tuning_text, level_text; /* in force */
    bool given_up, discarded;
    struct recorder recorder;
    struct simulation simulation;
};

struct run *run_new(struct assets *assets);
struct source run_tuning(const struct run *run);

/* Each copies a text that the simulation has just taken, and that its giver may free. */
void run_keep_tuning(struct run *run, struct source text);
void run_keep_level(struct run *run);

/* Starts a level from the course's text as it is now; for a reload, only if that has changed. */
bool run_enter(struct run *run, struct checkpoint checkpoint, struct problem *problem);
