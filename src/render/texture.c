#include "render/texture.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/sample.h"

static const ink plain_texel = INK(RAMP_CONCRETE, 20);
static const struct picture plain = {.width = 1, .height = 1, .texels = &plain_texel, .size = 1};

static int bits_within(float texels, int limit)
{
    int bits = 0;
    while (bits < limit && (float)(2 << bits) <= texels)
        bits++;
    return bits;
}

void texture_clear(struct texture *texture)
{
    for (int across = 0; across <= TEXTURE_BITS_LIMIT; across++)
        for (int down = 0; down <= TEXTURE_BITS_LIMIT; down++)
            free(texture->grains[across][down]);
    *texture = (struct texture){0};
}

void texture_set(struct texture *texture, const struct picture *picture)
{
    texture_clear(texture);
    texture->picture = picture ? picture : &plain;
    texture->width_bits = bits_within((float)(2 * texture->picture->width - 1), TEXTURE_BITS_LIMIT);
    texture->height_bits =
        bits_within((float)(2 * texture->picture->height - 1), TEXTURE_BITS_LIMIT);
}

static ink *grain_make(const struct picture *picture, int width, int height)
{
    while (picture->smaller && picture->smaller->height >= height &&
           picture->smaller->width >= width)
        picture = picture->smaller;
    ink *texels = memory_new((size_t)width * (size_t)height, sizeof(ink));
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            ink texel = sample_blend(picture, sample_share(x, width, picture->width),
                                     sample_share(y, height, picture->height));
            texels[y * width + x] = texel == INK_CLEAR ? INK(RAMP_CONCRETE, 0) : texel;
        }
    }
    return texels;
}

struct grain texture_grain(struct texture *texture, float width, float height)
{
    int across = bits_within(width, texture->width_bits);
    int down = bits_within(height, texture->height_bits);
    ink **texels = &texture->grains[across][down];
    if (!*texels)
        *texels = grain_make(texture->picture, 1 << across, 1 << down);
    return (struct grain){*texels, across, down};
}
