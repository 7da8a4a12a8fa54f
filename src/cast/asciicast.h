/* Writes frames to an asciicast v2 file, as xterm-256color would be sent them. */
#pragma once

#include "cast/plan.h"
#include "tty/display.h"

struct asciicast;

/* Never overwrites. */
struct asciicast *asciicast_open(const struct cast_plan *plan, const struct frame_request *request,
                                 struct problem *problem);

/* Has `source` draw a frame, to be shown `ticks` after the first. False once a write has failed. */
bool asciicast_add(struct asciicast *cast, int ticks, const struct frame_source *source);

/*
 * Ends it at `ticks`. False if it could not all be written; then, or unless `keep`, it is deleted.
 */
bool asciicast_close(struct asciicast *cast, int ticks, bool keep, struct problem *problem);
