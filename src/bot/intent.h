/* What the bot wants to do next, before it is put into a command or into keys. */
#pragma once

#include "game/fixed.h"

/* Where the bot will be by the time that it can act. */
struct stance {
    struct point position;
    angle facing;
};

struct intent {
    angle look;
    struct point way; /* one long, or zero to stand */
    int target;       /* the actor to shoot, or NO_ACTOR */
    int slack;        /* how far off `look` a shot at it may be */
    int weapon;       /* a slot, or 0 */
    bool use, fighting;
    bool fleeing; /* `way` matters more than a shot */
};
