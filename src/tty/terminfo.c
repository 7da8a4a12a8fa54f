#include "tty/terminfo.h"

#include <curses.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "base/util.h"
#include "tty/presumed_look.h"

/* Some terminals take a row or a column as one character. */
enum { PRINTABLE_CHARACTERS = 95 };

static int color_count(enum colors depth)
{
    static const int counts[COLORS_COUNT] = {
        [COLORS_24BIT] = 1 << 24, [COLORS_256] = 256, [COLORS_16] = 16, [COLORS_8] = 8};
    return counts[depth];
}

static enum colors depth_within(int colors, int pairs)
{
    static const enum colors depths[] = {COLORS_24BIT, COLORS_256, COLORS_16, COLORS_8};
    for (int i = 0; i < COUNT(depths); i++) {
        int count = color_count(depths[i]);
        if (colors >= count && pairs >= (count > UINT8_MAX ? SHRT_MAX : count * count))
            return depths[i];
    }
    return COLORS_MONO;
}

static bool name_matches(const char *name, const char *pattern)
{
    return fnmatch(pattern, name, 0) == 0;
}

bool terminfo_names_console(const char *name)
{
    return strstr(name, "linux") != NULL;
}

static bool select_entry(struct terminfo *terminfo, const char *name)
{
    int status = 0;
    snprintf(terminfo->name, sizeof terminfo->name, "%s", name);
    return setupterm(terminfo->name, STDOUT_FILENO, &status) == OK;
}

static bool expands_to(const char *capability, const char *expected)
{
    struct sequence sequence = terminfo_expand(terminfo_string(capability), 11, 22);
    return sequence.length == strlen(expected) &&
           memcmp(sequence.bytes, expected, sequence.length) == 0;
}

static void read_abilities(struct terminfo *terminfo)
{
    terminfo->ansi = expands_to("cup", "\033[12;23H");
    terminfo->reach = strstr(terminfo_string("cup"), "%c") ? PRINTABLE_CHARACTERS : INT_MAX;
    terminfo->erases_in_color = tigetflag("bce") > 0;
    terminfo->erases_characters = expands_to("ech", "\033[11X");
    terminfo->wraps_at_once = tigetflag("am") > 0 && tigetflag("xenl") <= 0;
}

static void read_colors(struct terminfo *terminfo)
{
    int colors = terminfo_string("setaf") && terminfo_string("setab") ? tigetnum("colors") : 0;
    /* An entry for direct colour takes numbers from 8 up as red, green and blue. */
    terminfo->indexed_colors = colors > 256 ? 8 : colors;
    terminfo->curses_colors = depth_within(terminfo->indexed_colors, tigetnum("pairs"));
    terminfo->listed_colors =
        terminfo->ansi ? depth_within(colors, INT_MAX) : terminfo->curses_colors;
}

enum colors terminfo_colors_of(const char *name)
{
    TERMINAL *own = cur_term;
    int status = 0;
    bool found = setupterm(name, STDOUT_FILENO, &status) == OK;
    enum colors colors = found ? depth_within(tigetnum("colors"), INT_MAX) : COLORS_AUTO;
    if (found && (tigetflag("Tc") > 0 || tigetflag("RGB") > 0))
        colors = COLORS_24BIT;
    if (cur_term != own)
        del_curterm(cur_term);
    set_curterm(own);
    return colors;
}

static void read_line(struct terminfo *terminfo)
{
    /*
     * Not by the entry's xon, which emulators claim too: there it would let Ctrl-S freeze the game.
     */
    terminfo->sends_xoff =
        name_matches(terminfo->name, "vt[0-9]*") ||
        (terminfo->listed_colors == COLORS_MONO && !name_matches(terminfo->name, "xterm*"));
    terminfo->width = int_max(tigetnum("cols"), 1);
    terminfo->height = int_max(tigetnum("lines"), 1);
}

static void read_sequences(struct terminfo *terminfo)
{
    terminfo->enter_screen = terminfo_sequence("smcup");
    terminfo->leave_screen = terminfo_sequence("rmcup");
    terminfo->hide_cursor = terminfo_sequence("civis");
    terminfo->show_cursor = terminfo_sequence("cnorm");
    terminfo->clear = terminfo_sequence("clear");
    /* ncurses may set a scrolling region, and turns wrapping off for the last cell. */
    const char *plain = terminfo_string("sgr0"), *wrap = terminfo_string("smam");
    char *reset = memory_format("%s%s%s", plain ? plain : "", wrap ? wrap : "",
                                terminfo->ansi && terminfo_string("csr") ? "\033[r" : "");
    terminfo->reset = terminfo_expand(reset, 0, 0);
    free(reset);
}

bool terminfo_load_named(struct terminfo *terminfo, const char *name, bool assume_utf8,
                         struct problem *problem)
{
    if (!(*name && select_entry(terminfo, name)) && !select_entry(terminfo, "xterm-256color"))
        return problem_set(problem, "terminfo knows neither TERM nor xterm-256color; "
                                    "install ncurses' terminal descriptions (ncurses-base)");
    terminfo->entry = cur_term;
    if (!terminfo_string("cup"))
        return problem_set(problem,
                           "this terminal (TERM=%s) cannot move its cursor; "
                           "if it can, try TERM=xterm-256color",
                           terminfo->name);
    read_abilities(terminfo);
    read_colors(terminfo);
    read_sequences(terminfo);
    read_line(terminfo);
    terminfo->presumed = presumed_look(terminfo, assume_utf8);
    terminfo->natural = terminfo->presumed;
    return true;
}

bool terminfo_load(struct terminfo *terminfo, bool assume_utf8, struct problem *problem)
{
    const char *name = getenv("TERM");
    return terminfo_load_named(terminfo, name ? name : "", assume_utf8, problem);
}

void terminfo_free(struct terminfo *terminfo)
{
    if (terminfo->entry)
        del_curterm(terminfo->entry);
}

void terminfo_make_current(const struct terminfo *terminfo)
{
    set_curterm(terminfo->entry);
}

bool terminfo_suits_curses(const struct terminfo *terminfo, enum colors colors)
{
    /* Mono is white on black wherever there are colours. */
    if (colors == COLORS_MONO)
        colors = terminfo->natural.colors == COLORS_MONO ? COLORS_MONO : COLORS_8;
    return color_count(colors) <= color_count(terminfo->curses_colors);
}

struct look terminfo_look(const struct terminfo *terminfo, struct look asked)
{
    if (asked.colors == COLORS_AUTO)
        asked.colors = terminfo->natural.colors;
    if (!terminfo->ansi && !terminfo_suits_curses(terminfo, asked.colors))
        asked.colors = terminfo->curses_colors;
    if (asked.glyphs == GLYPHS_AUTO)
        asked.glyphs = terminfo->natural.glyphs;
    return asked;
}

const char *terminfo_string(const char *capability)
{
    return tigetstr(capability);
}

/* Not through tputs, which would turn a delay into NULs, or sleep. */
struct sequence terminfo_expand(const char *string, int first, int second)
{
    struct sequence sequence = {0};
    const char *next = string && strstr(string, "%p") ? tiparm(string, first, second) : string;
    while (next && *next) {
        if (strncmp(next, "$<", 2) == 0 && strchr(next, '>'))
            next = strchr(next, '>') + 1;
        else if (sequence.length < sizeof sequence.bytes)
            sequence.bytes[sequence.length++] = *next++;
        else
            return (struct sequence){0};
    }
    return sequence;
}

struct sequence terminfo_sequence(const char *capability)
{
    return terminfo_expand(terminfo_string(capability), 0, 0);
}
