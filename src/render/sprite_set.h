/* The pictures of everything that moves or is held, looked up once for a level. */
#pragma once

#include "content/art/art.h"
#include "game/world.h"

/* An actor's frame is its pose, or one of these. */
enum { FRAME_WALK_2 = POSE_COUNT, FRAME_BACK, FRAME_COUNT };

enum weapon_frame { HELD_READY, HELD_FIRE, HELD_CYCLE, HELD_FRAME_COUNT };

enum particle_kind { PARTICLE_PUFF, PARTICLE_BLOOD, PARTICLE_EXPLOSION, PARTICLE_KIND_COUNT };

enum { SPRITE_PHASES = 3, PARTICLE_FRAME_LIMIT = 4 };

/* None of the pictures is NULL: what the art lacks is stood in for. */
struct sprite_set {
    const struct picture *actors[KIND_COUNT][SPRITE_PHASES][FRAME_COUNT];
    const struct picture *held[WEAPON_COUNT][HELD_FRAME_COUNT];
    const struct picture *particles[PARTICLE_KIND_COUNT][PARTICLE_FRAME_LIMIT];
    int particle_frames[PARTICLE_KIND_COUNT];
};

void sprite_set_prepare(struct sprite_set *set, const struct art *art);
