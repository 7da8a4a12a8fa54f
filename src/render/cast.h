/* The pictures of everything that moves or is held, looked up once for a level. */
#pragma once

#include "content/art/art.h"
#include "game/world.h"

/* An actor's frame is its pose, or one of these. */
enum { FRAME_WALK_2 = POSE_COUNT, FRAME_BACK, FRAME_COUNT };

enum grip { GRIP_READY, GRIP_FIRE, GRIP_CYCLE, GRIP_COUNT };

enum effect_kind { EFFECT_PUFF, EFFECT_BLOOD, EFFECT_EXPLOSION, EFFECT_KIND_COUNT };

enum { CAST_PHASES = 3, EFFECT_FRAME_LIMIT = 4 };

/* None of the pictures is NULL: what the art lacks is stood in for. */
struct cast {
    const struct picture *actors[KIND_COUNT][CAST_PHASES][FRAME_COUNT];
    const struct picture *held[WEAPON_COUNT][GRIP_COUNT];
    const struct picture *effects[EFFECT_KIND_COUNT][EFFECT_FRAME_LIMIT];
    int effect_frames[EFFECT_KIND_COUNT];
};

void cast_prepare(struct cast *cast, const struct art *art);
