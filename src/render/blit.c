#include "render/blit.h"

#include <assert.h>
#include <math.h>

#include "base/util.h"
#include "render/sample.h"

enum {
    BATCH = 128,
    COPY_BLOCK = 8,
    DARK_LEVEL = 8,
    FLASH_LEVELS = 5,
    PALEST_FLASH = 29,
    SIDE_LIMIT = 1 << 14
};

#define OUTLINE INK(RAMP_GUNMETAL, 4)
#define SNAP_SHARE 0.8f
#define CELL_WIDE_SHARE 0.15f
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

/* A cell has only two colours, so texels of about its width must not straddle two cells. */
static struct box box_of(const struct framebuffer *buffer, const struct picture *drawing,
                         float height, float middle, float bottom)
{
    struct box box = {.height = side_of(height)};
    float width =
        (float)(box.height * drawing->width) / (float)drawing->height * framebuffer_stretch(buffer);
    int cell = buffer->division.across;
    bool cell_wide = fabsf(width / (float)(cell * drawing->width) - 1) < CELL_WIDE_SHARE;
    box.width = cell > 1 && cell_wide ? cell * drawing->width : side_of(width);
    box.left = cell * real_round((middle - (float)box.width / 2) / (float)cell);
    box.top = real_round(bottom) - box.height;
    return box;
}

static struct blit blit_of(const struct picture *drawing, struct box box)
{
    return (struct blit){.drawing = drawing,
                         .box = box,
                         .light = LIGHT_FULL,
                         .glare = INK_CLEAR,
                         .dye = INK_CLEAR,
                         .silhouette = INK_CLEAR};
}

struct blit blit_make(const struct framebuffer *buffer, const struct picture *picture, float height,
                      float middle, float bottom)
{
    const struct picture *drawing = drawing_for(picture, height);
    /* The one row or column that a slight shrinking drops may hold an eye. */
    if (height >= SNAP_SHARE * (float)drawing->height)
        height = real_max(height, (float)drawing->height);
    return blit_of(drawing, box_of(buffer, drawing, height, middle, bottom));
}

static int height_within(const struct picture *drawing, const struct framebuffer *buffer)
{
    return int_min(buffer->height,
                   (int)framebuffer_breadth(buffer) * drawing->height / drawing->width);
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
    return blit_of(picture,
                   box_of(buffer, picture, (float)height, (float)buffer->width / 2, (float)bottom));
}

void blit_coarsen(struct blit *blit, float texels)
{
    blit->drawing = drawing_for(blit->drawing, texels);
}

static ink dyed(ink texel, ink dye)
{
    return INK(ink_ramp(dye),
               int_min(ink_level(texel) * ink_level(dye) / ink_level(UNDYED), INK_BRIGHTEST));
}

static ink color_of(const struct blit *blit, ink texel)
{
    if (texel == INK_CLEAR)
        return INK_CLEAR;
    if (blit->silhouette != INK_CLEAR)
        return blit->silhouette;
    if (blit->dye != INK_CLEAR && ink_ramp(texel) == ink_ramp(UNDYED))
        texel = dyed(texel, blit->dye);
    if (blit->flash && !(texel & TEXEL_GLOWS) && ink_level(texel) > DARK_LEVEL)
        return INK(ink_ramp(texel), int_min(ink_level(texel) + FLASH_LEVELS, PALEST_FLASH));
    if (blit->glare != INK_CLEAR && (texel & TEXEL_GLOWS))
        return INK(ink_ramp(blit->glare),
                   ink_level(texel) * ink_level(blit->glare) / INK_BRIGHTEST);
    return light_apply(texel, blit->light);
}

/* Columns of the box that are drawn together. The arrays have a spare at each end. */
struct blit_batch {
    int count;      /* with the spares */
    int first, end; /* those that are within the box */
    struct texel_range texels[BATCH + 2];
    ink colors[BATCH + 2];   /* of the row in hand */
    ink inks[UINT8_MAX + 1]; /* the drawing's, lit */
};

static void batch_start(struct blit_batch *batch, const struct blit *blit, int left, int right)
{
    int offset = left - 1 - blit->box.left;
    batch->count = right - left + 2;
    batch->first = int_max(-offset, 0);
    batch->end = int_min(blit->box.width - offset, batch->count);
    for (int i = batch->first; i < batch->end; i++)
        batch->texels[i] =
            sample_range(blit->flipped ? blit->box.width - 1 - offset - i : offset + i,
                         blit->box.width, blit->drawing->width);
    for (int i = 0; i < blit->drawing->ink_count; i++)
        batch->inks[i] = color_of(blit, blit->drawing->inks[i]);
}

