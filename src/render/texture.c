#include "render/texture.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"
#include "render/sample.h"

static const ink plain_ink = INK(RAMP_CONCRETE, 20);
static const struct picture plain = PICTURE_OF_ONE(&plain_ink, 1);

enum { LONGEST_RUNG = 128, JOINT_REACH = 3 };

static struct ladder ladder_of(const struct picture *picture, bool across)
{
    struct ladder ladder;
    int length = int_min(across ? picture->width : picture->height, LONGEST_RUNG);
    for (int rung = 0; rung < TEXTURE_RUNGS; rung++) {
        ladder.rungs[rung] = (uint8_t)(rung < TEXTURE_RUNGS - 1 ? length : 1);
        int next = (length + 1) / 2;
        for (const struct picture *drawing = picture; drawing; drawing = drawing->smaller) {
            int drawn = across ? drawing->width : drawing->height;
            if (drawn < length && drawn > next)
                next = drawn;
        }
        length = next;
    }
    return ladder;
}

static int rung_within(const struct ladder *ladder, float texels)
{
    int rung = 0;
    while (ladder->rungs[rung] > 1 && (float)ladder->rungs[rung] > texels)
        rung++;
    return rung;
}

void texture_clear(struct texture *texture)
{
    for (int across = 0; texture->grains && across < TEXTURE_RUNGS; across++)
        for (int down = 0; down < TEXTURE_RUNGS; down++)
            free(texture->grains[across][down]);
    free(texture->grains);
    *texture = (struct texture){0};
}

void texture_set(struct texture *texture, const struct picture *picture)
{
    texture_clear(texture);
    texture->picture = picture ? picture : &plain;
    texture->widths = ladder_of(texture->picture, true);
    texture->heights = ladder_of(texture->picture, false);
}

/* On a slanted wall it leans to the dark: ramps are coarse, and a plain mean loses the joints. */
static ink texel_make(const struct picture *picture, struct share columns, struct share rows)
{
    ink mean = sample_blend(picture, columns, rows);
    if (mean == INK_CLEAR)
        return INK(RAMP_CONCRETE, 0);
    if (rows.last - rows.first > 1 || columns.last - columns.first > JOINT_REACH)
        return mean;
    ink darkest = mean;
    for (int x = columns.first; x < columns.last; x++) {
        ink texel = picture_texel(picture, x, rows.first);
        if (ink_ramp(texel) == ink_ramp(mean) && texel < darkest)
            darkest = texel;
    }
    return (ink)((mean + darkest) / 2);
}

static ink *grain_make(const struct picture *picture, int width, int height)
{
    while (picture->smaller && picture->smaller->height >= height &&
           picture->smaller->width >= width)
        picture = picture->smaller;
    ink *texels = memory_new((size_t)width * (size_t)height, sizeof(ink));
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            texels[y * width + x] = texel_make(picture, sample_share(x, width, picture->width),
                                               sample_share(y, height, picture->height));
    return texels;
}

struct grain texture_grain(struct texture *texture, float width, float height)
{
    int across = rung_within(&texture->widths, width);
    int down = rung_within(&texture->heights, height);
    if (!texture->grains)
        texture->grains = memory_new(TEXTURE_RUNGS, sizeof(*texture->grains));
    struct grain grain = {NULL, texture->widths.rungs[across], texture->heights.rungs[down]};
    ink **texels = &texture->grains[across][down];
    if (!*texels)
        *texels = grain_make(texture->picture, grain.width, grain.height);
    grain.texels = *texels;
    return grain;
}
