/* Joins the columns' spans of floor, ceiling and sky into runs along rows. */
#include <string.h>

#include "render/scanline.h"
#include "render/scenery.h"
#include "render/sky.h"

/* The rows where a plane begins at column `x`, or has ended there. */
typedef void rows_visitor(const struct scene *scene, struct scenery *scenery, struct flat_span span,
                          int x);

static void runs_open(const struct scene *scene, struct scenery *scenery, struct flat_span span,
                      int x)
{
    (void)scenery;
    for (int y = span.rows.top; y < span.rows.bottom; y++)
        scene->run_starts[y] = x;
}

static void runs_close(const struct scene *scene, struct scenery *scenery, struct flat_span span,
                       int x)
{
    for (int y = span.rows.top; y < span.rows.bottom; y++)
        scanline_draw(scene, scenery, span.plane, y, scene->run_starts[y], x);
}

/* Visits the rows of `own` in which `other` does not show the same plane. */
static inline void differences_visit(const struct scene *scene, struct scenery *scenery,
                                     const struct column *own, const struct column *other, int x,
                                     rows_visitor *visit)
{
    for (int i = 0, next = 0; i < own->span_count; i++) {
        struct flat_span left = own->spans[i];
        while (next < other->span_count && other->spans[next].rows.bottom <= left.rows.top)
            next++;
        for (int k = next; k < other->span_count && other->spans[k].rows.top < left.rows.bottom;
             k++) {
            struct flat_span same = other->spans[k];
            if (same.plane != left.plane)
                continue;
            visit(scene, scenery, (struct flat_span){{left.rows.top, same.rows.top}, left.plane},
                  x);
            left.rows.top = same.rows.bottom;
        }
        visit(scene, scenery, left, x);
    }
}

static bool spans_match(const struct column *a, const struct column *b)
{
    return a->span_count == b->span_count &&
           (!a->span_count ||
            !memcmp(a->spans, b->spans, sizeof *a->spans * (size_t)a->span_count));
}

/* A run begins or ends only where an edge steps up or down, so no pixel is tested. */
void flats_draw(const struct scene *scene, struct scenery *scenery)
{
    if (scenery->has_sky)
        sky_prepare(scene);
    const struct column outside = {0};
    const struct column *before = &outside;
    for (int x = 0; x <= scene->buffer.width; x++) {
        const struct column *here = x < scene->buffer.width ? &scene->columns[x] : &outside;
        if (spans_match(before, here))
            continue;
        differences_visit(scene, scenery, before, here, x, runs_close);
        differences_visit(scene, scenery, here, before, x, runs_open);
        before = here;
    }
}
