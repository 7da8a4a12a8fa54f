/*
 * A program on a pty, a simulated link, and a terminal at the far end. Bytes move only inside the
 * calls that wait. An `expect` call waits up to PATIENCE, then fails the test and prints the
 * screen.
 *
 *     struct rig *rig = rig_start((struct rig_setup){.argv = LIST("glyphfire", "--level", "1")});
 *     rig_expect_text(rig, "HP");
 *     rig_send(rig, "\003");
 *     rig_expect_exit(rig);
 *     rig_expect_restored(rig);
 *     rig_free(rig);
 *
 * A test never sleeps. One in which time matters asks for `simulated_clock`, and then the game, the
 * link and a held key all keep to a clock that the rig moves: see rig_advance.
 *
 * The kernel ignores Ctrl-Z with no shell above the program: for job control, start "sh", "-i".
 */
#pragma once

#include <termios.h>

#include "base/file.h"
#include "support/emulator.h"
#include "support/failure.h"
#include "support/home.h"
#include "support/lockstep.h"

#define PRESS_UP "\033[A"
#define PRESS_DOWN "\033[B"
#define PRESS_RIGHT "\033[C"
#define PRESS_LEFT "\033[D"

/* All zeros is a local terminal. */
struct rig_link {
    int kbit; /* toward the player; 0 for no limit */
    int round_trip_ms;
    bool stalled; /* nothing moves either way, and nothing is lost */
};

struct rig_setup {
    const char *const *argv;
    const char *const *environment; /* changes, as for home_spawn */
    struct home *home;              /* NULL for one of its own */
    int columns, rows;              /* 0 for 80x24 */
    bool unsized;                   /* the pty reports 0x0, as a serial line does */
    bool never_answers;             /* ESC[5n and all other queries */
    bool kitty;                     /* offers the kitty keyboard protocol */
    bool simulated_clock;           /* for one game, started directly or by a shell script */
    struct rig_link link;
};

/* A packet of output, as it reached the terminal. */
struct arrival {
    microseconds time, age; /* the age counts from when the program wrote it */
    size_t end;             /* its end in rig_output */
};

struct rig;

struct rig *rig_start(struct rig_setup setup);

/* Kills the program if it still runs. */
void rig_free(struct rig *rig);

void rig_send(struct rig *rig, const char *keys);
void rig_send_bytes(struct rig *rig, const char *bytes, size_t size);

/* Sends `key` now, then repeats it as a keyboard does, until another is held or it is released. */
void rig_hold(struct rig *rig, const char *key, microseconds delay, microseconds interval);
void rig_release(struct rig *rig);

void rig_set_link(struct rig *rig, struct rig_link link);
void rig_resize(struct rig *rig, int columns, int rows);
void rig_signal(struct rig *rig, int number);
void rig_hang_up(struct rig *rig);

/* Moves bytes for up to a millisecond. */
void rig_step(struct rig *rig);

microseconds rig_now(const struct rig *rig);

/* NULL on the real clock. */
const struct lockstep *rig_lockstep(const struct rig *rig);

/* Bytes of output that are on the link, and that the pty has ready for it. */
size_t rig_queued(const struct rig *rig);
size_t rig_unread(const struct rig *rig);

struct emulator *rig_emulator(const struct rig *rig);
struct home *rig_home(const struct rig *rig);
pid_t rig_pid(const struct rig *rig);
const char *rig_text(const struct rig *rig);
bool rig_shows(const struct rig *rig, const char *text);
int rig_frames(const struct rig *rig);

/* All that has reached the terminal. Both are valid until bytes next move. */
struct text rig_output(const struct rig *rig);
const struct arrival *rig_arrivals(const struct rig *rig, size_t *count);

struct termios rig_termios(const struct rig *rig);
bool rig_termios_changed(const struct rig *rig);

/* -1 until the program has ended and all its output has arrived; 128 + N for signal N. */
int rig_status(const struct rig *rig);

/* Waiting, in rig_wait.c. */

typedef bool rig_condition(struct rig *rig, const void *context);

/* If set, it takes the place of rig_step in every wait: several games must all be answered. */
extern void (*rig_step_all)(void);

/* Lets exactly this much of the game's time pass. On the real clock both fail the test. */
void rig_advance(struct rig *rig, microseconds duration);

/* False if `limit` passed before the condition held. */
bool rig_advance_until(struct rig *rig, rig_condition *condition, const void *context,
                       microseconds limit);

void rig_expect(struct rig *rig, rig_condition *condition, const void *context, const char *what);
void rig_expect_text(struct rig *rig, const char *text);
void rig_expect_no_text(struct rig *rig, const char *text);

/* Waits for `count` more frames. */
void rig_expect_frames(struct rig *rig, int count);

/* Returns the status. */
int rig_expect_exit(struct rig *rig);

/* Waits until the tty's settings and the terminal's modes are as they were at the start. */
void rig_expect_restored(struct rig *rig);
