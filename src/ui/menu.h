/* What keys mean in a dialog. */
#pragma once

#include "input/bindings.h"

enum menu_key {
    MENU_NONE,
    MENU_UP,
    MENU_DOWN,
    MENU_PAGE_UP,
    MENU_PAGE_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_CHOOSE,
    MENU_BACK,
    MENU_KEY_COUNT
};

enum menu_key menu_key_of(const struct bindings *bindings, const struct input *input);

/* Whether `input` is a key going down or repeating, as opposed to a release or a paste. */
bool menu_is_press(const struct input *input);

/* Whether `input` presses a key of `action`, and one that dialogs do not need for themselves. */
bool menu_is_shortcut(const struct bindings *bindings, const struct input *input,
                      enum action action);

/* Q quits, unless the keys in force give it another use in a dialog. */
bool menu_is_quit(const struct bindings *bindings, const struct input *input);

/* Keeps the keys of play from choosing in a dialog that opened by itself. Starts zeroed. */
struct key_guard {
    microseconds until;
    bool awaiting_burst; /* the keys that were typed into a stalled link have yet to come */
};

/* `last_key` is when the last one came. */
void key_guard_start(struct key_guard *guard, microseconds now, microseconds last_key,
                     bool stalled);

/* Whether `input` is to be ignored. Enter and the pause key are always meant. */
bool key_guard_blocks(struct key_guard *guard, const struct bindings *bindings,
                      const struct input *input);
