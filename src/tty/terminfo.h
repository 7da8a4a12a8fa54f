/* What terminfo and the environment say that the terminal can do. */
#pragma once

#include "base/buffer.h"
#include "base/problem.h"
#include "tty/cells.h"

/* A short control sequence, with its padding taken out. */
struct sequence {
    uint8_t length;
    char bytes[31];
};

struct terminfo {
    char name[64];
    void *entry;               /* ncurses' TERMINAL */
    bool ansi;                 /* it takes the VT100's sequences, and ignores others of that form */
    int reach;                 /* the most columns or rows that its cursor can be sent to */
    int indexed_colors;        /* that the entry can select by number */
    enum colors curses_colors; /* the most that it also has the pairs for */
    bool erases_in_color, erases_characters;
    bool wraps_at_once;        /* so writing the last cell scrolls the screen */
    bool sends_xoff;           /* when it is full: it is a real terminal, or plays one */
    int width, height;         /* by LINES and COLUMNS, or else the entry */
    enum colors listed_colors; /* by the entry alone */
    struct look presumed;      /* by the entry, its name and the environment */
    struct look natural;       /* what AUTO stands for: that, until the terminal has told more */
    struct sequence enter_screen, leave_screen, hide_cursor, show_cursor, clear;
    struct sequence reset; /* undoes all that a frame which is cut short may have set */
};

/* Makes TERM's entry the current one; an unknown TERM is taken for xterm-256color. */
bool terminfo_load(struct terminfo *terminfo, bool assume_utf8, struct problem *problem);

/* The same for another terminal than this one. */
bool terminfo_load_named(struct terminfo *terminfo, const char *name, bool assume_utf8,
                         struct problem *problem);
void terminfo_free(struct terminfo *terminfo);

/* For when ncurses has made another entry the current one. */
void terminfo_make_current(const struct terminfo *terminfo);

/* Whether a value of TERM stands for the Linux console. */
bool terminfo_names_console(const char *name);

/* The colours that tmux finds in another terminal's entry; AUTO if there is no such entry. */
enum colors terminfo_colors_of(const char *name);

/* Replaces each AUTO in `asked`, and colours that no painter could show. */
struct look terminfo_look(const struct terminfo *terminfo, struct look asked);

/* Whether the curses painter can show these colours. */
bool terminfo_suits_curses(const struct terminfo *terminfo, enum colors colors);

/* A string of the current entry, or NULL. */
const char *terminfo_string(const char *capability);

/* Expands a string of up to two parameters. Empty if it is NULL or too long. */
struct sequence terminfo_expand(const char *string, int first, int second);

/* Expands a capability of the current entry that takes no parameter. */
struct sequence terminfo_sequence(const char *capability);

/* Returns the end. `out` needs room for a whole struct, as a copy of a fixed size needs no call. */
static inline char *sequence_put(char *out, const struct sequence *sequence)
{
    memcpy(out, sequence->bytes, sizeof sequence->bytes);
    return out + sequence->length;
}

static inline void buffer_add_sequence(struct buffer *buffer, const struct sequence *sequence)
{
    buffer_add(buffer, sequence->bytes, sequence->length);
}
