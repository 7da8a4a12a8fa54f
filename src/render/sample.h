/* Reads a picture at another size than it was drawn. */
#pragma once

#include "content/art/art.h"

/* The texels from `first` up to but not including `last`; never empty. */
struct texel_range {
    int first, last;
};

/* What falls to pixel `index`, when `texels` are shown in `pixels`. */
static inline struct texel_range sample_range(int index, int pixels, int texels)
{
    if (pixels >= texels) {
        int nearest = (2 * index + 1) * texels / (2 * pixels);
        return (struct texel_range){nearest, nearest + 1};
    }
    return (struct texel_range){(2 * index * texels + pixels) / (2 * pixels),
                                (2 * (index + 1) * texels + pixels) / (2 * pixels)};
}

/* The mean level of the ramp that covers most of the patch; clear if little covers it. */
ink sample_blend(const struct picture *picture, struct texel_range columns,
                 struct texel_range rows);

/* The same, except that anything that glows wins, so that eyes last to the smallest size. */
ink sample_feature(const struct picture *picture, struct texel_range columns,
                   struct texel_range rows);
