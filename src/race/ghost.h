/* One level of a journal, played in a world of its own beside the player's, and the gap to it. */
#pragma once

#include "journal/journal.h"

struct ghost;

/* Plays the level through once, to learn its pace. `journal` must outlive the ghost. */
struct ghost *ghost_create(const struct journal *journal, int segment, struct problem *problem);
void ghost_free(struct ghost *ghost);

/* Call after each tick of the player's world, which is of the same level. */
void ghost_follow(struct ghost *ghost, const struct world *player);

const struct world *ghost_world(const struct ghost *ghost);

/* Whether it has yet to leave the level, or to die. */
bool ghost_is_playing(const struct ghost *ghost);

/* Whether it reaches the exit; and how long it lasts in either case. */
bool ghost_finishes(const struct ghost *ghost);
int ghost_ticks(const struct ghost *ghost);

/*
 * In ticks, by which the player is behind: how much later than the ghost they got as far as they
 * have, or how long ago it got further, whichever is more. At the exit it is the difference of the
 * two times.
 */
int ghost_gap(const struct ghost *ghost);
