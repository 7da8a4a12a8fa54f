#include "render/stamp.h"

#include "base/util.h"
#include "render/sample.h"

enum { BATCH = 128, DARK_LEVEL = 8, SIDE_LIMIT = 1 << 14 };

#define OUTLINE INK(RAMP_GUNMETAL, 4)
#define SNAP_SHARE 0.8f
#define EVEN_SHARE 0.7f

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
    return (int)real_min(real_max(pixels + 0.5f, 1), SIDE_LIMIT);
}

static struct stamp stamp_of(const struct picture *drawing, float height, float middle,
                             float bottom)
{
    struct box box = {.height = side_of(height)};
    box.width = side_of((float)(box.height * drawing->width) / (float)drawing->height);
    box.left = real_round(middle - (float)box.width / 2);
    box.top = real_round(bottom) - box.height;
    return (struct stamp){.drawing = drawing,
                          .box = box,
                          .light = LIGHT_FULL,
                          .flash = INK_CLEAR,
                          .glare = INK_CLEAR};
}

struct stamp stamp_make(const struct picture *picture, float height, float middle, float bottom)
{
    const struct picture *drawing = drawing_for(picture, height);
    /* The one row or column that a slight shrinking drops may hold an eye. */
    if (height >= SNAP_SHARE * (float)drawing->height)
        height = real_max(height, (float)drawing->height);
    return stamp_of(drawing, height, middle, bottom);
}

static int height_within(const struct picture *drawing, const struct sheet *sheet)
{
    return int_min(sheet->height, sheet->width * drawing->height / drawing->width);
}

struct stamp stamp_fit(const struct picture *picture, const struct sheet *sheet)
{
    while (picture->smaller && picture->height > height_within(picture, sheet))
        picture = picture->smaller;
    int height = height_within(picture, sheet);
    int even = height - height % picture->height;
    if ((float)even >= EVEN_SHARE * (float)height)
        height = even;
    int bottom = (sheet->height + height) / 2;
    return stamp_of(picture, (float)height, (float)sheet->width / 2, (float)bottom);
}

void stamp_coarsen(struct stamp *stamp, float texels)
{
    stamp->drawing = drawing_for(stamp->drawing, texels);
}

static ink color_of(const struct stamp *stamp, struct share columns, struct share rows)
{
    const struct picture *drawing = stamp->drawing;
    bool single = columns.last - columns.first == 1 && rows.last - rows.first == 1;
    ink texel = single ? picture_texel(drawing, columns.first, rows.first)
                       : sample_feature(drawing, columns, rows);
    if (texel == INK_CLEAR)
        return INK_CLEAR;
    if (stamp->flash != INK_CLEAR && ink_level(texel) > DARK_LEVEL)
        return stamp->flash;
    if (stamp->glare != INK_CLEAR && (texel & TEXEL_GLOWS))
        return INK(ink_ramp(stamp->glare),
                   ink_level(texel) * ink_level(stamp->glare) / INK_BRIGHTEST);
    return light_apply(texel, stamp->light);
}

static bool is_hidden(const struct stamp *stamp, int x)
{
    return stamp->columns && stamp->columns[x].depth < stamp->depth;
}

/* `colors` has a spare at each end, for the outline to look at. */
static void row_draw(const struct stamp *stamp, const ink *colors, ink *pixels, int left, int right)
{
    for (int x = left; x < right; x++) {
        const ink *color = &colors[x - left + 1];
        if (is_hidden(stamp, x))
            continue;
        if (*color != INK_CLEAR)
            pixels[x] = *color;
        else if (stamp->outlined && (color[-1] != INK_CLEAR || color[1] != INK_CLEAR))
            pixels[x] = OUTLINE;
    }
}

/* Columns from `left` to `right`, at most BATCH of them. */
static void batch_draw(const struct sheet *sheet, const struct stamp *stamp, int left, int right)
{
    const struct box *box = &stamp->box;
    int count = right - left + 2;
    struct share shares[BATCH + 2];
    for (int i = 0; i < count; i++) {
        int column = left - 1 + i - box->left;
        shares[i] = column >= 0 && column < box->width
                        ? sample_share(column, box->width, stamp->drawing->width)
                        : (struct share){0};
    }
    ink colors[BATCH + 2] = {0};
    int colored_row = -1;
    for (int y = int_max(box->top, 0); y < int_min(box->top + box->height, sheet->height); y++) {
        int row = stamp->whole_cells ? int_min((y | 1) - box->top, box->height - 1) : y - box->top;
        struct share rows = sample_share(row, box->height, stamp->drawing->height);
        for (int i = 0; i < count && rows.first != colored_row; i++)
            colors[i] = shares[i].last ? color_of(stamp, shares[i], rows) : INK_CLEAR;
        colored_row = rows.first;
        row_draw(stamp, colors, sheet_row(sheet, y), left, right);
    }
}

void stamp_draw(const struct sheet *sheet, const struct stamp *stamp)
{
    int left = int_max(stamp->box.left - 1, 0);
    int right = int_min(stamp->box.left + stamp->box.width + 1, sheet->width);
    while (left < right && is_hidden(stamp, left))
        left++;
    for (; left < right; left += BATCH)
        batch_draw(sheet, stamp, left, int_min(left + BATCH, right));
}
