#include "support/menu.h"

#include <stdio.h>

enum { MARK_SIZE = 64, ROW_LIMIT = 40 };

/* The chosen row follows a "> " at the panel's edge. NULL while a frame is half drawn. */
static const char *chosen_row(const struct rig *rig)
{
    const char *edge = strstr(rig_text(rig), "│> ");
    edge = edge ? edge : strstr(rig_text(rig), "|> ");
    return edge ? strchr(edge, '>') + 2 : NULL;
}

static bool has_left(struct rig *rig, const void *row)
{
    return chosen_row(rig) && strncmp(chosen_row(rig), row, strlen(row)) != 0;
}

static bool has_choice(struct rig *rig, const void *context)
{
    (void)context;
    return chosen_row(rig) != NULL;
}

/* A dialog that opens in play ignores keys until there has been a pause in them. */
static void move_down(struct rig *rig, const char *row)
{
    rig_send(rig, PRESS_DOWN);
    if (rig_lockstep(rig) && !rig_advance_until(rig, has_left, row, SECOND))
        rig_send(rig, PRESS_DOWN);
    rig_expect(rig, has_left, row, "the choice to move");
}

void menu_go_to(struct rig *rig, const char *label)
{
    rig_expect_text(rig, label);
    for (int count = 0; count < ROW_LIMIT; count++) {
        rig_expect(rig, has_choice, NULL, "a chosen row");
        if (!has_left(rig, label))
            return;
        char row[MARK_SIZE];
        snprintf(row, sizeof row, "%.*s", (int)strcspn(chosen_row(rig), "\n"), chosen_row(rig));
        int frames = rig_frames(rig);
        move_down(rig, row);
        rig_expect_frames(rig, frames + 1 - rig_frames(rig));
    }
    harness_fail("no row '%s' can be chosen on:\n%s", label, rig_text(rig));
}

void menu_choose(struct rig *rig, const char *label)
{
    menu_go_to(rig, label);
    rig_send(rig, "\r");
}
