/* What the screens that follow a level have in common. */
#pragma once

#include "screens/screen.h"

/* The rows that results_choose knows. A screen numbers its own from RESULTS_OWN. */
enum { RESULTS_TITLE = 1, RESULTS_BOARD, RESULTS_OWN };

void results_open(struct screen *screen, struct services *services, const struct route *route);
void results_draw_flames(const struct screen *screen, const struct services *services,
                         struct drawing drawing);

/* Kills, secrets, health and time, and what each earned. */
void results_add_tally(const struct playfield *playfield, struct page *page);

/* The last words of a course that has been won; else NULL, as for one that has no end. */
const char *results_ending(struct run_summary summary);

/* The score of a run that has ended, and how it stands with the leaderboard. */
void results_add_standing(const struct services *services, const struct run *run,
                          struct page *page);

/* The leaderboard, and the title. */
void results_add_ways_out(const struct services *services, const struct run *run,
                          struct page *page);

/* The row that leaves an unfinished run, which promises no save that is not made. */
const char *results_title_label(const struct run *run);

/* The colour to describe a submission in. */
ink results_verdict_color(const struct submission *submission);

void results_choose(struct screen *screen, struct services *services, int id);
