#include "render/sample.h"

/* Less than half, so that limbs and barrels thicken with distance rather than vanish. */
enum { LEAST_COVER_PERCENT = 40 };

_Static_assert(RAMP_COUNT <= 32, "a set of ramps is the bits of a uint32_t");

struct vote {
    int count, levels, glowing;
};

static enum ramp texel_ramp(ink texel)
{
    return ink_ramp((ink)(texel & ~TEXEL_GLOWS));
}

ink sample_blend(const struct picture *picture, struct texel_range columns, struct texel_range rows)
{
    struct vote votes[RAMP_COUNT];
    uint32_t met = 1 << RAMP_WHITE; /* the ramps whose votes are set: most patches have two or so */
    votes[RAMP_WHITE] = (struct vote){0};
    enum ramp best = RAMP_WHITE;
    int covered = 0;
    for (int y = rows.first; y < rows.last; y++) {
        for (int x = columns.first; x < columns.last; x++) {
            ink texel = picture_texel(picture, x, y);
            if (texel == INK_CLEAR)
                continue;
            struct vote *vote = &votes[texel_ramp(texel)];
            if (!(met >> texel_ramp(texel) & 1))
                *vote = (struct vote){0};
            met |= 1U << texel_ramp(texel);
            vote->count++;
            vote->levels += ink_level(texel);
            vote->glowing += (texel & TEXEL_GLOWS) != 0;
            if (vote->count > votes[best].count)
                best = texel_ramp(texel);
            covered++;
        }
    }
    int area = (rows.last - rows.first) * (columns.last - columns.first);
    const struct vote *won = &votes[best];
    if (won->count == 0 || covered * 100 < area * LEAST_COVER_PERCENT)
        return INK_CLEAR;
    return (ink)(INK(best, (won->levels + won->count / 2) / won->count) |
                 (2 * won->glowing >= won->count ? TEXEL_GLOWS : 0));
}

ink sample_feature(const struct picture *picture, struct texel_range columns,
                   struct texel_range rows)
{
    if (columns.last - columns.first == 1 && rows.last - rows.first == 1)
        return picture_texel(picture, columns.first, rows.first);
    ink brightest = INK_CLEAR;
    for (int y = rows.first; y < rows.last; y++) {
        for (int x = columns.first; x < columns.last; x++) {
            ink texel = picture_texel(picture, x, y);
            if (texel != INK_CLEAR && (texel & TEXEL_GLOWS) &&
                (brightest == INK_CLEAR || ink_level(texel) > ink_level(brightest)))
                brightest = texel;
        }
    }
    return brightest != INK_CLEAR ? brightest : sample_blend(picture, columns, rows);
}
