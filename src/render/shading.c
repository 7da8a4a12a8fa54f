#include "render/shading.h"

#include "render/light.h"

static bool look_apart(const struct palette *palette, enum colors colors, ink brighter, ink darker)
{
    if (colors == COLORS_AUTO)
        return true;
    struct tone first = palette_tone(palette, colors, brighter),
                second = palette_tone(palette, colors, darker);
    if (colors == COLORS_MONO)
        return first.fore != second.fore;
    return rgb_contrast(tone_rgb(first), tone_rgb(second)) > FAINT_CONTRAST;
}

static ink dimmed(ink lit)
{
    return INK(ink_ramp(lit), real_round((float)ink_level(lit) * LIGHT_NORTH_SOUTH));
}

/* Moves the two faces by as few levels as will part them. A ramp of one tone cannot be helped. */
static void shade(struct shading *shading, const struct palette *palette, ink lit)
{
    ink dark = dimmed(lit);
    shading->east_west[lit] = lit;
    shading->north_south[lit] = dark;
    for (int moved = 0; moved < INK_LEVELS; moved++) {
        int most_down = int_min(moved, ink_level(dark));
        for (int up = int_min(moved, INK_BRIGHTEST - ink_level(lit)); up >= moved - most_down;
             up--) {
            if (look_apart(palette, shading->colors, (ink)(lit + up), (ink)(dark - moved + up))) {
                shading->east_west[lit] = (ink)(lit + up);
                shading->north_south[lit] = (ink)(dark - moved + up);
                return;
            }
        }
    }
}

void shading_fill(struct shading *shading, const struct palette *palette, enum colors colors)
{
    shading->colors = colors;
    for (int lit = 0; lit < INK_COUNT; lit++)
        shade(shading, palette, (ink)lit);
}
