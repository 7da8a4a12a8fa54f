/* What is remembered of a player's matches, in a small file of their profile. */
#pragma once

#include "journal/format.h"
#include "profile/profile.h"

enum { CAREER_SECRET_SIZE = 16 };

struct career {
    int kills; /* in deathmatches */
    int wins;
    uint8_t secret[CAREER_SECRET_SIZE];            /* by which a match knows them again */
    uint8_t last_matches[MODE_COUNT][RUN_ID_SIZE]; /* to go on with; zeros for none */
};

/* All zeros for one who has never joined a match. */
struct career career_read(const struct profile *profile);

/* The level at which their last co-op party broke up, or 0 if there is nothing to continue. */
int career_party_level(const struct profile *profile);
