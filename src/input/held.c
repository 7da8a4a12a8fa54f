#include "input/held.h"

#include <string.h>

/* A link may deliver a press and its release together. The tap still counts. */
#define SHORTEST_PRESS (50 * MILLISECOND)
/* No finger comes down again this soon. */
#define SHORTEST_LIFT (20 * MILLISECOND)

static void forget(struct held *held, int index)
{
    held->count--;
    memmove(&held->keys[index], &held->keys[index + 1],
            (size_t)(held->count - index) * sizeof held->keys[0]);
}

static bool acts_at(const struct held_key *key, microseconds time)
{
    return time < time_max(key->released, key->since + SHORTEST_PRESS);
}

/* By key, not action: letting go of Shift first can change what a key means. */
static struct held_key *find_latest(struct held *held, uint32_t key)
{
    for (int i = held->count - 1; i >= 0; i--)
        if (held->keys[i].key == key)
            return &held->keys[i];
    return NULL;
}

static void add(struct held *held, enum action action, const struct input *input)
{
    for (int i = held->count - 1; i >= 0; i--)
        if (!acts_at(&held->keys[i], input->time))
            forget(held, i);
    if (held->count == HELD_LIMIT)
        forget(held, 0);
    held->keys[held->count++] = (struct held_key){input->key, action, input->time, NEVER};
}

bool held_follow(struct held *held, enum action action, const struct input *input)
{
    struct held_key *key = find_latest(held, input->key);
    if (input->type == INPUT_RELEASE) {
        if (key)
            key->released = time_min(key->released, input->time);
        return false;
    }
    if (key && key->released > input->time - SHORTEST_LIFT) {
        key->released = NEVER;
        return false;
    }
    /* A repeat of a key that is not down was pressed before play began, and counts from now. */
    if (action != ACTION_NONE)
        add(held, action, input);
    return input->type == INPUT_PRESS;
}

/* Some multiplexers report the arrows' releases, and send characters bare. */
void held_doubt(struct held *held, uint32_t key)
{
    for (int i = held->count - 1; i >= 0; i--)
        if (key >= KEYCODE_UP || held->keys[i].key < KEYCODE_UP)
            forget(held, i);
}

const struct held_key *held_latest(const struct held *held, enum action one, enum action other,
                                   microseconds now)
{
    for (int i = held->count - 1; i >= 0; i--) {
        const struct held_key *key = &held->keys[i];
        if ((key->action == one || key->action == other) && acts_at(key, now))
            return key;
    }
    return NULL;
}
