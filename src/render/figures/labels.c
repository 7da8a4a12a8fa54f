#include "render/figures/labels.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "render/seat_colors.h"

enum { LABEL_SIZE = 96, RISE_LIMIT = 2 /* rows that a label may move up to find room */ };

/* The cells that nearer figures and their labels have. */
struct label_layout {
    int count;
    struct box taken[2 * FIGURE_LIMIT];
};

static int nearer_first(const void *first, const void *second)
{
    const struct shown_figure *a = first, *b = second;
    return a->depth != b->depth ? (a->depth < b->depth ? -1 : 1) : a->figure.seat - b->figure.seat;
}

/* Only its middle counts, so that the name of one who hides does not show round the corner. */
static bool is_in_sight(const struct scene *scene, const struct shown_figure *shown)
{
    struct box box = shown->box;
    int x = box.left + box.width / 2;
    struct rows rows = rows_within((struct rows){box.top + box.height / 8, box.top + box.height},
                                   (struct rows){0, scene->buffer.height});
    return x >= 0 && x < scene->buffer.width &&
           rows_count(column_clip(&scene->columns[x], shown->depth, rows)) > 0;
}

static bool has_label(const struct scene *scene, const struct shown_figure *shown)
{
    return shown->figure.name && shown->depth > 0 &&
           (figure_player(&shown->figure)->dead_ticks == 0 ||
            figure_awaits_revival(&shown->figure)) &&
           is_in_sight(scene, shown);
}

/* It says in letters what a picture with few colours cannot. */
static void label_text(const struct scene *scene, const struct player_figure *figure, char *out)
{
    bool numbered =
        !figure_is_ghost(figure) && view_numbers_seats(scene->shading->colors, scene->buffer.marks);
    char number[] = {numbered ? seat_digit(figure->seat) : '\0', ' ', '\0'};
    const char *state = figure_awaits_revival(figure)           ? " (down)"
                        : figure_player(figure)->safe_ticks > 0 ? " (safe)"
                                                                : "";
    snprintf(out, LABEL_SIZE, "%s%s%s", number, figure->name, state);
}

static struct box cells_of(const struct scene *scene, struct box pixels)
{
    struct division division = scene->buffer.division;
    int left = int_max(pixels.left, 0) / division.across;
    int top = int_max(pixels.top, 0) / division.down;
    return (struct box){left, top, (pixels.left + pixels.width - 1) / division.across + 1 - left,
                        (pixels.top + pixels.height - 1) / division.down + 1 - top};
}

static bool is_free(const struct label_layout *layout, struct box label)
{
    for (const struct box *box = layout->taken; box < layout->taken + layout->count; box++)
        if (label.top >= box->top && label.top < box->top + box->height &&
            label.left < box->left + box->width && box->left < label.left + label.width)
            return false;
    return true;
}

static void label_draw(const struct scene *scene, const struct player_figure *figure,
                       struct box body, struct label_layout *layout)
{
    char text[LABEL_SIZE];
    label_text(scene, figure, text);
    int width = utf8_width(text), room = scene->cells.width - width;
    if (room < 0)
        return;
    struct box label = {int_clamp(body.left + (body.width - width) / 2, 0, room),
                        int_max(body.top - 1, 0), width, 1};
    for (int highest = int_max(label.top - RISE_LIMIT, 0); !is_free(layout, label); label.top--)
        if (label.top == highest)
            return;
    canvas_text(scene->canvas, scene->cells.left + label.left, scene->cells.top + label.top, text,
                figure->color, INK(RAMP_WHITE, 0));
    layout->taken[layout->count++] = (struct box){label.left - 1, label.top, width + 2, 1};
}

void labels_draw(const struct scene *scene, struct figure_list *list)
{
    struct label_layout layout = {0};
    qsort(list->items, (size_t)list->count, sizeof *list->items, nearer_first);
    for (const struct shown_figure *shown = list->items; shown < list->items + list->count;
         shown++) {
        if (!has_label(scene, shown))
            continue;
        struct box body = cells_of(scene, shown->box);
        label_draw(scene, &shown->figure, body, &layout);
        layout.taken[layout.count++] = body;
    }
}
