/* Keeps a game connected: finding a match, hearing from it, and finding another if it is lost. */
#include "match/client/match_state.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/rate.h"
#include "journal/writer.h"
#include "match/stream.h"

/*
 * A match speaks four times a second at the least, and one that hangs is killed sooner than this.
 */
#define SILENCE_LIMIT (4 * SECOND)
#define DEATH_PATIENCE (500 * MILLISECOND)
#define BROADCAST_CHECK_INTERVAL (250 * MILLISECOND)

enum { READ_SIZE = 16 << 10 };

static void fail(struct match *match, const char *reason)
{
    problem_set(&match->reason, "%s", reason);
    match_end(match);
}

/* A dying process lets go of its slot and of its journal at different moments. */
static bool is_journal_still_held(const struct match *match)
{
    if (!match->lost_process || match->now > match->deadline - SEEK_PATIENCE + DEATH_PATIENCE)
        return false;
    char *path = archive_path(match->hello.terms.journal);
    bool held = path && writer_holds(path) && !search_is_taken(&match->search);
    free(path);
    return held;
}

void match_seek(struct match *match)
{
    int descriptor = is_journal_still_held(match) ? SEARCH_AGAIN
                                                  : search_connect(&match->search, &match->reason);
    if (descriptor == SEARCH_FAILED) {
        match_end(match);
    } else if (descriptor >= 0) {
        match->link = LINK_CONNECTED;
        match->descriptor = descriptor;
        match->deadline = match->now + SEEK_PATIENCE; /* it may have a long journal to play first */
        record_put(&match->client.out, MESSAGE_HELLO, hello_layout, &match->hello);
    } else if (match->now >= match->deadline) {
        fail(match, match->search.may_begin ? "No match answers." : "The match has ended.");
    }
}

/* Whoever comes back first begins the next process: a party's from its journal. */
static void remember_terms(struct match *match)
{
    const struct simulation *simulation = follower_simulation(&match->client.follower);
    struct match_terms *terms = &match->hello.terms;
    *terms = match->client.welcome.terms;
    match->hello.seat = match->client.welcome.seat;
    match->lost_process = match->client.welcome.process;
    match->search.may_begin = !match->hello.watcher;
    problem_set(&match->reason, "The match has stopped. Finding another.");
    if (!match->caught_up)
        return;
    terms->journal[0] = '\0';
    terms->plan.course.first_level = simulation->checkpoint.level;
    if (terms->plan.mode == MODE_COOP)
        archive_name(&simulation->header, terms->journal);
}

static void seek_again(struct match *match)
{
    if (match->client.welcomed)
        remember_terms(match);
    match_end(match);
    match_client_reset(&match->client);
    match->link = LINK_SEEKING;
    match->caught_up = false;
    match->deadline = match->now + (match->search.may_begin ? SEEK_PATIENCE : WATCH_PATIENCE);
}

/* A match that fails whenever it is begun must not be begun for ever. */
static void lose(struct match *match, const char *last_words)
{
    static const struct rate losses = {5, 10 * SECOND};
    if (rate_take(losses, &match->losses_full_at, match->now))
        seek_again(match);
    else
        fail(match, last_words);
}

static void pass_over(struct match *match, const char *last_words)
{
    if (search_refuse(&match->search))
        lose(match, last_words);
    else
        fail(match, last_words);
}

void match_disagree(struct match *match)
{
    pass_over(match, "It is played by another build of glyphfire. Start the game again.");
}

static void take_farewell(struct match *match)
{
    struct farewell farewell = match->client.farewell;
    if (farewell.cause == FAREWELL_VERSION)
        match_disagree(match);
    else if (farewell.cause == FAREWELL_FULL && search_refuse(&match->search))
        seek_again(match);
    else
        fail(match, farewell.reason.text);
}

/* False once the other end has gone, or has sent nonsense. */
static bool receive(struct match *match)
{
    char bytes[READ_SIZE];
    for (ssize_t count = READ_SIZE; count == READ_SIZE && !match_has_backlog(match);) {
        count = stream_receive(match->descriptor, bytes, sizeof bytes);
        if (count < 0 || !match_client_receive(&match->client, bytes, (size_t)count))
            return false;
        if (count > 0)
            match->deadline = match->now + SILENCE_LIMIT;
    }
    return true;
}

void match_exchange(struct match *match)
{
    stream_send(match->descriptor, &match->client.out);
    bool connected = receive(match);
    if (match->client.dismissed) {
        take_farewell(match);
    } else if (!connected) {
        lose(match, "The match keeps stopping.");
    } else if (match->now >= match->deadline && !match_has_backlog(match)) {
        search_refuse(&match->search);
        lose(match, "No match answers.");
    }
}

void match_read_broadcast(struct match *match)
{
    char bytes[READ_SIZE];
    ssize_t count = READ_SIZE;
    bool good = true;
    while (good && count > 0 && !match_has_backlog(match))
        good = (count = read(match->descriptor, bytes, sizeof bytes)) >= 0 &&
               match_client_receive(&match->client, bytes, (size_t)count);
    match->client.live |= count == 0;
    if (good && (match->client.follower.ticks_waiting > 0 || match->now < match->deadline))
        return;
    match->deadline = match->now + BROADCAST_CHECK_INTERVAL;
    if (!good || !search_is_taken(&match->search))
        fail(match, "The run can no longer be watched.");
}
