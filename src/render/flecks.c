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
    if (ink_ramp(pixel) < RAMP_CONCRETE)
        return pixel;
    int level = ink_level(pixel) + (row % 2 ? FLECK_LEVELS : -FLECK_LEVELS);
    return INK(ink_ramp(pixel), int_clamp(level, 0, INK_BRIGHTEST));
}

void flecks_draw(const struct scene *scene, const struct flecks *flecks, int x, float across,
                 struct vector extent)
{
    float cells = extent.x / (float)scene->buffer.division.across;
    if (cells <= FLECKS_FROM)
        return;
    float ranks = MOST_RANKS * (cells / FLECKS_FROM - 1);
    float top = camera_row(&scene->camera, extent.y, 1), height = extent.y / FLECK_ROWS;
    int column = int_clamp((int)(across * FLECK_COLUMNS), 0, FLECK_COLUMNS - 1);
    int bottom = scene->columns[x].bottom;
    for (int i = 0; i < flecks->counts[column]; i++) {
        struct fleck fleck = flecks->columns[column][i];
        if ((float)fleck.rank >= ranks)
            continue;
        float edge = top + (float)fleck.row * height;
        for (int y = pixel_from(edge, bottom), end = pixel_from(edge + height, bottom); y < end;
             y++) {
            ink *pixel = &framebuffer_row(&scene->buffer, y)[x];
            *pixel = flecked(*pixel, fleck.row);
        }
    }
}
