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

/* Whether `input` presses a key of `action`, and one that dialogs do not need for themselves. */
bool navigation_is_shortcut(const struct app *app, const struct input *input, enum action action);

/* Not where the keys in force give Q another use in a dialog. */
bool navigation_q_quits(const struct app *app);

void navigation_key(struct app *app, const struct input *input);

/* Whether `input` is a key going down or repeating, as opposed to a release or a paste. */
bool navigation_is_stroke(const struct input *input);
