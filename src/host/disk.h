/* Shares the disk out among guests, so that a limit falls on the address that reached it. */
#pragma once

#include "host/guest.h"

/* How many times the disk limits may be in use: a run that has begun gets the chance to end. */
enum disk_need { DISK_NEW_FILE = 1, DISK_OLD_RUN = 2 };

/*
 * Whether the limits let a guest write; if so, their folder counts against their address from now
 * on. Where room is short, it first deletes trivial runs.
 */
bool disk_make_room(const struct guest *guest, enum disk_need need, struct problem *problem);

/* Notes the size of a folder that its guest is leaving. */
void disk_settle(const struct guest *guest);
