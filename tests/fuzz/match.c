/*
 * Whatever other games send to a match, an honest game stays in it and agrees with it.
 *
 * The input is a byte for the mode, and then steps: a letter, a connection's digit, and the rest of
 * the line as the step's bytes. Most steps seal those as a record, or no checksum would ever pass.
 */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/fuzz.h"
#include "support/match_sim.h"

/* Tiny, since every input pays for reading and checking it. */
static const char level[] = "map:\n"
                            "######\n"
                            "#>...X\n"
                            "#...>#\n"
                            "######\n";

static struct match_terms terms_of(enum game_mode mode)
{
    static const char *path;
    if (!path)
        path = fuzz_write(HOME_DATA, "fuzz.level", level, sizeof level - 1);
    struct match_terms terms = sim_terms(mode, 0);
    terms.plan.course.mode = COURSE_FILE;
    snprintf(terms.path, sizeof terms.path, "%s", path);
    return terms;
}

static void take_step(struct match_sim *sim, int letter, int number, const uint8_t *bytes,
                      size_t size)
{
    struct sim_game *game = &sim->games[number];
    if (letter == 'T') {
        sim->hub.ticks += size > 0 ? PEER_PATIENCE_TICKS : 0; /* a wait that costs no time */
        sim_run(sim, 1);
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
        fuzz_put_record(&game->client.out, letter, bytes, size);
    }
}

static void check_honest(const struct match_sim *sim, const struct sim_game *honest)
{
    const struct simulation *view = follower_simulation(&honest->client.follower);
    assert(honest->peer && honest->peer->state == PEER_PLAYING);
    assert(world_hash(&view->world) == world_hash(&sim_truth(sim)->world));
    assert(roster_equals(&view->roster, &sim_truth(sim)->roster));
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        assert(fuzz_is_printable(view->roster.seats[seat].name));
    for (int i = 0; i < honest->client.chat_count; i++)
        assert(fuzz_is_printable(honest->client.chat[i].name) &&
               fuzz_is_printable(honest->client.chat[i].text));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    struct match_sim *sim = sim_new(terms_of(data[0] & 1 ? MODE_COOP : MODE_DEATHMATCH));
    struct sim_game *honest = &sim->games[0];
    honest->hello.secret[CAREER_SECRET_SIZE - 1] = 1;
    sim_join(sim, 0);
    for (size_t at = 1, end; at + 2 <= size; at = end + 1) {
        for (end = at + 2; end < size && data[end] != '\n';)
            end++;
        take_step(sim, data[at], 1 + data[at + 1] % (SIM_GAMES - 1), data + at + 2, end - at - 2);
    }
    sim_run(sim, 1);
    check_honest(sim, honest);
    sim_free(sim);
    return 0;
}