static void batch_sample(struct blit_batch *batch, const struct blit *blit, struct texel_range rows)
{
    const struct picture drawing = *blit->drawing;
    int row = rows.first * drawing.width;
    for (int i = 0; i < batch->first; i++)
        batch->colors[i] = INK_CLEAR;
    for (int i = batch->end; i < batch->count; i++)
        batch->colors[i] = INK_CLEAR;
    if (rows.last - rows.first == 1 && blit->box.width >= drawing.width) {
        for (int i = batch->first; i < batch->end; i++)
            batch->colors[i] = batch->inks[picture_index(&drawing, row + batch->texels[i].first)];
    } else {
        for (int i = batch->first; i < batch->end; i++)
            batch->colors[i] =
                color_of(blit, sample_feature(blit->drawing, batch->texels[i], rows));
    }
}

static void batch_outline(struct blit_batch *batch)
{
    ink before = batch->colors[0];
    for (int i = 1; i < batch->count - 1; i++) {
        ink here = batch->colors[i];
        if (here == INK_CLEAR && (before != INK_CLEAR || batch->colors[i + 1] != INK_CLEAR))
            batch->colors[i] = OUTLINE;
        before = here;
    }
}

/* In blocks of a fixed length, which compilers turn into vector instructions. */
static void copy_opaque(ink *restrict pixels, const ink *restrict colors, int count)
{
    for (; count >= COPY_BLOCK; count -= COPY_BLOCK, pixels += COPY_BLOCK, colors += COPY_BLOCK)
        for (int i = 0; i < COPY_BLOCK; i++)
            pixels[i] = colors[i] == INK_CLEAR ? pixels[i] : colors[i];
    for (int i = 0; i < count; i++)
        pixels[i] = colors[i] == INK_CLEAR ? pixels[i] : colors[i];
}

/* Columns from `left` up to but not including `right`. */
static void batch_draw(const struct framebuffer *buffer, const struct blit *blit, int left,
                       int right, struct rows shown)
{
    const struct box *box = &blit->box;
    struct blit_batch batch = {0};
    batch_start(&batch, blit, left, right);
    int sampled_row = -1, down = blit->whole_cells ? buffer->division.down : 1;
    for (int y = shown.top; y < shown.bottom; y++) {
        if (blit->faint && y % 2)
            continue;
        int row = int_min(y - y % down + down - 1 - box->top, box->height - 1);
        struct texel_range rows = sample_range(row, box->height, blit->drawing->height);
        if (rows.first != sampled_row) {
            batch_sample(&batch, blit, rows);
            if (blit->outlined && !buffer->marks)
                batch_outline(&batch);
            sampled_row = rows.first;
        }
        copy_opaque(framebuffer_row(buffer, y) + left, batch.colors + 1, right - left);
        for (int x = left; buffer->marks && x < right; x++)
            if (batch.colors[1 + x - left] != INK_CLEAR)
                buffer->marks[y * buffer->stride + x] = blit->mark;
    }
}

/* The rows of the box that show in a column; none are always the same none. */
static struct rows rows_shown(const struct framebuffer *buffer, const struct blit *blit, int x)
{
    struct rows rows = rows_within((struct rows){blit->box.top, blit->box.top + blit->box.height},
                                   (struct rows){0, buffer->height});
    if (blit->columns)
        rows = column_clip(&blit->columns[x], blit->depth, rows);
    return rows_count(rows) > 0 ? rows : (struct rows){0};
}

static bool rows_are_alike(struct rows a, struct rows b)
{
    return a.top == b.top && a.bottom == b.bottom;
}

void blit_draw(const struct framebuffer *buffer, const struct blit *blit)
{
    assert(blit->drawing->ink_count > 0);
    int end = int_min(blit->box.left + blit->box.width + blit->outlined, buffer->width);
    for (int x = int_max(blit->box.left - blit->outlined, 0); x < end;) {
        int left = x++;
        struct rows shown = rows_shown(buffer, blit, left);
        while (x < end && x - left < BATCH && rows_are_alike(shown, rows_shown(buffer, blit, x)))
            x++;
        if (rows_count(shown) > 0)
            batch_draw(buffer, blit, left, x, shown);
    }
}
