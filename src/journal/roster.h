/* Who sits in a match's seats. The rules know nothing of it. */
#pragma once

#include "base/name.h"
#include "game/world.h"

enum occupant_kind { OCCUPANT_NONE, OCCUPANT_PERSON, OCCUPANT_BOT };

struct occupant {
    enum occupant_kind kind;
    char name[NAME_SIZE]; /* safe to show; without a bot's mark */
    enum skill skill;     /* of a bot */
    int wins;             /* in all their matches */
    uint64_t tag;         /* knows a person again, and tells nothing else about them */
};

/* The world says who is away. */
struct roster {
    struct occupant seats[WORLD_PLAYER_LIMIT];
};
