#include "ui/match/kill_feed.h"

#include <stdio.h>

#include "game/match/query.h"
#include "ui/theme.h"

enum { VICTIM_TICKS = 3 * TICKS_PER_SECOND / 2 };

struct phrase kill_feed_cause(struct death death)
{
    return text_words(death.cause == KIND_PLAYER ? weapon_names[death.weapon]
                                                 : kind_names[death.cause]);
}

static const char *killing_verb(struct death death)
{
    static const char *const verbs[WEAPON_COUNT] = {[WEAPON_KNIFE] = " knifed ",
                                                    [WEAPON_SHOTGUN] = " blasted ",
                                                    [WEAPON_SNIPER] = " sniped ",
                                                    [WEAPON_FLAMETHROWER] = " burned "};
    if (death.cause != KIND_PLAYER)
        return " bombed ";
    return verbs[death.weapon] ? verbs[death.weapon] : " shot ";
}

static void tell_of_death(struct lineup *lineup, const struct world *world, entity victim)
{
    struct death death = world->players[entity_seat(victim)].standing.death;
    if (entity_is_player(death.killer) && death.killer != victim) {
        lineup_tell(lineup, death.killer, killing_verb(death), victim);
        return;
    }
    char words[TICKER_WORDS_SIZE];
    snprintf(words, sizeof words, " %s (%s)", world->mode == MODE_COOP ? "went down" : "died",
             kill_feed_cause(death).text);
    lineup_tell(lineup, victim, words, NOBODY);
}

static void tell_of_kill(struct lineup *lineup, const struct world *world, entity viewer,
                         const struct event *event)
{
    if (!entity_is_player(event->source) || event->source == event->target)
        return;
    if (event->source == viewer) {
        lineup->victim = entity_seat(event->target);
        lineup->victim_ticks = VICTIM_TICKS;
    }
    int score = world->players[entity_seat(event->source)].carry.score;
    if (score == world->tuning->deathmatch.score_limit - 1)
        lineup_tell(lineup, event->source, " can win with one more kill", NOBODY);
}

static void tell_of_key(struct lineup *lineup, const struct event *event)
{
    char words[TICKER_WORDS_SIZE];
    snprintf(words, sizeof words, " found the %s", text_words(kind_names[event->kind]).text);
    lineup_tell(lineup, event->source, words, NOBODY);
}

/* What another player has done that is news to the rest, or NULL. The roster tells of arrivals. */
static const char *deed(const struct event *event)
{
    switch (event->type) {
    case EVENT_JOINED:
        return event->amount ? " came back" : NULL;
    case EVENT_LEFT:
        return event->amount ? " stepped away" : NULL;
    case EVENT_SECRET:
        return " found a secret";
    case EVENT_EXIT_REACHED:
        return " reached the exit";
    case EVENT_PICKED_UP:
        return event->kind == KIND_FURY     ? " took the fury"
               : event->kind == KIND_SHIELD ? " took the shield"
                                            : NULL;
    default:
        return NULL;
    }
}

static void tell_of(struct lineup *lineup, const struct world *world, entity viewer,
                    const struct event *event)
{
    if (event->type == EVENT_PLAYER_DIED) {
        tell_of_death(lineup, world, event->target);
        tell_of_kill(lineup, world, viewer, event);
    } else if (event->type == EVENT_REVIVED) {
        lineup_tell(lineup, event->source, " revived ", event->target);
    } else if (event->source != viewer && event->type == EVENT_PICKED_UP &&
               kind_is_key(event->kind)) {
        tell_of_key(lineup, event);
    } else if (event->source != viewer && deed(event)) {
        lineup_tell(lineup, event->source, deed(event), NOBODY);
    }
}

void kill_feed_follow(struct lineup *lineup, struct messages *messages, const struct world *world,
                      const struct player *player)
{
    entity viewer = player_entity(world, player);
    for (const struct event *event = world->events; event < world->events + world->event_count;
         event++) {
        tell_of(lineup, world, viewer, event);
        if (event->type == EVENT_PLAYER_HURT && event->target == viewer &&
            entity_is_player(event->source) && event->source != viewer)
            messages_say(messages, UI_BAD, "%s -%d",
                         lineup_name(lineup, entity_seat(event->source)), event->amount);
    }
}
