/* What level select knows of one level on one skill. */
#pragma once

#include "game/level.h"
#include "records/bests.h"
#include "records/medal.h"

struct level_card {
    struct level_choice level;
    char name[LEVEL_NAME_SIZE];
    int par_seconds;
    struct level_result best;
    bool outdated; /* that was set on another design of the level */
};

static inline enum medal level_card_medal(const struct level_card *card)
{
    return card->outdated ? MEDAL_NONE
                          : medal_for(card->best.ticks, card->par_seconds, card->level.skill);
}
