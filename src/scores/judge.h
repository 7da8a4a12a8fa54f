/* Decides whether a submitted run counts, and enters it if so. */
#pragma once

#include "scores/keeper.h"
#include "scores/store.h"

/* What the caller says, none of which is believed. */
struct claim {
    int score, seconds;
    struct span token;
    char name[NAME_SIZE];
    struct text journal;
};

/* Takes the journal's bytes. Returns as store_enter does; the verdict is the database's. */
int judge_claim(const struct keeper *keeper, struct database *database, const struct claim *claim,
                int64_t *id);
