#include "render/sprite_set.h"

#include <stdarg.h>
#include <stdio.h>

static const ink plain_inks[] = {INK(RAMP_PURPLE, 22), INK(RAMP_PURPLE, 16)};
static const uint8_t plain_texels[] = {0, 1};
static const struct picture plain_tall = {.width = 1,
                                          .height = 2,
                                          .texels = plain_texels,
                                          .inks = plain_inks,
                                          .ink_count = 2,
                                          .size = 0.7f};
static const struct picture plain_small = PICTURE_OF_ONE(plain_inks, 0.2f);

static const struct frame_row {
    const char *name;
    int stand_in; /* for art that lacks it */
} frame_rows[FRAME_COUNT] = {
    [POSE_STAND] = {"stand", POSE_STAND},
    [POSE_WALK] = {"walk-1", POSE_STAND},
    [FRAME_WALK_2] = {"walk-2", POSE_STAND},
    [FRAME_WALK_3] = {"walk-3", POSE_WALK},
    [FRAME_WALK_4] = {"walk-4", FRAME_WALK_2},
    [POSE_WIND_UP] = {"wind-up", POSE_STAND},
    [POSE_ATTACK] = {"attack", POSE_STAND},
    [POSE_FLINCH] = {"flinch", POSE_STAND},
    [POSE_REST] = {"rest", POSE_STAND},
    [POSE_DYING] = {"dying", POSE_STAND},
    [FRAME_DYING_2] = {"dying-2", POSE_DYING},
    [FRAME_DYING_3] = {"dying-3", FRAME_DYING_2},
    [POSE_DEAD] = {"dead", POSE_STAND},
    [FRAME_WIND_UPS + FORM_CHARGE] = {"wind-up-charge", POSE_WIND_UP},
    [FRAME_WIND_UPS + FORM_WAVE] = {"wind-up-wave", POSE_WIND_UP},
    [FRAME_WIND_UPS + FORM_MARKS] = {"wind-up-marks", POSE_WIND_UP},
    [FRAME_WIND_UPS + FORM_GLARE] = {"wind-up-glare", POSE_WIND_UP},
    [FRAME_ATTACKS + FORM_CHARGE] = {"attack-charge", POSE_ATTACK},
    [FRAME_ATTACKS + FORM_WAVE] = {"attack-wave", POSE_ATTACK},
    [FRAME_ATTACKS + FORM_MARKS] = {"attack-marks", POSE_ATTACK},
    [FRAME_ATTACKS + FORM_GLARE] = {"attack-glare", POSE_ATTACK},
};

static const char *const rotation_names[ROTATION_COUNT] = {"", ".side", ".back"};

static const char *const particle_names[PARTICLE_KIND_COUNT] = {"puff", "blood", "explosion",
                                                                "flame"};

__attribute__((format(printf, 3, 4))) static const struct picture *
find_or(const struct art *art, const struct picture *otherwise, const char *format, ...)
{
    char name[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof(name), format, arguments);
    va_end(arguments);
    const struct picture *picture = art_find(art, name);
    return picture ? picture : otherwise;
}

/* From the latest phase, up to the key's, that has it; or NULL. */
static const struct picture *find_frame(const struct art *art, struct frame_key key)
{
    bool bare = key.rotation != ROTATION_FRONT && key.frame == POSE_STAND;
    char name[ART_NAME_LIMIT + 1];
    snprintf(name, sizeof(name), "%s%s%s%s", kind_names[key.kind], rotation_names[key.rotation],
             bare ? "" : ".", bare ? "" : frame_rows[key.frame].name);
    const struct picture *picture = NULL;
    for (int phase = key.phase; phase > 0 && !picture; phase--)
        picture = find_or(art, NULL, "%s.%d", name, phase + 1);
    return picture ? picture : art_find(art, name);
}

static bool is_at_ease(int frame)
{
    return frame == POSE_STAND || frame == POSE_WALK ||
           (frame >= FRAME_WALK_2 && frame <= FRAME_WALK_4);
}

/* A missing stride keeps the view, but any other missing pose matters more than the view. */
static struct frame_key stand_in_for(const struct art *art, struct frame_key key)
{
    struct frame_key still = {key.kind, key.phase, key.rotation, POSE_STAND};
    if (key.rotation == ROTATION_FRONT || (is_at_ease(key.frame) && find_frame(art, still)))
        key.frame = frame_rows[key.frame].stand_in;
    else
        key.rotation = ROTATION_FRONT;
    return key;
}

static const struct picture *frame_look_up(const struct art *art, struct frame_key key)
{
    const char *name = kind_names[key.kind];
    if (!kind_is_enemy(key.kind) && key.kind != KIND_PLAYER && key.kind != KIND_NEST &&
        key.kind != KIND_BARREL)
        return find_or(art, &plain_small, "%s", name);
    for (;; key = stand_in_for(art, key)) {
        const struct picture *picture = find_frame(art, key);
        if (picture)
            return picture;
        if (key.rotation == ROTATION_FRONT && key.frame == POSE_DEAD)
            return &plain_small;
        if (key.rotation == ROTATION_FRONT && key.frame == POSE_STAND)
            return find_or(art, &plain_tall, "%s", name);
    }
}

const struct picture *sprite_set_frame(struct sprite_set *set, struct frame_key key)
{
    struct figure *figure = key.phase > 0
                                ? &set->later_phases[kind_traits[key.kind].boss][key.phase - 1]
                                : &set->figures[key.kind];
    const struct picture **picture = &figure->frames[key.rotation][key.frame];
    if (!*picture)
        *picture = frame_look_up(set->art, key);
    return *picture;
}

static void particle_prepare(struct sprite_set *set, const struct art *art, enum particle_kind kind)
{
    set->particles[kind][0] = &plain_small;
    set->particle_frames[kind] = 1;
    for (int frame = 0; frame < PARTICLE_FRAME_LIMIT; frame++) {
        const struct picture *picture =
            find_or(art, NULL, "%s-%d", particle_names[kind], frame + 1);
        if (!picture)
            return;
        set->particles[kind][frame] = picture;
        set->particle_frames[kind] = frame + 1;
    }
}

void sprite_set_prepare(struct sprite_set *set, const struct art *art)
{
    *set = (struct sprite_set){.art = art};
    for (int kind = 0; kind < PARTICLE_KIND_COUNT; kind++)
        particle_prepare(set, art, (enum particle_kind)kind);
}

const struct picture *const *sprite_set_held(struct sprite_set *set, enum weapon weapon)
{
    const struct picture **frames = set->held[weapon];
    if (!frames[HELD_READY]) {
        const char *name = weapon_names[weapon];
        frames[HELD_READY] = find_or(set->art, &plain_small, "held.%s", name);
        frames[HELD_FIRE] = find_or(set->art, frames[HELD_READY], "held.%s.fire", name);
        frames[HELD_CYCLE] = find_or(set->art, frames[HELD_READY], "held.%s.cycle", name);
    }
    return frames;
}

const struct picture *sprite_set_carried(const struct sprite_set *set, enum weapon weapon)
{
    return find_or(set->art, &plain_small, "player.%s", weapon_names[weapon]);
}

const struct picture *sprite_set_muzzle(const struct sprite_set *set, enum weapon weapon)
{
    return find_or(set->art, find_or(set->art, &plain_small, "player.fire"), "player.%s.fire",
                   weapon_names[weapon]);
}

const struct picture *sprite_set_pad(const struct sprite_set *set)
{
    return find_or(set->art, &plain_small, "pad");
}
