/* Remembers who has attacked the player, and chooses the enemy that a tap is meant for. */
#pragma once

#include "base/clock.h"
#include "input/outlook.h"

enum { THREAT_LIMIT = 8 };

/* The screen points to each of these, even out of view. Starts zeroed. */
struct threats {
    struct threat {
        entity enemy;
        bool struck; /* it hurt the player, and did not just wind up */
        microseconds until;
    } latest[THREAT_LIMIT];
    int next;
};

/* Call once a tick. */
void threats_follow(struct threats *threats, const struct outlook *outlook, microseconds now);

/* A request to turn to an enemy. */
struct glance {
    int direction; /* -1 or 1 */
    int reach;     /* the farthest to turn */
};

/* NOBODY if the player is more likely to be adjusting their aim. */
entity threats_choose(const struct threats *threats, const struct outlook *outlook,
                      struct glance glance, microseconds now);

/* How far it is to turn to an enemy, going round that way. */
int glance_distance(const struct outlook *outlook, int direction, entity enemy);
