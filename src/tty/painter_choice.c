#include "tty/painter_choice.h"

#include <assert.h>

#include "base/platform.h"

/* Fewer may only show a terminal that is slow to wake. */
enum { SLOW_LINK_FRAMES = 12 };

/*
 * ncurses interprets a terminfo string for each change of colour, which doubles or triples the
 * game's processor time. In a window larger than this, that is a tenth of a core and more.
 */
enum { CURSES_CELL_LIMIT = 160 * 50 };

bool painter_choice_open(struct painter_choice *choice, const struct terminfo *terminfo,
                         struct problem *problem)
{
    *choice = (struct painter_choice){.terminfo = terminfo};
    if (terminfo->ansi)
        return true;
    /* The direct painter cannot stand in here, so a failure must show now. */
    choice->kind = PAINTER_CURSES;
    choice->painter = curses_painter_open(terminfo, problem);
    return choice->painter != NULL;
}

void painter_choice_close(struct painter_choice *choice)
{
    if (choice->painter)
        choice->painter->close(choice->painter);
    choice->painter = NULL;
}

static enum painter_kind choose(const struct painter_choice *choice, struct painter_needs needs)
{
    if (!choice->terminfo->ansi)
        return PAINTER_CURSES;
    if (choice->curses_failed || !terminfo_suits_curses(choice->terminfo, needs.colors))
        return PAINTER_DIRECT;
    if (needs.asked != PAINTER_AUTO)
        return needs.asked;
    bool bytes_count = needs.networked || choice->slow_frames == SLOW_LINK_FRAMES;
    return bytes_count || needs.cells > CURSES_CELL_LIMIT ? PAINTER_DIRECT : PAINTER_CURSES;
}

bool painter_choice_update(struct painter_choice *choice, struct painter_needs needs)
{
    enum painter_kind kind = choose(choice, needs);
    if (kind == choice->kind)
        return false;
    painter_choice_close(choice);
    if (kind == PAINTER_CURSES) {
        /* With no such locale, ncurses cannot write UTF-8. */
        if (platform_utf8_locale())
            choice->painter = curses_painter_open(choice->terminfo, &(struct problem){0});
        choice->curses_failed = !choice->painter;
    }
    choice->kind = choice->curses_failed ? PAINTER_DIRECT : kind;
    if (choice->kind == PAINTER_DIRECT)
        choice->painter = direct_painter_open(choice->terminfo);
    assert(choice->painter);
    return true;
}

void painter_choice_note_link(struct painter_choice *choice, bool slow)
{
    if (choice->slow_frames < SLOW_LINK_FRAMES)
        choice->slow_frames = slow ? choice->slow_frames + 1 : 0;
}
