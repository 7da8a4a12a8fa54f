/* The situations that a search has met. Two that differ only by a walk there and back are one. */
#pragma once

#include "content/level/moves.h"

enum { SITUATION_BUCKET_BITS = 9 };

struct known_situation {
    struct known_situation *next; /* in its bucket */
    struct situation situation;
    bool wins;
    uint8_t home[]; /* a bit for each sector */
};

/* Starts zeroed. */
struct situation_set {
    int count;
    struct known_situation *buckets[1 << SITUATION_BUCKET_BITS];
};

/* NULL if it is new. */
const struct known_situation *situation_set_find(const struct situation_set *set,
                                                 const struct sector_map *map,
                                                 const struct situation *now);

/* The region is the situation's. */
struct known_situation *situation_set_add(struct situation_set *set, const struct region *region,
                                          const struct situation *now);

void situation_set_free(struct situation_set *set);
