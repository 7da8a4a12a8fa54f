/* Whose chat a player does not want to see, until they quit the game. Starts zeroed. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MUTES_LIMIT = 64 };

struct mutes {
    uint64_t tags[MUTES_LIMIT]; /* of occupants, the latest first; the oldest is forgotten */
    int count;
};

bool mutes_have(const struct mutes *mutes, uint64_t tag);
void mutes_toggle(struct mutes *mutes, uint64_t tag);
