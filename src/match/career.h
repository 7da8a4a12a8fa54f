/* What is remembered of a player's matches, in a small file of their profile. */
#pragma once

#include "match/archive.h"
#include "profile/profile.h"

enum { CAREER_SECRET_SIZE = 16 };

struct career {
    int kills; /* in deathmatches */
    int wins;
    uint8_t secret[CAREER_SECRET_SIZE];           /* by which a match knows them again */
    char journals[MODE_COUNT][ARCHIVE_NAME_SIZE]; /* of their last matches, to go on with */
};

/* All zeros for one who has never joined a match. */
struct career career_read(const struct profile *profile);

/* Reads it, and gives it a file and a secret if it has none. Without room, they last one match. */
struct career career_open(const struct profile *profile);

/* What a seat has earned so far in one match. */
struct feats {
    int kills, wins;
};

struct feats career_feats(const struct simulation *simulation, int seat);

/* Adds to what is stored, and names the journal to go on with in that mode. */
void career_add(const struct profile *profile, struct feats feats, enum game_mode mode,
                const char *journal);

/* For a guest who brings an earlier folder: adds its career to that in `to`, if both have one. */
void career_join(const char *from, const char *to);

/* What a roster shows in place of the secret. */
uint64_t career_tag(const uint8_t secret[CAREER_SECRET_SIZE]);
