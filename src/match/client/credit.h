/* Adds to a player's career as their match goes, so that a game that is killed loses nothing. */
#pragma once

#include "base/clock.h"
#include "match/career.h"

struct credit {
    uint8_t id[RUN_ID_SIZE]; /* of the journal in play */
    struct feats feats;      /* that the career has been given from it */
    bool named;              /* the career names that journal */
    microseconds visit_ends; /* until then the player may only be looking in on a party */
};

struct credit credit_start(const struct career *career, microseconds now);

/* After each tick in which the player has that seat. */
void credit_follow(struct credit *credit, const struct profile *profile,
                   const struct simulation *simulation, int seat, microseconds now);
