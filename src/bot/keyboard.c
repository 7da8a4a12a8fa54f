#include "bot/keyboard.h"

#include <assert.h>

#include "base/util.h"

#define REPEAT_DELAY (660 * MILLISECOND)
#define REPEAT_INTERVAL (40 * MILLISECOND)

/* Ticks from one key to the next: about six a second. */
enum { QUICKEST_STROKE = 8, SLOWEST_STROKE = 11 };

static void send_stroke(struct bot_keyboard *keyboard, enum action action, enum input_type type,
                        microseconds time)
{
    struct strokes *strokes = &keyboard->sending;
    assert(strokes->count < COUNT(strokes->list));
    strokes->list[strokes->count++] =
        (struct keystroke){action, keyboard->releases ? type : INPUT_TYPED, time};
}

int keyboard_strike(struct bot_keyboard *keyboard, enum action action, bool hold)
{
    microseconds now = keyboard_time(keyboard->tick);
    send_stroke(keyboard, action, INPUT_PRESS, now);
    keyboard->down[action] = keyboard->releases;
    keyboard->last = action;
    keyboard->holding = hold;
    keyboard->repeat_at = now + REPEAT_DELAY;
    keyboard->struck_at[action] = keyboard->tick;
    return keyboard->tick + random_between(&keyboard->random, QUICKEST_STROKE, SLOWEST_STROKE);
}

void keyboard_lift(struct bot_keyboard *keyboard, enum action action)
{
    if (keyboard->down[action])
        send_stroke(keyboard, action, INPUT_RELEASE, keyboard_time(keyboard->tick));
    keyboard->down[action] = false;
    keyboard->holding &= action != keyboard->last;
}

void keyboard_repeat(struct bot_keyboard *keyboard)
{
    for (; keyboard->holding && keyboard->repeat_at <= keyboard_time(keyboard->tick);
         keyboard->repeat_at += REPEAT_INTERVAL)
        send_stroke(keyboard, keyboard->last, INPUT_REPEAT, keyboard->repeat_at);
}
