/* A seeded random stream. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct random {
    uint64_t state;
};

/* Different `stream` numbers give unrelated sequences from one seed. */
static inline struct random random_start(uint64_t seed, uint64_t stream)
{
    return (struct random){seed * 0xD1342543DE82EF95u + stream * 0xA0761D6478BD642Fu};
}

/* SplitMix64. Call it once a statement: C leaves the order of arguments open. */
static inline uint32_t random_next(struct random *random)
{
    uint64_t mixed = random->state += 0x9E3779B97F4A7C15u;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9u;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBu;
    return (uint32_t)((mixed ^ (mixed >> 31)) >> 32);
}

/* From `low` to `high`, both included. */
static inline int random_between(struct random *random, int low, int high)
{
    return low + (int)((random_next(random) * (uint64_t)((int64_t)high - low + 1)) >> 32);
}

static inline bool random_chance(struct random *random, int percent)
{
    return random_between(random, 0, 99) < percent;
}
