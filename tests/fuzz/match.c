/*
 * Whatever other games send to a match, an honest game stays in it and agrees with it.
 *
 * The input is a byte for the mode, and then steps: a letter, a connection's digit, and the rest of
 * the line as the step's bytes. Most steps seal those as a record, or no checksum would ever pass.
 */
#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/util.h"
#include "support/failure.h"
#include "support/fuzz.h"
#include "support/match_sim.h"

enum { TICK_LIMIT = 400 };

void harness_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    abort();
}

static void put_sealed(struct buffer *out, int type, const uint8_t *bytes, size_t size)
{
    struct codec record = record_begin(out, type);
    buffer_add(out, bytes, size);
    record_end(&record);
}

static void take_step(struct match_sim *sim, int letter, int number, const uint8_t *bytes,
                      size_t size)
{
    struct sim_game *game = &sim->games[number];
    if (letter == 'T') {
        sim_run(sim, sim->hub.ticks < TICK_LIMIT ? 1 + 8 * (int)(size % 16) : 0);
    } else if (!game->peer) {
        game->hello.watcher = letter == 'W';
        game->deaf = true;
        sim_connect(sim, number);
        if (letter == 'O')
            game->client.out.size = 0; /* its hello is left to later steps */
    } else if (letter == 'K') {
        sim_kill(sim, number);
    } else if (letter == 'S') {
        game->stalled = !game->stalled;
    } else if (letter == 'B') {
        buffer_add(&game->client.out, bytes, size);
    } else {
        put_sealed(&game->client.out, letter, bytes, size);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    struct match_sim *sim = sim_new(sim_terms(data[0] & 1 ? MODE_COOP : MODE_DEATHMATCH, 2));
    struct sim_game *honest = &sim->games[0];
    honest->hello.secret[CAREER_SECRET_SIZE - 1] = 1;
    sim_join(sim, 0);
    for (size_t at = 1, end; at + 2 <= size; at = end + 1) {
        for (end = at + 2; end < size && data[end] != '\n';)
            end++;
        take_step(sim, data[at], 1 + data[at + 1] % (SIM_GAMES - 1), data + at + 2, end - at - 2);
    }
    sim_run(sim, 2);
    const struct simulation *view = follower_simulation(&honest->client.follower);
    assert(honest->peer && honest->peer->state == PEER_PLAYING);
    assert(world_hash(&view->world) == world_hash(&sim_truth(sim)->world));
    for (int i = 0; i < honest->client.chat_count; i++)
        assert(!strpbrk(honest->client.chat[i].text, "\033\n\r"));
    sim_free(sim);
    return 0;
}
