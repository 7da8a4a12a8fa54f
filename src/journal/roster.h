/* Who sits in a match's seats. The rules know nothing of it. */
#pragma once

#include "base/name.h"
#include "game/world.h"

struct codec;

/* Stored in journals: the values never change. */
enum occupant_kind { OCCUPANT_NONE, OCCUPANT_PERSON, OCCUPANT_BOT };

enum { CAREER_COUNT_LIMIT = 999999999 };

struct occupant {
    enum occupant_kind kind;
    char name[NAME_SIZE]; /* safe to show; without a bot's mark */
    enum skill skill;     /* of a bot */
    int kills, wins;      /* in all their matches, before this one */
    uint64_t tag;         /* knows a person again, and tells nothing else about them */
};

/* The world says who is away. */
struct roster {
    struct occupant seats[WORLD_PLAYER_LIMIT];
};

static inline int seats_of(enum game_mode mode)
{
    return mode == MODE_SOLO ? 1 : WORLD_PLAYER_LIMIT;
}

int roster_count(const struct roster *roster, enum occupant_kind kind);
bool roster_has_person(const struct roster *roster, uint64_t tag);

/* Whatever they are called now. */
bool occupant_is_same(const struct occupant *a, const struct occupant *b);

/* The same occupants, under the same names. */
bool roster_equals(const struct roster *a, const struct roster *b);

/* Writes it, or reads it. A name that this machine cannot safely show is read as "?". */
void roster_code(struct codec *codec, struct roster *roster);
