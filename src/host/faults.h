/* Keeps the server's paths and faults from its guests, and gives them to the operator's log. */
#pragma once

#include "base/problem.h"

/*
 * From now on, any problem that names a file is hidden as it is put into words, so that no screen
 * has to take care. A file is known by a slash, or as one of `paths`, in which NULL is passed over.
 */
void host_hide_faults(const char *const *paths, int count);

/* Logs a problem, and leaves in its place a few words that are fit for a guest. */
void host_hide_fault(struct problem *problem);
