#include "tty/painter_choice.h"

#include <assert.h>

#include "base/platform.h"

/* Fewer may only show a terminal that is slow to wake. */
enum { SLOW_LINK_FRAMES = 12 };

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

static enum painter_kind choose(const struct painter_choice *choice, enum painter_kind asked,
                                enum colors colors, bool networked)
{
    if (!choice->terminfo->ansi)
        return PAINTER_CURSES;
    if (choice->curses_failed || !terminfo_suits_curses(choice->terminfo, colors))
        return PAINTER_DIRECT;
    if (asked != PAINTER_AUTO)
        return asked;
    return networked || choice->slow_frames == SLOW_LINK_FRAMES ? PAINTER_DIRECT : PAINTER_CURSES;
}

bool painter_choice_update(struct painter_choice *choice, enum painter_kind asked,
                           enum colors colors, bool networked)
{
    enum painter_kind kind = choose(choice, asked, colors, networked);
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
