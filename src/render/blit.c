#include "render/blit.h"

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

static struct blit blit_of(const struct picture *drawing, float height, float middle, float bottom)
{
    struct box box = {.height = side_of(height)};
    box.width = side_of((float)(box.height * drawing->width) / (float)drawing->height);
    box.left = real_round(middle - (float)box.width / 2);
    box.top = real_round(bottom) - box.height;
    return (struct blit){.drawing = drawing,
                         .box = box,
                         .light = LIGHT_FULL,
                         .flash = INK_CLEAR,
                         .glare = INK_CLEAR};
}

struct blit blit_make(const struct picture *picture, float height, float middle, float bottom)
{
    const struct picture *drawing = drawing_for(picture, height);
    /* The one row or column that a slight shrinking drops may hold an eye. */
    if (height >= SNAP_SHARE * (float)drawing->height)
        height = real_max(height, (float)drawing->height);
    return blit_of(drawing, height, middle, bottom);
}

static int height_within(const struct picture *drawing, const struct framebuffer *buffer)
{
    return int_min(buffer->height, buffer->width * drawing->height / drawing->width);
}

struct blit blit_fit(const struct picture *picture, const struct framebuffer *buffer)
{
    while (picture->smaller && picture->height > height_within(picture, buffer))
        picture = picture->smaller;
    int height = height_within(picture, buffer);
    int even = height - height % picture->height;
    if ((float)even >= EVEN_SHARE * (float)height)
        height = even;
    int bottom = (buffer->height + height) / 2;
    return blit_of(picture, (float)height, (float)buffer->width / 2, (float)bottom);
}

void blit_coarsen(struct blit *blit, float texels)
{
    blit->drawing = drawing_for(blit->drawing, texels);
}

static ink color_of(const struct blit *blit, struct texel_range columns, struct texel_range rows)
{
    const struct picture *drawing = blit->drawing;
    bool single = columns.last - columns.first == 1 && rows.last - rows.first == 1;
    ink texel = single ? picture_texel(drawing, columns.first, rows.first)
                       : sample_feature(drawing, columns, rows);
    if (texel == INK_CLEAR)
        return INK_CLEAR;
    if (blit->flash != INK_CLEAR && ink_level(texel) > DARK_LEVEL)
        return blit->flash;
    if (blit->glare != INK_CLEAR && (texel & TEXEL_GLOWS))
        return INK(ink_ramp(blit->glare),
                   ink_level(texel) * ink_level(blit->glare) / INK_BRIGHTEST);
    return light_apply(texel, blit->light);
}

static bool is_hidden(const struct blit *blit, int x)
{
    return blit->columns && blit->columns[x].depth < blit->depth;
}

/* `colors` has a spare at each end, for the outline to look at. */
static void row_draw(const struct blit *blit, const ink *colors, ink *pixels, int left, int right)
{
    for (int x = left; x < right; x++) {
        const ink *color = &colors[x - left + 1];
        if (is_hidden(blit, x))
            continue;
        if (*color != INK_CLEAR)
            pixels[x] = *color;
        else if (blit->outlined && (color[-1] != INK_CLEAR || color[1] != INK_CLEAR))
            pixels[x] = OUTLINE;
    }
}

/* Columns from `left` to `right`, at most BATCH of them. */
static void batch_draw(const struct framebuffer *buffer, const struct blit *blit, int left,
                       int right)
{
    const struct box *box = &blit->box;
    int count = right - left + 2;
    struct texel_range ranges[BATCH + 2];
    for (int i = 0; i < count; i++) {
        int column = left - 1 + i - box->left;
        ranges[i] = column >= 0 && column < box->width
                        ? sample_range(column, box->width, blit->drawing->width)
                        : (struct texel_range){0};
    }
    ink colors[BATCH + 2] = {0};
    int colored_row = -1;
    for (int y = int_max(box->top, 0); y < int_min(box->top + box->height, buffer->height); y++) {
        int row = blit->whole_cells ? int_min((y | 1) - box->top, box->height - 1) : y - box->top;
        struct texel_range rows = sample_range(row, box->height, blit->drawing->height);
        for (int i = 0; i < count && rows.first != colored_row; i++)
            colors[i] = ranges[i].last ? color_of(blit, ranges[i], rows) : INK_CLEAR;
        colored_row = rows.first;
        row_draw(blit, colors, framebuffer_row(buffer, y), left, right);
    }
}

void blit_draw(const struct framebuffer *buffer, const struct blit *blit)
{
    int left = int_max(blit->box.left - 1, 0);
    int right = int_min(blit->box.left + blit->box.width + 1, buffer->width);
    while (left < right && is_hidden(blit, left))
        left++;
    for (; left < right; left += BATCH)
        batch_draw(buffer, blit, left, int_min(left + BATCH, right));
}
