/* Sends what the player does and says. */
#include "match/client/match_state.h"

#include <stdio.h>

#include "base/rate.h"
#include "match/stream.h"

static bool is_seated(const struct match *match)
{
    return match->link == LINK_CONNECTED && match->caught_up && !match->hello.watcher;
}

void match_send(struct match *match, struct command command, microseconds round_trip)
{
    if (!is_seated(match))
        return;
    if (match->autopilot && match_seat(match) != NO_SEAT)
        command = match_bot_command(match->autopilot, match_world(match), match_seat(match), 0);
    match_client_move(&match->client, command,
                      (int)(time_min(round_trip, 60 * SECOND) / MILLISECOND));
    stream_send(match->descriptor, &match->client.out);
}

bool match_has_chat(const struct match *match)
{
    return is_seated(match) && match->client.status.chat;
}

static bool send_words(struct match *match, enum message_type type, struct chat_line *line)
{
    static const struct rate rate = {CHAT_BURST, CHAT_INTERVAL_SECONDS * SECOND};
    if (!rate_take(rate, &match->chat_full_at, match->now))
        return false;
    record_put(&match->client.out, type, chat_layout, line);
    stream_send(match->descriptor, &match->client.out);
    return true;
}

bool match_say(struct match *match, const char *text, struct problem *problem)
{
    struct chat_line line = {0};
    if (!match_has_chat(match))
        return problem_set(problem, "Chat is off.");
    return !chat_clean(text, line.text) || send_words(match, MESSAGE_CHAT, &line) ||
           problem_set(problem, "Too fast: one line every %d s.", CHAT_INTERVAL_SECONDS);
}

void match_follow_name(struct match *match)
{
    struct chat_line line = {0};
    if (!is_seated(match) || strcmp(match->hello.name, profile_name(match->profile)) == 0)
        return;
    snprintf(line.name, sizeof line.name, "%s", profile_name(match->profile));
    if (send_words(match, MESSAGE_RENAME, &line))
        memcpy(match->hello.name, line.name, sizeof line.name);
}
