/* How well a bot plays a deathmatch. It has no other advantage, and no other handicap. */
#pragma once

#include "game/fixed.h"
#include "game/kind.h"

struct talent {
    int delay_ticks;     /* it goes by what it saw and heard this long ago */
    int lead_ticks;      /* and takes a target to have kept its course for this long */
    int notice_ticks;    /* on top of that, before it takes in a newcomer to its view, on average */
    int wobble;          /* the angle by which its aim wanders each way; twice that at first */
    bool assisted;       /* it has the aim assist that people have */
    int trigger_percent; /* of a fight, in which it shoots when it can */
    int strafe_percent;  /* of a fight, in which it keeps moving */
    int pace_percent;    /* of full speed */
    fixed shot_earshot, step_earshot;
    int retreat_percent; /* of full health, below which it leaves a fight to heal */
    bool seasoned;       /* it knows where things lie, times them, and throws and flees grenades */
};

extern const struct talent talents[SKILL_COUNT];
