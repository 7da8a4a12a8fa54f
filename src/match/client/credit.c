#include "match/client/credit.h"

#include "base/util.h"
#include "session/simulation.h"

struct credit credit_start(const struct career *career, microseconds now)
{
    bool has_party = career->journals[MODE_COOP][0];
    return (struct credit){.visit_ends = has_party ? now + ARCHIVE_BRIEF_SECONDS * SECOND : 0};
}

/* A career names one party, which a look at another must not cost the player. */
static bool is_visiting(const struct credit *credit, const struct world *world, microseconds now)
{
    return world->mode == MODE_COOP && world->outcome != OUTCOME_EXITED && now < credit->visit_ends;
}

/* What the seat has when a journal is first seen was credited by an earlier game, if by any. */
static struct feats take_gains(struct credit *credit, const struct simulation *simulation, int seat)
{
    struct feats feats = career_feats(simulation, seat), before = credit->feats;
    if (memcmp(credit->id, simulation->header.id, RUN_ID_SIZE) != 0) {
        memcpy(credit->id, simulation->header.id, RUN_ID_SIZE);
        credit->named = false;
        before = feats;
    }
    credit->feats = feats;
    return (struct feats){int_max(feats.kills - before.kills, 0),
                          int_max(feats.wins - before.wins, 0)};
}

void credit_follow(struct credit *credit, const struct profile *profile,
                   const struct simulation *simulation, int seat, microseconds now)
{
    struct feats gains = take_gains(credit, simulation, seat);
    if (is_visiting(credit, &simulation->world, now) ||
        (credit->named && !gains.kills && !gains.wins))
        return;
    char journal[ARCHIVE_NAME_SIZE];
    archive_name(&simulation->header, journal);
    career_add(profile, gains, simulation->world.mode, journal);
    credit->named = true;
    credit->visit_ends = 0;
}
