/* What the bot wants to do next, before it is put into a command or into keys. */
#pragma once

#include "game/entity.h"
#include "game/fixed.h"

/* As the game's own picture is by default. */
enum { BOT_FIELD_OF_VIEW = 60, BOT_HALF_VIEW = DEGREES(BOT_FIELD_OF_VIEW) / 2 };

/* Where the bot will be by the time that it can act. */
struct stance {
    struct point position;
    angle facing;
};

struct intent {
    angle look;
    struct point way; /* one long, or zero to stand */
    entity target;    /* to shoot, or NOBODY */
    int slack;        /* how far off `look` a shot at it may be */
    int weapon;       /* a slot, or 0 */
    bool use, grenade, fighting;
    bool fleeing; /* `way` matters more than a shot */
};
