/*
 * Asks the terminal what it is and how large, and keeps the entry's natural look in step with the
 * replies. Nothing waits for them: frames go by what is known so far.
 */
#pragma once

#include "tty/device.h"
#include "tty/tmux.h"

/* Each is answered with a position of the cursor, and they are always asked in this order. */
enum measure { MEASURE_SIZE = 1, MEASURE_BLOCK = 2, MEASURE_SEXTANT = 4 };

struct detector {
    struct device *device;
    struct terminfo *terminfo;
    struct findings findings;
    struct identity round; /* of replies that has not ended yet */
    struct tmux_question tmux;
    unsigned measures_due, measures_owed; /* sets of enum measure */
    bool identity_due;
    bool hosted; /* the replies are a guest's, and no tmux on this machine is theirs */
};

/* Call whenever the terminal has been entered: its font, or the terminal itself, may be new. */
void detector_start(struct detector *detector, struct device *device, struct terminfo *terminfo);
void detector_close(struct detector *detector);

/* The window may have another size, or a multiplexer another terminal. */
void detector_doubt(struct detector *detector);

/*
 * Queues the questions that are due, for a frame in the `asked` look to follow in the same write.
 * True if that frame must clear the screen, which also wipes whatever they printed.
 */
bool detector_ask(struct detector *detector, struct look asked);

/* `reply` is a sequence without its Esc. */
void detector_take_reply(struct detector *detector, const char *reply);

/* Call when tmux_descriptor can be read. */
void detector_hear_tmux(struct detector *detector);
