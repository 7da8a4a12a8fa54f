/*
 * Whatever a match sends, a game reads it the same in any pieces, and can play on what it took.
 * The input is sealed as a journal is, but that `k` stands for chat, since `c` is taken.
 */
#include <assert.h>
#include <stdlib.h>

#include "match/client/match_client.h"
#include "support/fuzz.h"
#include "support/sealed.h"

static struct buffer stream_of(const uint8_t *data, size_t size)
{
    struct text sealed = sealed_journal(data, size);
    struct buffer stream = {0};
    size_t at = sealed.size < JOURNAL_MAGIC_SIZE ? sealed.size : JOURNAL_MAGIC_SIZE;
    for (struct record record; record_read(sealed, &at, &record) == RECORD_WHOLE;)
        fuzz_put_record(&stream, record.type == 'k' ? MESSAGE_CHAT : record.type,
                        record.payload.next, (size_t)(record.payload.end - record.payload.next));
    buffer_add(&stream, sealed.bytes + at, sealed.size - at);
    free(sealed.bytes);
    return stream;
}

struct hearing {
    bool understood, broken;
    int ticks;
};

static void play(struct follower *follower, struct hearing *hearing)
{
    struct problem problem = {""};
    enum replay_step step = REPLAY_MOVED;
    while (!hearing->broken && hearing->ticks < SEALED_TICK_LIMIT &&
           (step = follower_step(follower, &problem)) == REPLAY_MOVED)
        hearing->ticks++;
    assert(step != REPLAY_BROKEN || problem.text[0]);
    assert(step != REPLAY_ENDED || follower->ticks_waiting == 0);
    hearing->broken |= step == REPLAY_BROKEN;
}

static struct hearing hear(struct match_client *client, struct buffer stream, size_t piece)
{
    struct hearing hearing = {.understood = true};
    for (size_t at = 0; hearing.understood && at < stream.size; at += piece) {
        size_t left = stream.size - at;
        hearing.understood =
            match_client_receive(client, stream.bytes + at, left < piece ? left : piece);
        play(&client->follower, &hearing);
    }
    return hearing;
}

static uint64_t hash_of(const struct match_client *client)
{
    const struct simulation *simulation = follower_simulation(&client->follower);
    assert(!simulation || simulation->level.width > 0);
    return simulation ? world_hash(&simulation->world) : 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer stream = stream_of(data, size);
    struct match_client whole = {0}, pieces = {0};
    struct hearing first = hear(&whole, stream, stream.size);
    struct hearing second = hear(&pieces, stream, 31 + size % 200);
    assert(first.understood == second.understood && first.broken == second.broken);
    assert(first.ticks == second.ticks && hash_of(&whole) == hash_of(&pieces));
    assert(whole.live == pieces.live && whole.chat_count == pieces.chat_count);
    assert(whole.welcome.seat >= NO_SEAT && whole.welcome.seat < WORLD_PLAYER_LIMIT);
    for (struct chat_line line; match_client_take_chat(&whole, &line);)
        assert(line.seat >= 0 && line.seat < WORLD_PLAYER_LIMIT);
    match_client_free(&whole);
    match_client_free(&pieces);
    free(stream.bytes);
    return 0;
}
