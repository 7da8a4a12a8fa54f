/*
 * Turns a game's commands, which come early, late and in bunches, into one for each tick. No tap
 * and no part of a turn is lost, and a delay does not outlast its cause.
 */
#pragma once

#include "game/command.h"

enum { COMMAND_QUEUE_LIMIT = 32, COMMAND_GUESS_TICKS = 3 };

struct queued_command {
    struct command command;
    int seen; /* the tick of the match that the player had before them */
};

/* Starts zeroed. */
struct command_queue {
    struct queued_command items[COMMAND_QUEUE_LIMIT];
    int count;
    struct queued_command last; /* that was taken */
    int dry_ticks;              /* since then */
    int missed;                 /* ticks that had no command, and are yet to be made up */
};

/* A full queue drops its oldest. */
void command_queue_add(struct command_queue *queue, struct queued_command item);

/* `turn_limit` is the most that the rules let one tick turn. */
struct queued_command command_queue_take(struct command_queue *queue, int turn_limit);
