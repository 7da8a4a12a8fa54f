#include "support/rig.h"

#include <stdio.h>

bool rig_wait(struct rig *rig, rig_condition *condition, const void *context, microseconds limit)
{
    for (microseconds end = clock_now() + limit; !condition(rig, context); rig_step(rig))
        if (clock_now() >= end || rig_status(rig) >= 0)
            return false;
    return true;
}

void rig_pass(struct rig *rig, microseconds duration)
{
    for (microseconds end = clock_now() + duration; clock_now() < end;)
        rig_step(rig);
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
    if (!rig_wait(rig, condition, context, PATIENCE))
        give_up(rig, what, "");
}

static bool shows(struct rig *rig, const void *text)
{
    return rig_shows(rig, text);
}

bool rig_wait_text(struct rig *rig, const char *text, microseconds limit)
{
    return rig_wait(rig, shows, text, limit);
}

void rig_expect_text(struct rig *rig, const char *text)
{
    if (!rig_wait_text(rig, text, PATIENCE))
        give_up(rig, "the text ", text);
}

static bool lacks(struct rig *rig, const void *text)
{
    return !rig_shows(rig, text);
}

void rig_expect_no_text(struct rig *rig, const char *text)
{
    if (!rig_wait(rig, lacks, text, PATIENCE))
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
    if (!rig_wait(rig, restored, NULL, PATIENCE))
        give_up(rig, "a reset of ", leftover(rig));
}
