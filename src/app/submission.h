/* Putting a finished run on the leaderboard, and telling the player how that went. */
#pragma once

#include "app/app.h"

/* Whether the live run has ended, counts, and has not gone to the board yet. */
bool submission_is_due(const struct app *app);

void submission_send(struct app *app, const char *journal);

/* Whether quitting now would leave a score waiting under Continue. */
bool submission_is_outstanding(const struct app *app);

/* As the player leaves a run that scored: sends it if their name is known. If not, it waits under
 * Continue. */
void submission_offer_unasked(struct app *app);

/* Describes the last submission. Returns the colour to show it in. */
ink submission_describe(const struct app *app, struct problem *out);

/* Shows how the last submission stands, on whatever screen is open. */
void submission_tell(struct app *app);

/* Lets the board's jobs advance. */
void submission_wake(struct app *app, microseconds now);
