#include "render/shading.h"

#include "render/light.h"

enum { FIRST_QUIET = INK(RAMP_CONCRETE, 0), LEAST_FADING_LEVEL = 4 };

bool shading_tells_apart(const struct shading *shading, ink first, ink second)
{
    return shading->colors == COLORS_AUTO ||
           rgb_contrast(shading->shown[first], shading->shown[second]) > FAINT_CONTRAST;
}

static int squared_distance(struct rgb a, struct rgb b)
{
    int red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
    return red * red + green * green + blue * blue;
}

static bool is_thinned_with_black(struct tone tone)
{
    return tone.cover != COVER_FULL && tone.back == 0;
}

static ink nearest_tone(const struct shading *shading, const struct palette *palette, ink vivid)
{
    struct rgb wanted = palette_rgb(palette, COLORS_24BIT, vivid);
    ink nearest = vivid;
    for (int quiet = FIRST_QUIET; quiet < INK_COUNT; quiet++)
        if (squared_distance(shading->shown[quiet], wanted) <
                squared_distance(shading->shown[nearest], wanted) &&
            is_thinned_with_black(palette_tone(palette, shading->colors, (ink)quiet)))
            nearest = (ink)quiet;
    return nearest;
}

/*
 * In 16 colours a vivid ramp has two or three tones, too few to fade by. The quiet ramps have the
 * same colours thinned with black, and it borrows those until a colour of its own is truer.
 */
static void borrow_dark_tones(const struct shading *shading, const struct palette *palette,
                              ink *inks)
{
    for (int first = 0; first < FIRST_QUIET; first += INK_LEVELS) {
        for (int vivid = first; vivid < first + INK_LEVELS; vivid++) {
            inks[vivid] = nearest_tone(shading, palette, (ink)vivid);
            if (inks[vivid] == vivid && shading_tells_apart(shading, (ink)vivid, (ink)first))
                break;
        }
    }
}

/* Where along its ramp a lit ink is shown, on each face. */
struct face_levels {
    int east_west, north_south;
};

/* One ramp, as it is worked out from its dark end. */
struct ramp_fit {
    const struct shading *shading;
    const ink *inks;
    int darkening;  /* levels by which it is darkened, to leave tones for its top */
    int fades_from; /* the lowest level that must differ from its half */
    struct face_levels levels[INK_LEVELS];
};

static bool is_brighter(const struct ramp_fit *fit, int level, int than)
{
    const struct shading *shading = fit->shading;
    return level > than && rgb_contrast(shading->shown[fit->inks[level]],
                                        shading->shown[fit->inks[than]]) >= FAINT_CONTRAST / 2;
}

/* Both faces must look brighter than they do in half the light. */
static bool shows_distance(const struct ramp_fit *fit, int lit, struct face_levels levels)
{
    if (lit < fit->fades_from || fit->shading->colors == COLORS_AUTO)
        return true;
    struct face_levels half = fit->levels[(lit + 1) / 2], last = fit->levels[lit - 1];
    return levels.east_west >= last.east_west && levels.north_south >= last.north_south &&
           is_brighter(fit, levels.east_west, half.east_west) &&
           is_brighter(fit, levels.north_south, half.north_south);
}

static bool shows_corners(const struct ramp_fit *fit, struct face_levels levels)
{
    return levels.north_south >= 0 && levels.north_south <= levels.east_west &&
           shading_tells_apart(fit->shading, fit->inks[levels.east_west],
                               fit->inks[levels.north_south]);
}

/* Moves the faces by as few levels as will do. False for a ramp with too few tones. */
static bool fit_level(struct ramp_fit *fit, int lit)
{
    int bright = int_max(lit - fit->darkening, 0);
    int dark = real_round((float)bright * LIGHT_NORTH_SOUTH);
    fit->levels[lit] = (struct face_levels){bright, dark};
    for (int moved = 0; moved < INK_LEVELS; moved++) {
        for (int up = int_min(moved, INK_BRIGHTEST - bright); up >= 0; up--) {
            for (int way = -1; way <= 1; way += 2) {
                struct face_levels levels = {bright + up, dark + way * (moved - up)};
                if (shows_corners(fit, levels) && shows_distance(fit, lit, levels)) {
                    fit->levels[lit] = levels;
                    return true;
                }
            }
        }
    }
    return false;
}

/* False if it ran out of tones to show distance with. */
static bool fit_ramp(struct ramp_fit *fit)
{
    for (int lit = 0; lit < INK_LEVELS; lit++)
        if (!fit_level(fit, lit) && lit >= fit->fades_from)
            return false;
    return true;
}

/* A ramp that is short of tones is darkened, and slowly gives up distance at its dark end. */
static void faces_fill(const struct shading *shading, const ink *inks, int fades_from,
                       struct face_inks *out)
{
    for (int first = 0; first < INK_COUNT; first += INK_LEVELS) {
        struct ramp_fit fit = {.shading = shading, .inks = &inks[first], .fades_from = fades_from};
        while (!fit_ramp(&fit))
            fit.fades_from += fit.darkening++ % 4 == 0;
        for (int lit = 0; lit < INK_LEVELS; lit++) {
            out->east_west[first + lit] = fit.inks[fit.levels[lit].east_west];
            out->north_south[first + lit] = fit.inks[fit.levels[lit].north_south];
        }
    }
}

void shading_fill(struct shading *shading, const struct palette *palette, enum colors colors)
{
    ink inks[INK_COUNT];
    shading->colors = colors;
    for (int value = 0; value < INK_COUNT; value++) {
        inks[value] = (ink)value;
        if (colors != COLORS_AUTO)
            shading->shown[value] = palette_rgb(palette, colors, (ink)value);
    }
    faces_fill(shading, inks, INK_LEVELS, &shading->usables);
    if (colors == COLORS_16 || colors == COLORS_8)
        borrow_dark_tones(shading, palette, inks);
    faces_fill(shading, inks, LEAST_FADING_LEVEL, &shading->walls);
}
