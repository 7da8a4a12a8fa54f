/* One guest's folder: how large it is, and what in it can go. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

#include "base/problem.h"

struct folder_use {
    int64_t bytes;  /* of disk */
    time_t changed; /* when anything in it last did; now, if some of it cannot be seen */
};

/* Links are neither followed nor counted. A missing folder takes nothing. */
struct folder_use folder_measure(const char *path);

bool folder_remove(const char *path);

/*
 * Deletes the trivial runs: those that have no score, have finished no level and are not in play.
 */
void folder_drop_trivial_runs(const char *path);

/* Deletes a folder in which nothing is left but settings. */
void folder_drop_if_runless(const char *path);

/* Moves all that `to` lacks. It overwrites nothing. */
bool folder_merge(const char *from, const char *to, struct problem *problem);
