/* The pictures of everything that moves or is held, each looked up once for a level. */
#pragma once

#include "content/art/art.h"
#include "game/world.h"

/* An actor's frame is its pose, or one of these. */
enum {
    FRAME_WALK_2 = POSE_COUNT,
    FRAME_WALK_3,
    FRAME_WALK_4,
    FRAME_DYING_2,
    FRAME_DYING_3,
    FRAME_WIND_UPS, /* one for each form of special attack */
    FRAME_ATTACKS = FRAME_WIND_UPS + FORM_COUNT,
    FRAME_COUNT = FRAME_ATTACKS + FORM_COUNT
};

/* A side view faces left. */
enum rotation { ROTATION_FRONT, ROTATION_SIDE, ROTATION_BACK, ROTATION_COUNT };

/* The pictures of one kind of actor. */
struct figure {
    const struct picture *frames[ROTATION_COUNT][FRAME_COUNT];
};

enum weapon_frame { HELD_READY, HELD_FIRE, HELD_CYCLE, HELD_FRAME_COUNT };

enum particle_kind {
    PARTICLE_PUFF,
    PARTICLE_BLOOD,
    PARTICLE_EXPLOSION,
    PARTICLE_FLAME,
    PARTICLE_KIND_COUNT
};

enum { PARTICLE_FRAME_LIMIT = 4 };

/*
 * Figures and weapons are NULL until they are first asked for. What the art lacks is stood in for.
 */
struct sprite_set {
    const struct art *art;
    struct figure figures[KIND_COUNT];
    struct figure later_phases[BOSS_COUNT][BOSS_PHASES - 1];
    const struct picture *held[WEAPON_COUNT][HELD_FRAME_COUNT];
    const struct picture *particles[PARTICLE_KIND_COUNT][PARTICLE_FRAME_LIMIT];
    int particle_frames[PARTICLE_KIND_COUNT];
};

void sprite_set_prepare(struct sprite_set *set, const struct art *art);

/* Names one picture of an actor. */
struct frame_key {
    enum kind kind;
    int phase;
    enum rotation rotation;
    int frame;
};

const struct picture *sprite_set_frame(struct sprite_set *set, struct frame_key key);

static inline const struct picture *sprite_set_still(struct sprite_set *set, enum kind kind)
{
    return sprite_set_frame(set, (struct frame_key){.kind = kind, .frame = POSE_STAND});
}

/* Indexed by enum weapon_frame. */
const struct picture *const *sprite_set_held(struct sprite_set *set, enum weapon weapon);

/* Only a match shows these, so they are not kept: another player's weapon and its flash, and what
 * marks the place of a pickup that will return. */
const struct picture *sprite_set_carried(const struct sprite_set *set, enum weapon weapon);
const struct picture *sprite_set_muzzle(const struct sprite_set *set, enum weapon weapon);
const struct picture *sprite_set_pad(const struct sprite_set *set);
