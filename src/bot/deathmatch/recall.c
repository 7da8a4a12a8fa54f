#include "bot/deathmatch/recall.h"

#include <stddef.h>

#include "base/util.h"

enum {
    CONTACT_TICKS = TICKS_PER_SECOND * 2 / 3, /* it keeps its aim on a corner for this long */
    EXPECTANT_TICKS = 2 * TICKS_PER_SECOND,   /* and is not surprised to see them again */
    QUARRY_TICKS = 6 * TICKS_PER_SECOND,
    ALARM_TICKS = TICKS_PER_SECOND,
    GRENADE_TICKS = 2 * TICKS_PER_SECOND,
    ALARMING = 5 * FIXED_ONE,
    NOTICE_RANGE = 6 * FIXED_ONE, /* twice as far takes half as long again to notice */
    FASTEST = FIXED_ONE / 4,      /* in a tick; any more was a teleporter */
    LOYALTY = 2,                  /* another must be this many times nearer than its foe */
};

static int time_to_notice(struct recall *recall, const struct talent *talent, fixed distance)
{
    int usual = (int)((int64_t)talent->notice_ticks * (distance + NOTICE_RANGE) / NOTICE_RANGE / 2);
    return random_between(&recall->random, usual / 4, usual * 7 / 4);
}

static void see(struct recall *recall, const struct talent *talent, const struct clue *clue,
                struct point eye, int now)
{
    struct contact *contact = &recall->contacts[clue->seat];
    struct point step = point_scale(point_subtract(clue->position, contact->position),
                                    FIXED_ONE / SENSES_LOOK_TICKS);
    bool followed =
        contact_is_in_sight(contact, now) && point_within((struct point){0, 0}, step, FASTEST);
    if (contact->known_until == 0 || now - contact->seen_at > EXPECTANT_TICKS)
        contact->noticed_at =
            now + time_to_notice(recall, talent, point_distance(eye, clue->position));
    contact->velocity = followed ? step : (struct point){0, 0};
    contact->seat = clue->seat;
    contact->position = clue->position;
    contact->shielded = clue->shielded;
    contact->seen_at = now;
    contact->known_until = now + CONTACT_TICKS;
}

/* One whom it has seen is a better lead than a noise, for the first half of the hunt. */
static void hear(struct recall *recall, const struct clue *clue, struct point eye, int now)
{
    bool wound = clue->kind == CLUE_WOUND;
    if (wound || (now >= recall->alarm.until && point_within(eye, clue->position, ALARMING)))
        recall->alarm = (struct lead){clue->position, now + ALARM_TICKS};
    if (wound || recall->quarry.until - now < QUARRY_TICKS / 2)
        recall->quarry = (struct lead){clue->position, now + QUARRY_TICKS};
}

void recall_take(struct recall *recall, const struct talent *talent, const struct clue *clue,
                 struct point eye, int now)
{
    if (clue->kind == CLUE_OPPONENT) {
        see(recall, talent, clue, eye, now);
    } else if (clue->kind == CLUE_GRENADE) {
        recall->grenade = (struct lead){clue->position, now + GRENADE_TICKS};
    } else if (clue->kind == CLUE_GONE) {
        if (clue->seat == recall->foe && now < recall->contacts[clue->seat].known_until)
            recall->quarry.until = recall->alarm.until = 0;
        recall->contacts[clue->seat] = (struct contact){0};
    } else {
        hear(recall, clue, eye, now);
    }
}

/* The less, the more pressing. */
static int64_t priority(const struct recall *recall, int seat, struct point eye, int now)
{
    const struct contact *contact = &recall->contacts[seat];
    int64_t distance = point_distance(eye, contact->position);
    if (contact->shielded || !contact_is_in_sight(contact, now))
        distance += INT32_MAX;
    return seat == recall->foe ? distance / LOYALTY : distance;
}

const struct contact *recall_choose_foe(struct recall *recall, struct point eye, int now)
{
    int best = -1;
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        if (now < recall->contacts[seat].known_until && now >= recall->contacts[seat].noticed_at &&
            (best < 0 || priority(recall, seat, eye, now) < priority(recall, best, eye, now)))
            best = seat;
    if (best < 0)
        return NULL;
    recall->foe = best;
    recall->quarry = (struct lead){recall->contacts[best].position, now + QUARRY_TICKS};
    return &recall->contacts[best];
}

struct point contact_position(const struct contact *contact, const struct talent *talent, int now)
{
    int ticks = talent->lead_ticks + int_min(now - contact->seen_at, SENSES_LOOK_TICKS);
    return point_add(contact->position, point_scale(contact->velocity, ticks * FIXED_ONE));
}
