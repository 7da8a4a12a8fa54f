#include "render/texture.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"
#include "render/sample.h"

static const ink plain_ink = INK(RAMP_CONCRETE, 20);
static const struct picture plain = PICTURE_OF_ONE(&plain_ink, 1);

enum { JOINT_REACH = 3 };

static struct mip_sizes sizes_of(const struct picture *picture, bool across)
{
    struct mip_sizes sizes;
    int length = int_min(across ? picture->width : picture->height, MIP_SIDE_LIMIT);
    for (int level = 0; level < MIP_LEVELS; level++) {
        sizes.lengths[level] = (uint8_t)(level < MIP_LEVELS - 1 ? length : 1);
        int next = (length + 1) / 2;
        for (const struct picture *drawing = picture; drawing; drawing = drawing->smaller) {
            int drawn = across ? drawing->width : drawing->height;
            if (drawn < length && drawn > next)
                next = drawn;
        }
        length = next;
    }
    return sizes;
}

static int level_within(const struct mip_sizes *sizes, int texels)
{
    int level = 0;
    while (sizes->lengths[level] > texels)
        level++;
    return level;
}

void texture_clear(struct texture *texture)
{
    for (int across = 0; texture->mips && across < MIP_LEVELS; across++)
        for (int down = 0; down < MIP_LEVELS; down++)
            free(texture->mips[across][down]);
    free(texture->mips);
    *texture = (struct texture){0};
}

void texture_set(struct texture *texture, const struct picture *picture)
{
    texture_clear(texture);
    texture->picture = picture ? picture : &plain;
    texture->widths = sizes_of(texture->picture, true);
    texture->heights = sizes_of(texture->picture, false);
}

/* On a slanted wall it leans to the dark: ramps are coarse, and a plain mean loses the joints. */
static ink texel_make(const struct picture *picture, struct texel_range columns,
                      struct texel_range rows)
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

/*
 * One colour for a whole surface is nearer to its face than to its joints, which keeps dark walls
 * readable. It does not glow, since that would hide how far off it is.
 */
static ink plain_color(const struct picture *picture, ink mean)
{
    ink color = mean & (ink)~TEXEL_GLOWS, brightest = color;
    for (int i = 0; i < picture->ink_count; i++)
        if (ink_ramp(picture->inks[i]) == ink_ramp(color) && picture->inks[i] > brightest)
            brightest = picture->inks[i];
    return (ink)((color + brightest) / 2);
}

static ink *mip_make(const struct picture *picture, int width, int height)
{
    while (picture->smaller && picture->smaller->height >= height &&
           picture->smaller->width >= width)
        picture = picture->smaller;
    ink *texels = memory_new((size_t)width * (size_t)height, sizeof(ink));
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            texels[y * width + x] = texel_make(picture, sample_range(x, width, picture->width),
                                               sample_range(y, height, picture->height));
    if (width * height == 1)
        texels[0] = plain_color(picture, texels[0]);
    return texels;
}

struct mip texture_mip(struct texture *texture, float width, float height)
{
    int across = level_within(&texture->widths, int_max((int)width, 1));
    int down = level_within(&texture->heights, int_max((int)height, 1));
    if (!texture->mips)
        texture->mips = memory_new(MIP_LEVELS, sizeof(*texture->mips));
    struct mip mip = {NULL, texture->widths.lengths[across], texture->heights.lengths[down]};
    ink **texels = &texture->mips[across][down];
    if (!*texels)
        *texels = mip_make(texture->picture, mip.width, mip.height);
    mip.texels = *texels;
    return mip;
}
