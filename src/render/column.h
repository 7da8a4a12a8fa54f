/* What the cast found down each column of the view: what to fill, and what hides a sprite. */
#pragma once

#include "base/util.h"
#include "game/level.h"

/* From `top` up to but not including `bottom`. */
struct rows {
    int top, bottom;
};

/* Beyond `depth`, steps and lintels leave only these rows in sight. */
struct window {
    float depth;
    struct rows rows;
    bool over_lip; /* the row below them is the lip of a step or a drop */
};

/* Rows that show one level plane: a height, or the sky. */
struct flat_span {
    struct rows rows;
    fixed plane; /* below zero, the complement of a sky's surface */
};

/* Where a ray passed through bars. They are drawn later, in turn with the sprites. */
struct crossing {
    float depth, across;
    float breadth; /* of a tile there, in pixels */
    struct rows rows;
    int tile;
};

struct column {
    float depth; /* at which nothing more is in sight */
    int window_count, span_count, crossing_count;
    struct window *windows;      /* near to far */
    struct flat_span *spans;     /* top to bottom */
    struct crossing *crossings;  /* near to far */
    const struct tile *labelled; /* the wall, if its picture cannot say what it is */
    int label_row;
    angle bearing; /* only in a level that has sky */
};

/* The items of all columns, one column after another. It grows to fit the busiest frame. */
struct column_list {
    void *items;
    int count, room;
};

struct column_lists {
    struct column_list windows, spans, crossings;
};

void column_lists_empty(struct column_lists *lists);
void column_lists_free(struct column_lists *lists);

/* Columns are filled from left to right, and cannot be read until they are linked. */
void column_add_window(struct column_lists *lists, struct column *column, struct window window);
void column_add_span(struct column_lists *lists, struct column *column, struct flat_span span);
void column_add_crossing(struct column_lists *lists, struct column *column,
                         struct crossing crossing);
void columns_link(const struct column_lists *lists, struct column *columns, int count);

static inline int rows_count(struct rows rows)
{
    return rows.bottom - rows.top;
}

/* It may be empty or inside out. */
static inline struct rows rows_within(struct rows rows, struct rows bounds)
{
    return (struct rows){int_max(rows.top, bounds.top), int_min(rows.bottom, bounds.bottom)};
}

/* The part of `rows` in which something at `depth` can be seen. */
static inline struct rows column_clip(const struct column *column, float depth, struct rows rows)
{
    if (column->depth < depth)
        return (struct rows){0};
    for (int i = column->window_count - 1; i >= 0; i--)
        if (column->windows[i].depth < depth)
            return rows_within(rows, column->windows[i].rows);
    return rows;
}
