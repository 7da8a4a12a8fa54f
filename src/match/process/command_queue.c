#include "match/process/command_queue.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"

enum {
    HELD_BUTTONS = BUTTON_FIRE | BUTTON_ASSIST,
    BUNCH = 3, /* a game that draws seldom sends this many at once */
};

static struct queued_command pop(struct command_queue *queue)
{
    struct queued_command first = queue->items[0];
    memmove(queue->items, queue->items + 1, (size_t)--queue->count * sizeof first);
    return first;
}

void command_queue_add(struct command_queue *queue, struct queued_command item)
{
    if (queue->count == COMMAND_QUEUE_LIMIT)
        pop(queue);
    queue->items[queue->count++] = item;
}

static bool is_same_way(int a, int b)
{
    return (a > 0) == (b > 0) && (a < 0) == (b < 0);
}

/* Whether one tick can do all that both ask, other than holding a key for twice as long. */
static bool can_merge(struct command a, struct command b, int turn_limit)
{
    return is_same_way(a.forward, b.forward) && is_same_way(a.strafe, b.strafe) &&
           (a.buttons & HELD_BUTTONS) == b.buttons && !b.weapon &&
           abs(a.turn + b.turn) <= turn_limit;
}

/* Only a walk loses by being merged, so nothing else is left to wait in the queue. */
static bool is_walking(struct command command)
{
    return command.forward || command.strafe;
}

/* Held keys are taken to be held for a moment longer, or jitter would show as a stumble. */
static struct queued_command guess(struct command_queue *queue)
{
    struct command last = queue->last.command, held = {0};
    queue->missed = int_min(queue->missed + 1, COMMAND_QUEUE_LIMIT);
    if (queue->dry_ticks < COMMAND_GUESS_TICKS) {
        queue->dry_ticks++;
        held = (struct command){last.forward, last.strafe, .buttons = last.buttons & HELD_BUTTONS};
    }
    return (struct queued_command){held, ++queue->last.seen};
}

struct queued_command command_queue_take(struct command_queue *queue, int turn_limit)
{
    if (queue->count == 0)
        return guess(queue);
    struct queued_command item = pop(queue);
    while (queue->count > (queue->missed || !is_walking(item.command) ? 0 : BUNCH - 1) &&
           can_merge(item.command, queue->items[0].command, turn_limit)) {
        struct queued_command next = pop(queue);
        item.command.turn = (int16_t)(item.command.turn + next.command.turn);
        item.seen = next.seen;
        queue->missed = int_max(queue->missed - 1, 0);
    }
    if (queue->count == 0)
        queue->missed = 0;
    queue->dry_ticks = 0;
    return queue->last = item;
}
