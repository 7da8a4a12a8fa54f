/* Who may not play: the file "bans", beside hosted.ini. Each call reads it afresh. */
#pragma once

#include "host/origin.h"

#define BANS_FILE "bans"

/* `address` is numeric, and `key` may be empty. A faulty line lifts no other line's ban. */
bool bans_cover(const char *address, const char *key);

typedef void ban_visitor(const struct guest_origin *origin, struct span note, void *context);

/* Visits every sound line; `visitor` may be NULL. False, with the first fault, if there is one. */
bool bans_visit(ban_visitor *visitor, void *context, struct problem *problem);

/* Both leave the other lines as they are. `note` is one line. */
bool bans_add(const struct guest_origin *origin, const char *note, struct problem *problem);
bool bans_remove(const struct guest_origin *origin, struct problem *problem);
