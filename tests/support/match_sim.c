#include "support/match_sim.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/util.h"
#include "support/failure.h"

enum { HASH_INTERVAL = 7 };

struct sim_truth {
    uint8_t journal[RUN_ID_SIZE];
    int ticks;
    uint64_t hash;
};

struct match_terms sim_terms(enum game_mode mode, int bots)
{
    struct course course = {mode == MODE_COOP ? COURSE_CAMPAIGN : COURSE_ARENAS, 1, 1, NULL};
    return (struct match_terms){.plan = {course, SKILL_NORMAL, .mode = mode}, .bots = bots};
}

struct match_terms sim_retune(struct home *home, struct match_terms terms, const char *old,
                              const char *instead)
{
    struct problem problem;
    struct source tuning;
    struct assets *assets = assets_open(NULL, &problem);
    const char *at =
        assets_read(assets, TUNING_ASSET, &tuning, &problem) ? strstr(tuning.bytes, old) : NULL;
    if (!at)
        harness_fail("the tuning has no '%s'", old);
    char *text = memory_format("%.*s%s%s", (int)(at - tuning.bytes), tuning.bytes, instead,
                               at + strlen(old));
    home_write(home, "mod/" TUNING_ASSET, text);
    snprintf(terms.data, sizeof terms.data, "%s", home_path(home, "mod"));
    free(text);
    assets_close(assets);
    return terms;
}

struct match_sim *sim_new(struct match_terms terms)
{
    struct match_sim *sim = memory_new(1, sizeof *sim);
    sim->hub.chat = true;
    for (int number = 0; number < SIM_GAMES; number++) {
        struct hello *hello = &sim->games[number].hello;
        *hello = (struct hello){
            .secret = {(uint8_t)number}, .address = {"192.0.2.1"}, .seat = NO_SEAT, .terms = terms};
        snprintf(hello->name, sizeof hello->name, "Game %d", number);
    }
    return sim;
}

void sim_free(struct match_sim *sim)
{
    for (int number = 0; number < SIM_GAMES; number++)
        match_client_free(&sim->games[number].client);
    hub_free(&sim->hub);
    free(sim->truths.bytes);
    free(sim);
}

void sim_connect(struct match_sim *sim, int number)
{
    struct sim_game *game = &sim->games[number];
    MUST(!game->peer && (game->peer = hub_connect(&sim->hub)));
    game->stalled = false;
    match_client_reset(&game->client);
    record_put(&game->client.out, MESSAGE_HELLO, hello_layout, &game->hello);
}

struct sim_game *sim_join(struct match_sim *sim, int number)
{
    struct sim_game *game = &sim->games[number];
    sim_connect(sim, number);
    while (game->peer && !game->client.live)
        sim_run(sim, 1);
    return game;
}

void sim_kill(struct match_sim *sim, int number)
{
    hub_disconnect(&sim->hub, sim->games[number].peer);
    sim->games[number].peer = NULL;
}

static void send_up(struct match_sim *sim, struct sim_game *game)
{
    if (game->client.out.size > 0)
        hub_receive(&sim->hub, game->peer, game->client.out.bytes, game->client.out.size);
    game->client.out.size = 0;
}

void sim_quit(struct match_sim *sim, int number)
{
    struct codec quit = record_begin(&sim->games[number].client.out, MESSAGE_QUIT);
    record_end(&quit);
    send_up(sim, &sim->games[number]);
    sim_kill(sim, number);
}

static struct sim_truth truth_of(const struct simulation *simulation)
{
    struct sim_truth truth = {.ticks = simulation->ticks, .hash = world_hash(&simulation->world)};
    memcpy(truth.journal, simulation->header.id, RUN_ID_SIZE);
    return truth;
}

/* A level's last tick and the next one's start have the same number; the first of them counts. */
static const struct sim_truth *find_truth(const struct match_sim *sim, const struct sim_truth *own)
{
    const struct sim_truth *first = (const void *)sim->truths.bytes;
    for (size_t i = sim->truths.size / sizeof *first; i-- > 0;)
        if (first[i].ticks == own->ticks && !memcmp(first[i].journal, own->journal, RUN_ID_SIZE))
            return &first[i];
    return NULL;
}

