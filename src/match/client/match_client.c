#include "match/client/match_client.h"

#include <stdlib.h>

#include "base/util.h"

void match_client_free(struct match_client *client)
{
    free(client->in.bytes);
    free(client->out.bytes);
    follower_free(&client->follower);
}

void match_client_reset(struct match_client *client)
{
    client->in.size = client->out.size = 0;
    client->welcomed = client->live = client->dismissed = false;
    follower_restart(&client->follower);
}

bool match_client_take_chat(struct match_client *client, struct chat_line *line)
{
    if (client->chat_count == 0)
        return false;
    *line = client->chat[0];
    memmove(client->chat, client->chat + 1, (size_t)--client->chat_count * sizeof *line);
    return true;
}

static bool keep_chat(struct match_client *client, struct record record)
{
    struct chat_line line = {0}, oldest;
    if (!record_get(record, chat_layout, &line))
        return false;
    if (client->chat_count == CHAT_BACKLOG)
        match_client_take_chat(client, &oldest);
    client->chat[client->chat_count++] = line;
    return true;
}

static bool take(void *context, struct record record)
{
    struct match_client *client = context;
    switch (record.type) {
    case MESSAGE_WELCOME:
        return client->welcomed = record_get(record, welcome_layout, &client->welcome);
    case MESSAGE_STATUS:
        return client->live = record_get(record, status_layout, &client->status);
    case MESSAGE_FAREWELL:
        return client->dismissed = record_get(record, farewell_layout, &client->farewell);
    case MESSAGE_CHAT:
        return keep_chat(client, record);
    default:
        follower_add(&client->follower, record);
        return true;
    }
}

bool match_client_receive(struct match_client *client, const void *bytes, size_t size)
{
    buffer_add(&client->in, bytes, size);
    return record_take_all(&client->in, take, client);
}

void match_client_move(struct match_client *client, struct command command, int round_trip_ms)
{
    const struct simulation *simulation = follower_simulation(&client->follower);
    struct timed_move move = {command,
                              simulation ? int_min(simulation->ticks, JOURNAL_TICK_LIMIT) : 0,
                              int_clamp(round_trip_ms, 0, ROUND_TRIP_LIMIT_MS)};
    if (client->out.size < MESSAGE_SIZE_LIMIT)
        record_put(&client->out, MESSAGE_MOVE, move_layout, &move);
}
