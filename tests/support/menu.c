#include "support/menu.h"

#include <stdio.h>

enum { MARK_SIZE = 64, ROW_LIMIT = 40 };

#define FRAME_END "\033[5n"

/* Half of a frame may show the new labels beside the old mark. Not every terminal is told. */
static bool is_mid_frame(const struct rig *rig)
{
    struct text output = rig_output(rig);
    return rig_frames(rig) > 0 &&
           strcmp(output.bytes + output.size - strlen(FRAME_END), FRAME_END) != 0;
}

/* The chosen row follows a "> " at the panel's edge. NULL while a frame is half drawn. */
static const char *chosen_row(const struct rig *rig)
{
    if (is_mid_frame(rig))
        return NULL;
    const char *edge = strstr(rig_text(rig), "│> ");
    edge = edge ? edge : strstr(rig_text(rig), "|> ");
    return edge ? strchr(edge, '>') + 2 : NULL;
}

/* Up to the panel's other edge, since what is behind it changes though no key has come. */
static int row_length(const char *row)
{
    const char *edge = strstr(row, "│"), *end = row + strcspn(row, "|\n");
    return (int)((edge && edge < end ? edge : end) - row);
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
        snprintf(row, sizeof row, "%.*s", row_length(chosen_row(rig)), chosen_row(rig));
        move_down(rig, row);
    }
    harness_fail("no row '%s' can be chosen on:\n%s", label, rig_text(rig));
}

void menu_choose(struct rig *rig, const char *label)
{
    menu_go_to(rig, label);
    rig_send(rig, "\r");
}
