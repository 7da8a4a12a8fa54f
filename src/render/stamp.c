#include "render/stamp.h"

#include <math.h>

#include "base/util.h"
#include "render/sample.h"

enum { BATCH = 128, DARK_LEVEL = 8, SIDE_LIMIT = 1 << 14 };

/* Doubling a few rows harms a drawing less than dropping some. */
static const struct picture *drawing_for(const struct picture *picture, float height)
{
    while (picture->smaller &&
           height < 0.7f * (float)picture->height + 0.3f * (float)picture->smaller->height)
        picture = picture->smaller;
    return picture;
}

static int side_of(float pixels)
{
    return (int)fminf(fmaxf(pixels + 0.5f, 1), SIDE_LIMIT);
}

struct stamp stamp_make(const struct picture *picture, float height, float middle, float bottom)
{
    const struct picture *drawing = drawing_for(picture, height);
    struct box box = {.height = side_of(height)};
    box.width = side_of((float)(box.height * drawing->width) / (float)drawing->height);
    box.left = (int)floorf(middle - (float)box.width / 2 + 0.5f);
    box.top = (int)floorf(bottom + 0.5f) - box.height;
    return (struct stamp){.drawing = drawing, .box = box, .light = LIGHT_FULL, .flash = INK_CLEAR};
}

static ink color_of(const struct stamp *stamp, struct share columns, struct share rows)
{
    const struct picture *drawing = stamp->drawing;
    bool single = columns.last - columns.first == 1 && rows.last - rows.first == 1;
    ink texel = single ? drawing->texels[rows.first * drawing->width + columns.first]
                       : sample_feature(drawing, columns, rows);
    if (texel == INK_CLEAR)
        return INK_CLEAR;
    if (stamp->flash != INK_CLEAR && ink_level(texel) > DARK_LEVEL)
        return stamp->flash;
    return light_apply(texel, stamp->light);
}

/* Columns from `left` to `right`, at most BATCH of them. */
static void batch_draw(const struct sheet *sheet, const struct stamp *stamp, int left, int right)
{
    const struct box *box = &stamp->box;
    struct share shares[BATCH];
    int places[BATCH];
    int count = 0;
    for (int x = left; x < right; x++) {
        if (stamp->columns && stamp->columns[x].depth < stamp->depth)
            continue;
        shares[count] = sample_share(x - box->left, box->width, stamp->drawing->width);
        places[count++] = x;
    }
    ink colors[BATCH];
    int colored_row = -1;
    int bottom = count ? int_min(box->top + box->height, sheet->height) : 0;
    for (int y = int_max(box->top, 0); y < bottom; y++) {
        struct share rows = sample_share(y - box->top, box->height, stamp->drawing->height);
        if (rows.first != colored_row)
            for (int i = 0; i < count; i++)
                colors[i] = color_of(stamp, shares[i], rows);
        colored_row = rows.first;
        ink *pixels = sheet_row(sheet, y);
        for (int i = 0; i < count; i++)
            if (colors[i] != INK_CLEAR)
                pixels[places[i]] = colors[i];
    }
}

void stamp_draw(const struct sheet *sheet, const struct stamp *stamp)
{
    int right = int_min(stamp->box.left + stamp->box.width, sheet->width);
    for (int left = int_max(stamp->box.left, 0); left < right; left += BATCH)
        batch_draw(sheet, stamp, left, int_min(left + BATCH, right));
}
