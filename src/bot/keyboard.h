/* A keyboard under a bot's fingers, and the strokes that it sends. */
#pragma once

#include "bot/receiver.h"
#include "game/random.h"

struct bot_keyboard {
    bool releases; /* its terminal reports them */
    int tick;
    struct random random;
    int struck_at[ACTION_COUNT];
    bool down[ACTION_COUNT]; /* kept only where there are releases */
    enum action last;        /* struck */
    bool holding;            /* it is still down, so it repeats */
    microseconds repeat_at;
    struct strokes sending;
};

static inline microseconds keyboard_time(int tick)
{
    return tick * SECOND / TICKS_PER_SECOND;
}

/* Ticks since the key was struck. */
static inline int keyboard_since(const struct bot_keyboard *keyboard, enum action action)
{
    return keyboard->tick - keyboard->struck_at[action];
}

/* Returns the tick at which that hand can strike again. */
int keyboard_strike(struct bot_keyboard *keyboard, enum action action, bool hold);

/* Does nothing unless the key is down. */
void keyboard_lift(struct bot_keyboard *keyboard, enum action action);

/* Call once a tick, before `sending` is taken. */
void keyboard_repeat(struct bot_keyboard *keyboard);
