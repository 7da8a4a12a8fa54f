/* How a bot plays where no release is reported: one key at a time, mostly in taps. */
#pragma once

#include "bot/intent.h"
#include "bot/keyboard.h"

/* What a hand goes by, besides the intent. */
struct touch {
    struct stance stance;
    bool running;   /* the keys already struck are carrying it forward */
    bool dated;     /* it does without Shift and the about-turn */
    int swap_ticks; /* until it can tell that a key has worked */
};

enum { WALKING_SLACK = DEGREES(14), TYPING_GLANCE_TICKS = 3 };

/* The key that turns by `error`, a quick turn if that is far; ACTION_NONE if it is too soon. */
enum action typing_turn_key(const struct bot_keyboard *keyboard, int error);

/* Returns the tick at which to call it again. */
int typing_act(struct bot_keyboard *keyboard, const struct touch *touch,
               const struct intent *intent);
