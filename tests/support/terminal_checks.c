#include "support/terminal_checks.h"

#include <stdlib.h>

struct rig *terminal_play(struct rig_setup setup)
{
    const char *const *play = PLAY;
    setup.argv = setup.argv ? setup.argv : play;
    struct rig *rig = rig_start(setup);
    rig_expect_text(rig, "HP");
    return rig;
}

void terminal_turn(struct rig *rig)
{
    rig_hold(rig, PRESS_RIGHT, 33 * MILLISECOND, 33 * MILLISECOND);
}

static bool stays_quiet(struct rig *rig, const void *quiet)
{
    size_t before = rig_output(rig).size;
    rig_advance(rig, *(const microseconds *)quiet);
    return rig_output(rig).size == before;
}

void terminal_expect_quiet(struct rig *rig, microseconds quiet)
{
    rig_expect(rig, stays_quiet, &quiet, "an end to the output");
}

int terminal_detail(const struct rig *rig)
{
    const char *label = strstr(rig_text(rig), "detail ");
    return label ? (int)strtol(label + strlen("detail "), NULL, 10) : -1;
}

static bool shows_detail(struct rig *rig, const void *context)
{
    const int *range = context;
    int detail = terminal_detail(rig);
    return detail >= range[0] && detail <= range[1];
}

void terminal_expect_detail(struct rig *rig, int low, int high)
{
    rig_expect(rig, shows_detail, (int[]){low, high}, "another detail");
}

void terminal_finish(struct rig *rig)
{
    rig_release(rig);
    rig_send(rig, CONTROL_C);
    rig_expect_exit(rig);
    rig_expect_restored(rig);
    rig_free(rig);
}

bool terminal_was_sent(const struct rig *rig, const char *bytes)
{
    struct text output = rig_output(rig);
    return memmem(output.bytes, output.size, bytes, strlen(bytes)) != NULL;
}
