#include "render/shading.h"

#include "render/light.h"

enum { FIRST_QUIET = INK(RAMP_CONCRETE, 0), LEAST_FADING_LEVEL = 4 };

static struct rgb shown_rgb(const struct palette *palette, enum colors colors, ink value)
{
    struct tone tone = palette_tone(palette, colors, value);
    if (colors != COLORS_MONO)
        return tone_rgb(tone);
    uint8_t grey = (uint8_t)(tone.fore * UINT8_MAX / MONO_BRIGHTEST);
    return (struct rgb){grey, grey, grey};
}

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
    struct rgb wanted = shown_rgb(palette, COLORS_24BIT, vivid);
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
struct ladder {
    const struct shading *shading;
    const ink *inks;
    int sunk;       /* levels by which it is darkened, to leave tones for its top */
    int fades_from; /* the lowest level that must differ from its half */
    struct face_levels levels[INK_LEVELS];
};

static bool is_brighter(const struct ladder *ladder, int level, int than)
{
    const struct shading *shading = ladder->shading;
    return level > than && rgb_contrast(shading->shown[ladder->inks[level]],
                                        shading->shown[ladder->inks[than]]) >= FAINT_CONTRAST / 2;
}

/* Both faces must look brighter than they do in half the light. */
static bool shows_distance(const struct ladder *ladder, int lit, struct face_levels levels)
{
    if (lit < ladder->fades_from || ladder->shading->colors == COLORS_AUTO)
        return true;
    struct face_levels half = ladder->levels[(lit + 1) / 2], last = ladder->levels[lit - 1];
    return levels.east_west >= last.east_west && levels.north_south >= last.north_south &&
           is_brighter(ladder, levels.east_west, half.east_west) &&
           is_brighter(ladder, levels.north_south, half.north_south);
}

static bool shows_corners(const struct ladder *ladder, struct face_levels levels)
{
    return levels.north_south >= 0 && levels.north_south <= levels.east_west &&
           shading_tells_apart(ladder->shading, ladder->inks[levels.east_west],
                               ladder->inks[levels.north_south]);
}

/* Moves the faces by as few levels as will do. False for a ramp with too few tones. */
static bool faces_part(struct ladder *ladder, int lit)
{
    int bright = int_max(lit - ladder->sunk, 0);
    int dark = real_round((float)bright * LIGHT_NORTH_SOUTH);
    ladder->levels[lit] = (struct face_levels){bright, dark};
    for (int moved = 0; moved < INK_LEVELS; moved++) {
        for (int up = int_min(moved, INK_BRIGHTEST - bright); up >= 0; up--) {
            for (int way = -1; way <= 1; way += 2) {
                struct face_levels levels = {bright + up, dark + way * (moved - up)};
                if (shows_corners(ladder, levels) && shows_distance(ladder, lit, levels)) {
                    ladder->levels[lit] = levels;
                    return true;
                }
            }
        }
    }
    return false;
}

/* False if it ran out of tones to show distance with. */
static bool ladder_climb(struct ladder *ladder)
{
    for (int lit = 0; lit < INK_LEVELS; lit++)
        if (!faces_part(ladder, lit) && lit >= ladder->fades_from)
            return false;
    return true;
}

/* A ramp that is short of tones is darkened, and slowly gives up distance at its dark end. */
static void faces_fill(const struct shading *shading, const ink *inks, int fades_from,
                       struct face_inks *out)
{
    for (int first = 0; first < INK_COUNT; first += INK_LEVELS) {
        struct ladder ladder = {.shading = shading, .inks = &inks[first], .fades_from = fades_from};
        while (!ladder_climb(&ladder))
            ladder.fades_from += ladder.sunk++ % 4 == 0;
        for (int lit = 0; lit < INK_LEVELS; lit++) {
            out->east_west[first + lit] = ladder.inks[ladder.levels[lit].east_west];
            out->north_south[first + lit] = ladder.inks[ladder.levels[lit].north_south];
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
            shading->shown[value] = shown_rgb(palette, colors, (ink)value);
    }
    faces_fill(shading, inks, INK_LEVELS, &shading->usables);
    if (colors == COLORS_16 || colors == COLORS_8)
        borrow_dark_tones(shading, palette, inks);
    faces_fill(shading, inks, LEAST_FADING_LEVEL, &shading->walls);
}