static void compare(struct match_sim *sim, const struct sim_game *game)
{
    struct sim_truth own = truth_of(follower_simulation(&game->client.follower));
    const struct sim_truth *truth = find_truth(sim, &own);
    if (truth && truth->hash != own.hash)
        harness_fail("%s differs from the match at tick %d", game->hello.name, own.ticks);
    sim->comparisons += truth != NULL;
}

static void follow(struct match_sim *sim, struct sim_game *game)
{
    struct follower *follower = &game->client.follower;
    struct problem problem;
    enum replay_step step;
    while ((step = follower_step(follower, &problem)) == REPLAY_MOVED)
        if (follower->ticks_waiting < HASH_INTERVAL &&
            follower_simulation(follower)->ticks % HASH_INTERVAL == 0)
            compare(sim, game);
    if (step == REPLAY_BROKEN)
        harness_fail("%s: %s", game->hello.name, problem.text);
}

static void send_down(struct match_sim *sim, struct sim_game *game)
{
    struct buffer *out = &game->peer->out;
    size_t size =
        game->bytes_a_tick && game->bytes_a_tick < out->size ? game->bytes_a_tick : out->size;
    if (size > 0 && !game->deaf && !match_client_receive(&game->client, out->bytes, size))
        harness_fail("%s was sent nonsense", game->hello.name);
    buffer_drop(out, size);
    hub_refill(&sim->hub, game->peer);
    follow(sim, game);
}

static void tick_match(struct match_sim *sim)
{
    int before = sim->hub.referee.run ? sim_truth(sim)->ticks : 0;
    hub_tick(&sim->hub);
    if (!sim->hub.referee.run || sim_truth(sim)->ticks == before ||
        sim_truth(sim)->ticks % HASH_INTERVAL != 0)
        return;
    struct sim_truth truth = truth_of(sim_truth(sim));
    buffer_add(&sim->truths, &truth, sizeof truth);
}

void sim_run(struct match_sim *sim, int ticks)
{
    for (; ticks > 0; ticks--) {
        for (struct sim_game *game = sim->games; game < sim->games + SIM_GAMES; game++) {
            if (!game->peer || game->stalled)
                continue;
            if (game->client.live && !game->idle && !game->hello.watcher)
                match_client_move(&game->client, game->command, 0);
            send_up(sim, game);
        }
        tick_match(sim);
        for (int number = 0; number < SIM_GAMES; number++) {
            struct sim_game *game = &sim->games[number];
            if (game->peer && !game->stalled)
                send_down(sim, game);
            if (game->peer && hub_is_done_with(&sim->hub, game->peer))
                sim_kill(sim, number);
        }
    }
}

static bool one_in(struct random *random, int count)
{
    return random_between(random, 1, count) == 1;
}

struct command sim_any_command(struct random *random)
{
    uint64_t buttons = random_next(random);
    return (struct command){(int8_t)random_between(random, -60, COMMAND_FULL),
                            (int8_t)random_between(random, -COMMAND_FULL, COMMAND_FULL),
                            (int16_t)random_between(random, -500, 500),
                            (uint8_t)(buttons & buttons >> 8),
                            (uint8_t)random_between(random, 0, 9),
                            (uint8_t)random_next(random),
                            (uint8_t)random_next(random)};
}

static void disturb(struct match_sim *sim, int number, struct random *random, int stay)
{
    enum { SECONDS = TICKS_PER_SECOND };
    struct sim_game *game = &sim->games[number];
    if (!game->peer && one_in(random, 4 * SECONDS)) {
        game->hello.watcher = one_in(random, 5);
        sim_connect(sim, number);
    } else if (game->peer && one_in(random, stay)) {
        (one_in(random, 2) ? sim_quit : sim_kill)(sim, number);
    }
    if (one_in(random, game->stalled ? (1 + number * number / 4) * SECONDS : 15 * SECONDS))
        game->stalled = !game->stalled;
    if (one_in(random, 10 * SECONDS))
        game->bytes_a_tick = one_in(random, 3) ? (size_t)random_between(random, 1, 2000) : 0;
    if (one_in(random, 20))
        game->command = sim_any_command(random);
}

void sim_run_chaos(struct match_sim *sim, uint64_t seed, int ticks, int stay)
{
    struct random random = random_start(seed, 0);
    for (; ticks > 0; ticks--) {
        for (int number = 0; number < SIM_GAMES; number++)
            disturb(sim, number, &random, stay);
        sim_run(sim, 1);
    }
}
