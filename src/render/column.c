#include "render/column.h"

#include <stdlib.h>

#include "base/memory.h"

enum { FIRST_ROOM = 64 };

void column_lists_empty(struct column_lists *lists)
{
    lists->windows.count = lists->spans.count = lists->crossings.count = 0;
}

void column_lists_free(struct column_lists *lists)
{
    free(lists->windows.items);
    free(lists->spans.items);
    free(lists->crossings.items);
    *lists = (struct column_lists){0};
}

static void *list_extend(struct column_list *list, size_t size)
{
    if (list->count == list->room) {
        list->room += list->room / 2 + FIRST_ROOM;
        list->items = memory_resize(list->items, (size_t)list->room, size);
    }
    return (char *)list->items + (size_t)list->count++ * size;
}

void column_add_window(struct column_lists *lists, struct column *column, struct window window)
{
    *(struct window *)list_extend(&lists->windows, sizeof window) = window;
    column->window_count++;
}

void column_add_span(struct column_lists *lists, struct column *column, struct flat_span span)
{
    struct flat_span *place = list_extend(&lists->spans, sizeof span);
    const struct flat_span *first = place - column->span_count++;
    for (; place > first && place[-1].rows.top > span.rows.top; place--)
        *place = place[-1];
    *place = span;
}

void column_add_crossing(struct column_lists *lists, struct column *column,
                         struct crossing crossing)
{
    *(struct crossing *)list_extend(&lists->crossings, sizeof crossing) = crossing;
    column->crossing_count++;
}

void columns_link(const struct column_lists *lists, struct column *columns, int count)
{
    struct window *windows = lists->windows.items;
    struct flat_span *spans = lists->spans.items;
    struct crossing *crossings = lists->crossings.items;
    for (struct column *column = columns; column < columns + count; column++) {
        column->windows = windows;
        column->spans = spans;
        column->crossings = crossings;
        /* A list that was never needed is NULL, to which not even zero may be added. */
        if (column->window_count)
            windows += column->window_count;
        if (column->span_count)
            spans += column->span_count;
        if (column->crossing_count)
            crossings += column->crossing_count;
    }
}
