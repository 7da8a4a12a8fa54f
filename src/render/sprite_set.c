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

static const char *const frame_names[FRAME_COUNT] = {
    [POSE_STAND] = "stand",   [POSE_WALK] = "walk-1",    [POSE_WIND_UP] = "wind-up",
    [POSE_ATTACK] = "attack", [POSE_FLINCH] = "flinch",  [POSE_REST] = "rest",
    [POSE_DYING] = "dying",   [FRAME_WALK_2] = "walk-2", [POSE_DEAD] = "dead",
    [FRAME_BACK] = "back",
};

static const char *const particle_names[PARTICLE_KIND_COUNT] = {"puff", "blood", "explosion"};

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

static void kind_prepare(struct sprite_set *set, const struct art *art, enum kind kind)
{
    const char *name = kind_names[kind];
    bool has_poses = kind_is_enemy(kind) || kind == KIND_NEST || kind == KIND_BARREL;
    const struct picture *usual =
        has_poses ? find_or(art, &plain_tall, "%s.stand", name) : &plain_small;
    usual = find_or(art, usual, "%s", name);
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
        const struct picture *picture = usual;
        if (has_poses)
            picture = find_or(art, frame == POSE_DEAD ? &plain_small : usual, "%s.%s", name,
                              frame_names[frame]);
        for (int phase = 0; phase < SPRITE_PHASES; phase++) {
            if (kind == KIND_WARDEN && phase > 0)
                picture = find_or(art, picture, "%s.%s.%d", name, frame_names[frame], phase + 1);
            set->actors[kind][phase][frame] = picture;
        }
    }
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
    for (int kind = 0; kind < KIND_COUNT; kind++)
        kind_prepare(set, art, (enum kind)kind);
    for (int kind = 0; kind < PARTICLE_KIND_COUNT; kind++)
        particle_prepare(set, art, (enum particle_kind)kind);
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        const char *name = weapon_names[weapon];
        const struct picture *ready = find_or(art, &plain_small, "held.%s", name);
        set->held[weapon][HELD_READY] = ready;
        set->held[weapon][HELD_FIRE] = find_or(art, ready, "held.%s.fire", name);
        set->held[weapon][HELD_CYCLE] = find_or(art, ready, "held.%s.cycle", name);
    }
}
