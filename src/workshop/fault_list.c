#include "workshop/fault_list.h"

#include <stdio.h>

#include "base/util.h"
#include "ui/text.h"
#include "ui/theme.h"

enum { PLACE_COLUMNS = 8 };

/* Takes a row off the top of `cells`. */
static void draw_row(const char *place, const char *words, ink back, struct box *cells,
                     struct canvas *canvas)
{
    struct box row = {cells->left, cells->top++, cells->width, 1};
    cells->height--;
    for (int column = 0; column < row.width; column++)
        canvas_letter(canvas, row.left + column, row.top, ' ', UI_TEXT, back);
    bool marked = back != UI_BLACK;
    text_draw(canvas, row, place, marked ? UI_BLACK : UI_BAD, back);
    row.left += PLACE_COLUMNS;
    row.width -= PLACE_COLUMNS;
    text_draw(canvas, row, words, marked ? UI_BLACK : UI_BRIGHT, back);
}

static int rows_of(const char *cause, int columns)
{
    int rows = 0;
    for (; *cause; rows++)
        text_take_line(&cause, columns - PLACE_COLUMNS);
    return rows;
}

static void draw_fault(const struct level_fault *fault, ink back, struct box *cells,
                       struct canvas *canvas)
{
    char place[32] = "", words[TEXT_SIZE];
    if (fault->place.line)
        snprintf(place, sizeof place, "%d:%d", fault->place.line, fault->place.column);
    for (const char *rest = fault->cause; *rest && cells->height > 0; place[0] = '\0') {
        struct span line = text_take_line(&rest, cells->width - PLACE_COLUMNS);
        snprintf(words, sizeof words, "%.*s", line.length, line.start);
        draw_row(place, words, back, cells, canvas);
    }
}

/* The earliest fault to start from that leaves room for the marked one. */
static int first_shown(const struct level_report *report, int marked, struct box cells)
{
    int first = marked, rows = marked < report->count - 1;
    for (; first >= 0 && first < report->listed; first--)
        if ((rows += rows_of(report->faults[first].cause, cells.width)) > cells.height)
            return int_min(first + 1, marked);
    return 0;
}

void fault_list_draw(const struct level_report *report, int marked, struct box cells,
                     struct canvas *canvas)
{
    int first = first_shown(report, marked, cells);
    int index = first;
    for (; index < report->listed; index++) {
        const struct level_fault *fault = &report->faults[index];
        bool is_last = index == report->count - 1;
        if (index > first && rows_of(fault->cause, cells.width) + !is_last > cells.height)
            break;
        draw_fault(fault, index == marked ? UI_ACCENT : UI_BLACK, &cells, canvas);
    }
    char more[32];
    snprintf(more, sizeof more, "and %d more", report->count - index);
    if (index < report->count && cells.height > 0)
        draw_row("", more, UI_BLACK, &cells, canvas);
}
