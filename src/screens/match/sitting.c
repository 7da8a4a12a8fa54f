#include "screens/match/sitting.h"

#include <stdio.h>

#include "game/match/query.h"
#include "screens/parts/results.h"
#include "screens/parts/world_view.h"

static void note_lineup(struct lineup *lineup, const struct match *match)
{
    lineup->own_seat = match_seat(match);
    lineup->watchers = match_watcher_count(match);
    lineup_take_roster(lineup, match_roster(match));
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        lineup->round_trips_ms[seat] = match_round_trip_ms(match, seat);
}

static bool can_be_shown(const struct match *match)
{
    return match_phase(match) == MATCH_PLAYING || match_phase(match) == MATCH_INTERLUDE;
}

static void introduce(const struct world *world, struct messages *messages)
{
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%s: first to %d kills", world->level->name,
             world->tuning->deathmatch.score_limit);
    if (world->mode == MODE_DEATHMATCH)
        messages_announce(messages, UI_GOLD, text);
    else if (world_played_ticks(world) < TICKS_PER_SECOND && world->level->story[0])
        messages_announce(messages, UI_GOLD, world->level->story);
}

/* An arena may be the first that a newcomer sees of the game, and has no hints of its own. */
static void greet(const struct match *match, struct services *services)
{
    const struct world *world = match_world(match);
    struct messages *messages = &services->playfield.messages;
    char text[TEXT_SIZE];
    if (*match_word(match)) {
        snprintf(text, sizeof text, "Friends type the word %s under More, Private match",
                 match_word(match));
        messages_announce(messages, UI_INFO, text);
    } else if (world->mode == MODE_DEATHMATCH &&
               match_roster(match)->seats[match_seat(match)].kills == 0) {
        messages_name_keys(services_bindings(services),
                           "{forward} walks, {turn-left} and {turn-right} turn, {strafe-left} and "
                           "{strafe-right} sidestep, {fire} fires",
                           text);
        messages_announce(messages, UI_BRIGHT, text);
    }
}

/* What was announced while there was no view, such as the message of the day, is yet to be read. */
static void announce_again(const struct messages *unseen, struct messages *messages)
{
    const struct message *hints[] = {&unseen->older_hint, &unseen->hint};
    for (int index = 0; index < COUNT(hints); index++)
        if (hints[index]->ticks_left > 0)
            messages_announce(messages, hints[index]->color, hints[index]->text);
}

/* An edition that only skips ticks is no new level. */
static void show_world(struct sitting *sitting, const struct match *match,
                       struct services *services)
{
    const struct world *world = match_world(match);
    int level = match_summary(match).level;
    bool fresh = level != sitting->level || world->ticks < sitting->ticks;
    struct messages unseen =
        services->playfield.world ? (struct messages){0} : services->playfield.messages;
    playfield_enter_match(&services->playfield, world, &sitting->lineup, services->data.art, level);
    if (fresh)
        introduce(world, &services->playfield.messages);
    if (!sitting->has_played && match_seat(match) != NO_SEAT)
        greet(match, services);
    announce_again(&unseen, &services->playfield.messages);
    sitting->edition = match_edition(match);
    sitting->level = level;
    sitting->has_played |= match_seat(match) != NO_SEAT;
}

static void note_ending(struct sitting *sitting, const struct match *match,
                        struct services *services)
{
    const struct playfield *playfield = &services->playfield;
    bool ended = playfield->world->outcome != OUTCOME_PLAYING, news = ended && !sitting->ended;
    sitting->ended = ended;
    if (!news)
        return;
    services->playfield.messages = (struct messages){0};
    sitting->ending = results_ending(match_summary(match));
    if (playfield->world->mode == MODE_DEATHMATCH)
        sound_play(services->sound, player_has_won(playfield->world, playfield->player)
                                        ? JINGLE_VICTORY
                                        : JINGLE_ARENA_OVER);
    else if (sitting->ending)
        sound_play(services->sound, JINGLE_VICTORY);
}

static void catch_up(struct sitting *sitting, const struct match *match, struct services *services)
{
    struct playfield *playfield = &services->playfield;
    if (!can_be_shown(match)) {
        if (playfield->world)
            playfield->messages = (struct messages){0};
        playfield->world = NULL;
        sitting->lineup.introduced = false;
        return;
    }
    note_lineup(&sitting->lineup, match);
    if (!playfield->world || sitting->edition != match_edition(match))
        show_world(sitting, match, services);
    sitting->ticks = playfield->world->ticks;
    note_ending(sitting, match, services);
}

static void take_words(struct sitting *sitting, struct match *match, struct services *services)
{
    struct chat_line line;
    while (match_take_chat(match, &line)) {
        if (mutes_have(&services->mutes, line.tag))
            continue;
        lineup_hear(&sitting->lineup, line.seat, line.name, line.text);
        sound_play(services->sound, JINGLE_CHAT);
    }
    struct problem notice;
    if (match_take_notice(match, &notice))
        messages_announce(&services->playfield.messages, UI_GOLD, notice.text);
}

int sitting_follow(struct sitting *sitting, struct match *match, struct services *services)
{
    int ticks = 0;
    match_poll(match, clock_now());
    for (catch_up(sitting, match, services); match_step(match); ticks++) {
        catch_up(sitting, match, services);
        if (services->playfield.world)
            world_view_follow(services, true);
    }
    catch_up(sitting, match, services);
    if (services->playfield.world)
        take_words(sitting, match, services);
    return ticks;
}
