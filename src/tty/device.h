/* The terminal device: its modes, and reading and writing that never block. */
#pragma once

#include <sys/types.h>
#include <termios.h>

#include "base/clock.h"
#include "tty/terminfo.h"

#define DEVICE_QUERY "\033[5n"
#define SYNCHRONIZED_BEGIN "\033[?2026h"
#define SYNCHRONIZED_END "\033[?2026l"
#define CONSOLE_PALETTE_RESET "\033]R"

struct device {
    int descriptor;
    const struct terminfo *terminfo;
    struct buffer out;
    size_t written;     /* of `out` */
    int queries_queued; /* in `out` */
    int answers_owed;
    microseconds patience; /* how long leaving waits for each answer; 0 if none will come */
    bool modern; /* it knows the kitty keyboard protocol, and so synchronized output too */
    bool entered, releases, gone;
    bool behind_screen; /* queries go through GNU screen too, and are answered after its own */
    bool recolored;     /* a Linux console may have other colours than its own */
    bool controlling;   /* it is this process's own terminal, so SIGWINCH tells of a new size */
    int columns, rows;  /* as the terminal has told them; or 0 */
    struct termios modes_before;
    int flags_before;
};

/* Whether standard input and output are a terminal, as device_open needs them to be. */
bool device_check(struct problem *problem);

bool device_open(struct device *device, const struct terminfo *terminfo, struct problem *problem);
void device_close(struct device *device);

/* Takes the terminal over, or back. False if it is gone, or a signal ended the wait for the
 * foreground. */
bool device_enter(struct device *device);

/*
 * Undoes every mode, and swallows the answers that are still on their way so that the shell does
 * not get them. Its wait is bounded, and a signal handler may call it.
 */
void device_leave(struct device *device);

/* Switches the kitty keyboard protocol on or off. */
void device_report_releases(struct device *device, bool wanted);

/* Adds ESC[5n to the output, if the terminal is ANSI. Call device_answered for each answer. */
void device_query(struct device *device);
void device_answered(struct device *device);

/* Writes what the terminal will take now. True if nothing is left. */
bool device_flush(struct device *device);

/* Each returns how many bytes the terminal took, or had waiting. Writing passes `out` by. */
size_t device_write(struct device *device, const char *bytes, size_t size);
size_t device_read(struct device *device, uint8_t *bytes, size_t size);

/*
 * False if the kernel knows none, as on a serial line: it is then the assumed size or the entry's.
 */
bool device_size(const struct device *device, int *columns, int *rows);
void device_assume_size(struct device *device, int columns, int rows);
