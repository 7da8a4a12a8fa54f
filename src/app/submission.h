/* Putting a finished run on the leaderboard, and telling the player how that went. */
#pragma once

#include "app/app.h"

/* Whether the live run has ended, counts, and has not gone to the board yet. */
bool submission_is_due(const struct app *app);

void submission_send(struct app *app, const char *journal);

/* As the player leaves a run that scored: sends it if their name is known. If not, it waits under
 * Continue. */
void submission_offer_unasked(struct app *app);

/* Describes the last submission. Returns the colour to show it in. */
ink submission_describe(const struct app *app, struct problem *out);

/* Lets the board's jobs advance. */
void submission_wake(struct app *app, microseconds now);
