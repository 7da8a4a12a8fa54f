/* The ways into a match, and out of it. */
#include "match/client/match_state.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "match/slot.h"
#include "match/stream.h"
#include "session/launch.h"

static struct match *match_new(const struct profile *profile)
{
    struct match *match = memory_new(1, sizeof *match);
    match->profile = profile;
    match->descriptor = -1;
    match->now = clock_now();
    match->deadline = match->now + SEEK_PATIENCE;
    match->hello.seat = NO_SEAT;
    match->hello.terms.bots = BOTS_USUAL;
    match->hello.address = profile->guest ? profile->guest->address : address_of_client();
    return match;
}

static void draw_unused_word(struct match *match)
{
    do {
        word_draw(match->hello.terms.word);
        match->search = search_by_terms(&match->hello.terms, match->tag);
    } while (search_is_taken(&match->search));
}

static bool make_terms(const struct match_wish *wish, const struct career *career,
                       struct match_terms *terms, struct problem *problem)
{
    struct course *course = &terms->plan.course;
    if (!terms_make(terms, wish->plan, wish->bots, wish->data, problem))
        return false;
    if (!wish->afresh)
        memcpy(terms->journal, career->journals[terms->plan.mode], sizeof terms->journal);
    if (!wish->afresh && course->mode == COURSE_ARENAS)
        course->first_level = 1 + (int)(course->seed % ARENA_LEVELS);
    return true;
}

static bool seek_by_wish(struct match *match, const struct match_wish *wish,
                         const struct career *career)
{
    struct match_terms *terms = &match->hello.terms;
    if (!make_terms(wish, career, terms, &match->reason) ||
        (wish->shown_with &&
         !launch_check_textures(wish->shown_with, &wish->plan.course, &match->reason)))
        return false;
    if (wish->is_private)
        draw_unused_word(match);
    else
        match->search = search_by_terms(terms, match->tag);
    return true;
}

static bool seek_by_word(struct match *match, const char *typed)
{
    if (!word_read(typed, match->hello.terms.word, &match->reason))
        return false;
    match->search = search_by_terms(&match->hello.terms, match->tag);
    return word_try(match->hello.address.text, time(NULL), search_is_taken(&match->search),
                    &match->reason);
}

struct match *match_join(const struct match_wish *wish, const struct profile *profile)
{
    struct match *match = match_new(profile);
    struct career career = career_open(profile);
    struct hello *hello = &match->hello;
    memcpy(hello->secret, career.secret, sizeof hello->secret);
    snprintf(hello->name, sizeof hello->name, "%s", profile_name(profile));
    hello->kills = career.kills;
    hello->wins = career.wins;
    match->tag = career_tag(career.secret);
    match->credit = credit_start(&career, match->now);
    if (wish->plan.bot)
        match->autopilot = match_bot_create(wish->plan.skill, wish->plan.course.seed);
    if (!copy_open(&match->copy, wish->record, wish->record_failure, &match->reason) ||
        !(wish->word ? seek_by_word(match, wish->word) : seek_by_wish(match, wish, &career)))
        match_end(match);
    return match;
}

bool match_suits(const struct match_wish *wish, const struct lobby_entry *entry)
{
    struct match_terms terms;
    struct problem ignored;
    if (!terms_make(&terms, wish->plan, wish->bots, wish->data, &ignored))
        return false;
    struct match_search search = search_by_terms(&terms, 0);
    return strncmp(entry->id, search.key, strlen(search.key)) == 0;
}

int match_saved_level(const struct match_wish *wish, const struct profile *profile)
{
    struct career career = career_read(profile);
    struct match_terms terms;
    struct problem ignored;
    return make_terms(wish, &career, &terms, &ignored) ? terms_saved_level(&terms) : 0;
}

struct match *match_watch(const struct lobby_entry *entry, const struct profile *profile)
{
    struct match *match = match_new(profile);
    match->hello.watcher = true;
    match->search = search_by_id(entry->id);
    match->deadline = match->now + WATCH_PATIENCE;
    if (entry->mode == MODE_SOLO) {
        match->link = LINK_BROADCAST;
        match->descriptor = slot_open(entry->id, SLOT_JOURNAL, O_RDONLY);
        match->solo_roster = entry->roster;
        match->deadline = match->now;
    }
    return match;
}

void match_end(struct match *match)
{
    if (match->descriptor >= 0)
        close(match->descriptor);
    match->descriptor = -1;
    match->link = LINK_ENDED;
}

void match_drop(struct match *match)
{
    if (!match)
        return;
    match_end(match);
    copy_finish(&match->copy);
    search_reap(&match->search, true);
    if (match->autopilot)
        match_bot_free(match->autopilot);
    match_client_free(&match->client);
    free(match);
}

void match_leave(struct match *match)
{
    if (match && match->link == LINK_CONNECTED) {
        struct codec quit = record_begin(&match->client.out, MESSAGE_QUIT);
        record_end(&quit);
        stream_send(match->descriptor, &match->client.out);
        if (!match->hello.watcher && match->client.welcome.terms.plan.mode == MODE_DEATHMATCH)
            career_add(match->profile, (struct feats){0}, MODE_DEATHMATCH, "");
    }
    match_drop(match);
}
