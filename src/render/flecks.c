#include "render/flecks.h"

#include <assert.h>

#define MOST_RANKS (0.06f * UINT8_MAX) /* 6% of a wall is flecked at the most */
#define FLECKS_FROM 60.0f /* cells to a tile; they are at their thickest from twice that */

enum { FLECK_LEVELS = 5 };

static uint8_t rank_at(int column, int row)
{
    uint32_t hash = (uint32_t)(column * FLECK_ROWS + row + 1) * 0x9E3779B1U;
    return (uint8_t)((hash ^ hash >> 15) * 0x85EBCA77U >> 24);
}

void flecks_prepare(struct flecks *flecks)
{
    for (int column = 0; column < FLECK_COLUMNS; column++) {
        uint8_t count = 0;
        for (int row = 0; row < FLECK_ROWS; row++) {
            uint8_t rank = rank_at(column, row);
            if ((float)rank >= MOST_RANKS)
                continue;
            assert(count < FLECK_LIMIT);
            flecks->columns[column][count++] = (struct fleck){(uint8_t)row, rank};
        }
        flecks->counts[column] = count;
    }
}

static ink flecked(ink pixel, int row)
{
    if (ink_is_vivid(pixel))
        return pixel;
    int level = ink_level(pixel) + (row % 2 ? FLECK_LEVELS : -FLECK_LEVELS);
    return INK(ink_ramp(pixel), int_clamp(level, 0, INK_BRIGHTEST));
}

/* On the storey of wall that begins `top` pixels down the view. */
static void storey_draw(const struct scene *scene, const struct flecks *flecks,
                        const struct face *face, struct rows rows, float top, float ranks)
{
    float height = face->extent.y / FLECK_ROWS;
    int column = int_clamp((int)(face->hit.across * FLECK_COLUMNS), 0, FLECK_COLUMNS - 1);
    for (int i = 0; i < flecks->counts[column]; i++) {
        struct fleck fleck = flecks->columns[column][i];
        if ((float)fleck.rank >= ranks)
            continue;
        float edge = top + (float)fleck.row * height;
        int end = pixel_from(edge + height, rows.bottom);
        for (int y = int_max(pixel_from(edge, rows.bottom), rows.top); y < end; y++) {
            ink *pixel = &framebuffer_row(&scene->buffer, y)[face->x];
            *pixel = flecked(*pixel, fleck.row);
        }
    }
}

void flecks_draw(const struct scene *scene, const struct flecks *flecks, const struct face *face,
                 struct rows rows)
{
    float cells = face->extent.x / (float)scene->buffer.division.across;
    if (cells <= FLECKS_FROM)
        return;
    int storey = face_repeat_at(scene, face, (float)rows.top, 0, 1);
    for (; face_edge(scene, face, (float)storey) < (float)rows.bottom; storey--)
        storey_draw(scene, flecks, face, rows, face_edge(scene, face, (float)storey),
                    MOST_RANKS * (cells / FLECKS_FROM - 1));
}
