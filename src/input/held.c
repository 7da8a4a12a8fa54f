#include "input/held.h"

#include <string.h>

/* A link may deliver a press and its release together. The tap still counts. */
#define SHORTEST_PRESS (50 * MILLISECOND)

static void forget(struct held *held, int index)
{
    held->count--;
    memmove(&held->keys[index], &held->keys[index + 1],
            (size_t)(held->count - index) * sizeof held->keys[0]);
}

void held_follow(struct held *held, enum action action, const struct input *input)
{
    /* By key, not action: letting go of Shift first can change what a key means. */
    int index = held->count - 1;
    while (index >= 0 && held->keys[index].key != input->key)
        index--;
    bool down = index >= 0 && held->keys[index].until == NEVER;

    if (input->type == INPUT_RELEASE) {
        if (down) {
            microseconds soonest = held->keys[index].since + SHORTEST_PRESS;
            held->keys[index].until = input->time > soonest ? input->time : soonest;
        }
        return;
    }
    /* A repeat of a key that is not down was pressed before play began, and counts from now. */
    if (down || action == ACTION_NONE)
        return;
    for (int i = held->count - 1; i >= 0; i--)
        if (held->keys[i].until <= input->time)
            forget(held, i);
    if (held->count == HELD_LIMIT)
        forget(held, 0);
    held->keys[held->count++] = (struct held_key){input->key, action, input->time, NEVER};
}

const struct held_key *held_latest(const struct held *held, enum action one, enum action other,
                                   microseconds now)
{
    for (int i = held->count - 1; i >= 0; i--) {
        const struct held_key *key = &held->keys[i];
        if ((key->action == one || key->action == other) && now < key->until)
            return key;
    }
    return NULL;
}
