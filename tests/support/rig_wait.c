#include "support/rig.h"

#include <stdio.h>

void (*rig_step_all)(void);

/* A simulated clock may run fast or stand still, so patience runs out by either clock. */
static bool wait_for(struct rig *rig, rig_condition *condition, const void *context)
{
    microseconds end = rig_now(rig) + PATIENCE, real_end = clock_now() + PATIENCE;
    for (; !condition(rig, context); rig_step_all ? rig_step_all() : rig_step(rig))
        if (rig_now(rig) >= end || clock_now() >= real_end || rig_status(rig) >= 0)
            return false;
    return true;
}

static _Noreturn void give_up(struct rig *rig, const char *what, const char *detail)
{
    char state[40] = "still runs";
    if (rig_status(rig) >= 0)
        snprintf(state, sizeof state, "ended with %d", rig_status(rig));
    harness_fail("waited in vain for %s%s; the program %s, and shows:\n%s", what, detail, state,
                 rig_text(rig));
}

void rig_expect(struct rig *rig, rig_condition *condition, const void *context, const char *what)
{
    if (!wait_for(rig, condition, context))
        give_up(rig, what, "");
}

static bool has_worked(struct rig *rig, const void *unused)
{
    (void)unused;
    return !lockstep_is_working(rig_lockstep(rig));
}

bool rig_advance_until(struct rig *rig, rig_condition *condition, const void *context,
                       microseconds limit)
{
    if (!rig_lockstep(rig))
        harness_fail("a test may let time pass only on a simulated clock");
    for (microseconds end = rig_now(rig) + limit; !condition(rig, context);) {
        if (rig_now(rig) >= end)
            return false;
        rig_step(rig);
        rig_expect(rig, has_worked, NULL, "the game to wait");
    }
    return true;
}

static bool never(struct rig *rig, const void *unused)
{
    (void)rig, (void)unused;
    return false;
}

void rig_advance(struct rig *rig, microseconds duration)
{
    rig_advance_until(rig, never, NULL, duration);
}

static bool shows(struct rig *rig, const void *text)
{
    return rig_shows(rig, text);
}

void rig_expect_text(struct rig *rig, const char *text)
{
    if (!wait_for(rig, shows, text))
        give_up(rig, "the text ", text);
}

static bool lacks(struct rig *rig, const void *text)
{
    return !rig_shows(rig, text);
}

void rig_expect_no_text(struct rig *rig, const char *text)
{
    if (!wait_for(rig, lacks, text))
        give_up(rig, "the end of the text ", text);
}

static bool reached_frame(struct rig *rig, const void *frame)
{
    return rig_frames(rig) >= *(const int *)frame;
}

void rig_expect_frames(struct rig *rig, int count)
{
    rig_expect(rig, reached_frame, &(int){rig_frames(rig) + count}, "more frames");
}

static bool ended(struct rig *rig, const void *unused)
{
    (void)unused;
    return rig_status(rig) >= 0;
}

int rig_expect_exit(struct rig *rig)
{
    rig_expect(rig, ended, NULL, "an exit");
    return rig_status(rig);
}

static const char *leftover(struct rig *rig)
{
    return rig_termios_changed(rig) ? "the tty's settings" : emulator_leftover(rig_emulator(rig));
}

static bool restored(struct rig *rig, const void *unused)
{
    (void)unused;
    return !leftover(rig);
}

void rig_expect_restored(struct rig *rig)
{
    if (!wait_for(rig, restored, NULL))
        give_up(rig, "a reset of ", leftover(rig));
}
