#include "tty/detector.h"

#include <stdlib.h>

#include "base/util.h"

/* DECRQSS, between a save and a restore of the cursor so that the painter's colours stay. */
#define COLOR_QUERY "\0337\033[48;2;1;2;3m\033P$qm\033\\\0338"

/* A narrower window stops the cursor at its edge. */
enum { LEAST_PROBE_COLUMNS = 6 };

static const struct {
    enum measure measure;
    const char *query;
} measures[] = {
    {MEASURE_SIZE, "\033[999;999H\033[6n"},
    {MEASURE_BLOCK, "\033[H\033[8m▄\033[m\033[6n"},
    {MEASURE_SEXTANT, "\033[H\033[8m\U0001FB00\033[m\033[6n"},
};

static void settle(struct detector *detector)
{
    detector->terminfo->natural = findings_look(&detector->findings, detector->terminfo);
}

void detector_start(struct detector *detector, struct device *device, struct terminfo *terminfo)
{
    detector->device = device;
    detector->terminfo = terminfo;
    detector->findings.console = platform_console_font(device->descriptor);
    detector->measures_owed = 0;
    detector->measures_due = MEASURE_SIZE;
    /* The console has nothing to tell, and old kernels print a part of the question. */
    bool console = detector->findings.console.found || terminfo_names_console(terminfo->name);
    detector->identity_due = !console && terminfo->listed_colors != COLORS_MONO;
    if (terminfo->presumed.glyphs != GLYPHS_ASCII && !console)
        detector->measures_due |= MEASURE_BLOCK | MEASURE_SEXTANT;
    settle(detector);
}

void detector_close(struct detector *detector)
{
    tmux_cancel(&detector->tmux);
}

static void ask_multiplexer(struct detector *detector)
{
    if (identity_is_tmux(&detector->findings.identity) && !detector->hosted)
        tmux_ask(&detector->tmux);
    /* screen passes the content of a device control string on to its terminal. */
    if (detector->device->behind_screen)
        buffer_add_string(&detector->device->out, "\033P" IDENTITY_QUERY "\033\\");
}

void detector_doubt(struct detector *detector)
{
    detector->measures_due |= MEASURE_SIZE;
    ask_multiplexer(detector);
}

static unsigned measures_to_ask(const struct detector *detector, struct look asked)
{
    int columns, rows;
    bool sized = device_size(detector->device, &columns, &rows);
    unsigned useful = sized ? 0 : MEASURE_SIZE;
    if (asked.glyphs == GLYPHS_AUTO && columns >= LEAST_PROBE_COLUMNS)
        useful |= MEASURE_BLOCK | MEASURE_SEXTANT;
    return detector->measures_owed ? 0 : detector->measures_due & useful;
}

bool detector_ask(struct detector *detector, struct look asked)
{
    if (!detector->terminfo->ansi || !(detector->measures_due || detector->identity_due))
        return false;
    struct buffer *out = &detector->device->out;
    unsigned chosen = measures_to_ask(detector, asked);
    for (int i = 0; i < COUNT(measures); i++)
        if (chosen & measures[i].measure)
            buffer_add_string(out, measures[i].query);
    detector->measures_owed |= chosen;
    detector->measures_due &= ~(chosen | MEASURE_SIZE);
    bool identify = detector->identity_due;
    buffer_add_string(out, identify ? IDENTITY_QUERY : "");
    detector->identity_due = false;
    return chosen || identify;
}

static void take_position(struct detector *detector, const char *reply)
{
    char *end;
    long row = strtol(reply + 1, &end, 10), column = *end == ';' ? strtol(end + 1, NULL, 10) : 0;
    if (row < 1 || column < 1 || row > UINT16_MAX || column > UINT16_MAX)
        return;
    unsigned first = detector->measures_owed & -detector->measures_owed;
    detector->measures_owed &= ~first;
    if (first == MEASURE_SIZE)
        device_assume_size(detector->device, (int)column, (int)row);
    else if (first == MEASURE_BLOCK)
        detector->findings.wide_blocks = column > 2;
    else if (first == MEASURE_SEXTANT)
        detector->findings.misfit_sextants = column != 2;
}

static void take_identity(struct detector *detector, struct identity identity)
{
    struct findings *findings = &detector->findings;
    if (detector->device->behind_screen && !identity_is_screen(&identity)) {
        findings->outer.identity = identity;
        return;
    }
    findings->identity = identity;
    detector->device->behind_screen = identity_is_screen(&identity);
    ask_multiplexer(detector);
    if (identity_takes_strings(&identity) &&
        findings_look(findings, detector->terminfo).colors == COLORS_256)
        buffer_add_string(&detector->device->out, COLOR_QUERY);
}

void detector_take_reply(struct detector *detector, const char *reply)
{
    if (reply[0] == '[' && reply[strlen(reply) - 1] == 'R')
        take_position(detector, reply);
    else if (strncmp(reply, "P1$r", 4) == 0)
        detector->findings.keeps_24bit = strstr(reply, ":1:2:3") || strstr(reply, ";1;2;3");
    else if (identity_read(&detector->round, reply)) {
        take_identity(detector, detector->round);
        detector->round = (struct identity){0};
    }
    settle(detector);
}

void detector_hear_tmux(struct detector *detector)
{
    tmux_read(&detector->tmux, &detector->findings.outer);
    settle(detector);
}
