#include "match/protocol.h"

#include "journal/commands.h"

static int code_seat(struct codec *codec, int seat)
{
    return codec_int(codec, seat + 1, 1, WORLD_PLAYER_LIMIT) - 1;
}

static bool code_own_version(struct codec *codec, int version)
{
    return codec_int(codec, version, 2, UINT16_MAX) == version;
}

void hello_layout(struct codec *codec, void *object)
{
    struct hello *hello = object;
    hello->other_version = !code_own_version(codec, PROTOCOL_VERSION) ||
                           !code_own_version(codec, JOURNAL_FORMAT) ||
                           !code_own_version(codec, RULES_CURRENT);
    if (hello->other_version)
        return;
    hello->watcher = codec_int(codec, hello->watcher, 1, 1);
    codec_bytes(codec, hello->secret, sizeof hello->secret);
    codec_string(codec, hello->name, sizeof hello->name);
    codec_string(codec, hello->address.text, sizeof hello->address.text);
    hello->kills = codec_int(codec, hello->kills, 4, CAREER_COUNT_LIMIT);
    hello->wins = codec_int(codec, hello->wins, 4, CAREER_COUNT_LIMIT);
    hello->seat = code_seat(codec, hello->seat);
    terms_code(codec, &hello->terms);
}

void move_layout(struct codec *codec, void *object)
{
    struct timed_move *move = object;
    move->command = commands_code(codec, (struct command){0}, move->command);
    move->seen = codec_int(codec, move->seen, 4, JOURNAL_TICK_LIMIT);
    move->round_trip_ms = codec_int(codec, move->round_trip_ms, 2, ROUND_TRIP_LIMIT_MS);
}

void chat_layout(struct codec *codec, void *object)
{
    struct chat_line *line = object;
    line->seat = codec_int(codec, line->seat, 1, WORLD_PLAYER_LIMIT - 1);
    codec_string(codec, line->name, sizeof line->name);
    codec_string(codec, line->text, sizeof line->text);
    line->tag = codec_number(codec, line->tag, 8, UINT64_MAX);
}

void welcome_layout(struct codec *codec, void *object)
{
    struct welcome *welcome = object;
    welcome->seat = code_seat(codec, welcome->seat);
    welcome->process = codec_number(codec, welcome->process, 8, UINT64_MAX);
    terms_code(codec, &welcome->terms);
}

void status_layout(struct codec *codec, void *object)
{
    struct match_status *status = object;
    status->interlude_ticks = codec_int(codec, status->interlude_ticks, 2, UINT16_MAX);
    status->watchers = codec_int(codec, status->watchers, 1, UINT8_MAX);
    status->chat = codec_int(codec, status->chat, 1, 1);
    status->saved = codec_int(codec, status->saved, 1, 1);
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        status->round_trips_ms[seat] =
            codec_int(codec, status->round_trips_ms[seat], 2, ROUND_TRIP_LIMIT_MS);
}

void farewell_layout(struct codec *codec, void *object)
{
    struct farewell *farewell = object;
    farewell->cause = codec_int(codec, farewell->cause, 1, FAREWELL_VERSION);
    codec_string(codec, farewell->reason.text, sizeof farewell->reason.text);
}
