/* Moving between screens, and the keys that every dialog shares. */
#pragma once

#include "app/app.h"

struct layer *navigation_top(struct app *app);
void navigation_push(struct app *app, const struct screen *screen);
void navigation_pop(struct app *app);

/* Makes `screen` the only one. */
void navigation_reset(struct app *app, const struct screen *screen);

/* For a dialog that opens in the heat of play: keys still held, or on their way, choose nothing. */
void navigation_deafen(struct app *app, bool stalled);

/* Shows a failure: in a dialog, or across the view if the game is running. */
void navigation_tell(struct app *app, const struct problem *problem);

/* The top screen's dialog, with its cursor on a choice. The caller frees the page. */
struct page navigation_page(struct app *app);

/* Not where the keys in force use Q to move. */
bool navigation_q_quits(const struct app *app);

void navigation_key(struct app *app, const struct input *input);

/* Whether `input` is a key going down or repeating, as opposed to a release or a paste. */
bool navigation_is_stroke(const struct input *input);
