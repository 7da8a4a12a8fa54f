/*
 * What matches cost, how soon they answer, and whether their games ever disagree.
 *
 * usage: bench/match [reach] [join] [cost] [recovery] [hour], in the build directory.
 * SEED in the environment varies the hour.
 */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/util.h"
#include "measure.h"
#include "support/lan.h"
#include "support/match_sim.h"

enum { MINUTE = 60 * TICKS_PER_SECOND, SAMPLES = 40, TRIALS = 5 };

#define COST_DURATION (10 * SECOND)

static struct home *home;
static struct lan *lan;

static bool is_playing(int number)
{
    return match_phase(lan->players[number].match) == MATCH_PLAYING;
}

static microseconds time_to_join(int number, struct match_wish wish)
{
    microseconds began = clock_now();
    lan_join(lan, number, wish);
    LAN_UNTIL(lan, is_playing(number));
    return clock_now() - began;
}

static void empty_lobby(void)
{
    for (int number = 0; number < LAN_PLAYERS; number++)
        lan_leave(lan, number);
    LAN_UNTIL(lan, !lan_process());
}

static void step_both(struct rig *rigs[2], microseconds duration)
{
    for (microseconds end = clock_now() + duration; clock_now() < end;) {
        rig_step(rigs[0]);
        rig_step(rigs[1]);
    }
}

static struct rig *start_game(const char *level, const char *name)
{
    struct rig *rig = rig_start((struct rig_setup){
        .argv = LIST("glyphfire", "--coop", "--level", level, "--name", name), .home = home});
    rig_expect_text(rig, "HP");
    return rig;
}

/* One player turns about, in front of another who keeps still and so is sent no other frames. */
static void measure_reach(void)
{
    const char *level =
        home_write(home, "hall.level", "map:\n############\n#>........X#\n############\nend\n");
    struct rig *rigs[2] = {start_game(level, "Still"), start_game(level, "Mover")};
    microseconds samples[SAMPLES];
    rig_hold(rigs[1], "w", 30 * MILLISECOND, 30 * MILLISECOND);
    step_both(rigs, 300 * MILLISECOND);
    rig_release(rigs[1]);
    step_both(rigs, 8 * SECOND);
    for (int i = 0; i < SAMPLES; i++) {
        size_t before = rig_output(rigs[0]).size;
        microseconds began = clock_now();
        rig_send(rigs[1], i % 2 ? "w" : "s");
        while (rig_output(rigs[0]).size < before + 100 && clock_now() < began + SECOND)
            step_both(rigs, 1);
        samples[i] = clock_now() - began;
        step_both(rigs, 700 * MILLISECOND + i * MILLISECOND);
    }
    printf("key to another player's frame: median %.1f ms, 90th percentile %.1f ms\n",
           percentile_ms(samples, SAMPLES, 50), percentile_ms(samples, SAMPLES, 90));
    rig_free(rigs[0]);
    rig_free(rigs[1]);
}

/* Eight players wander and shoot for ten minutes, and then break up with a seat to spare. */
static void play_ten_minutes(struct match_terms terms, char journal[ARCHIVE_NAME_SIZE])
{
    struct match_sim *sim = sim_new(terms);
    struct random random = random_start(1, 0);
    sim->hub.referee.archives = true;
    for (int number = 0; number < WORLD_PLAYER_LIMIT; number++)
        sim_join(sim, number);
    while (sim_truth(sim)->world.ticks < 10 * MINUTE && referee_is_playing(&sim->hub.referee)) {
        sim->games[random_between(&random, 0, WORLD_PLAYER_LIMIT - 1)].command =
            sim_any_command(&random);
        sim_run(sim, 2);
    }
    MUST(referee_is_playing(&sim->hub.referee));
    seating_vacate(&sim->hub.referee.seating, 0);
    seating_vacate(&sim->hub.referee.seating, 1);
    sim_run(sim, 1);
    archive_name(&sim_truth(sim)->header, journal);
    sim_free(sim);
}

static void measure_late_join(const char *what, struct match_terms terms)
{
    char journal[ARCHIVE_NAME_SIZE];
    const struct profile *first = &lan->players[0].profile;
    play_ten_minutes(terms, journal);
    career_open(first);
    career_add(first, (struct feats){0}, terms.plan.mode, journal);
    microseconds resumed = time_to_join(0, lan_wish(terms.plan.mode));
    microseconds work = clock_work(), joined = time_to_join(1, lan_wish(terms.plan.mode));
    MUST(match_world(lan->players[1].match)->ticks >= 10 * MINUTE);
    printf("%s, after 10 minutes: joining %.0f ms (%.0f of processor), going on from its journal "
           "%.0f ms\n",
           what, (double)joined / MILLISECOND, (double)(clock_work() - work) / MILLISECOND,
           (double)resumed / MILLISECOND);
    empty_lobby();
}

static void measure_joins(void)
{
    printf("beginning a deathmatch: %.0f ms\n",
           (double)time_to_join(0, lan_wish(MODE_DEATHMATCH)) / MILLISECOND);
    empty_lobby();
    measure_late_join("deathmatch",
                      sim_retune(home, sim_terms(MODE_DEATHMATCH, 0), "score = 15\ntime = 360",
                                 "score = 999\ntime = 900"));
    for (int level = 1; level <= CAMPAIGN_LEVELS; level += 3) {
        char what[32];
        struct match_terms terms = sim_terms(MODE_COOP, 0);
        terms.plan.course.first_level = level;
        snprintf(what, sizeof what, "co-op level %d", level);
        measure_late_join(what, sim_retune(home, terms, "\nhealth = 100", "\nhealth = 999"));
    }
}

static void measure_cost(enum game_mode mode, int people)
{
    struct match_wish wish = lan_wish(mode);
    struct random random = random_start(1, 0);
    wish.bots = WORLD_PLAYER_LIMIT;
    wish.afresh = true;
    wish.plan.course.first_level = mode == MODE_COOP ? CAMPAIGN_LEVELS - 1 : 1;
    for (int number = 0; number < people; number++)
        time_to_join(number, wish);
    pid_t process = lan_process();
    double before = measure_cpu_seconds(process);
    for (microseconds end = clock_now() + COST_DURATION; clock_now() < end; lan_turn(lan))
        lan->players[random_between(&random, 0, people - 1)].command = sim_any_command(&random);
    printf("%s, %d people and %d bots: the match takes %.2f%% of a core, and %.1f MiB at most\n",
           mode == MODE_COOP ? "co-op" : "deathmatch", people, WORLD_PLAYER_LIMIT - people,
           (measure_cpu_seconds(process) - before) * 100 * SECOND / COST_DURATION,
           measure_process(process, "status", "VmHWM:") / 1024);
    empty_lobby();
}

static void measure_costs(void)
{
    for (enum game_mode mode = MODE_COOP; mode <= MODE_DEATHMATCH; mode++) {
        measure_cost(mode, WORLD_PLAYER_LIMIT);
        measure_cost(mode, 1);
    }
}

static void measure_recovery_from(int signal_number, const char *what)
{
    microseconds samples[TRIALS];
    struct problem notice;
    for (int trial = 0; trial < TRIALS; trial++) {
        for (int number = 0; number < WORLD_PLAYER_LIMIT; number++)
            time_to_join(number, lan_wish(MODE_DEATHMATCH));
        pid_t process = lan_process();
        microseconds began = clock_now();
        MUST(process > 0 && kill(process, signal_number) == 0);
        for (int number = 0; number < WORLD_PLAYER_LIMIT; number++)
            LAN_UNTIL(lan, match_take_notice(lan->players[number].match, &notice));
        samples[trial] = clock_now() - began;
        empty_lobby();
    }
    printf("eight players are in a new match %.0f ms after theirs %s (worst of %d)\n",
           percentile_ms(samples, TRIALS, 100), what, TRIALS);
}

static void measure_recoveries(void)
{
    measure_recovery_from(SIGKILL, "is killed");
    measure_recovery_from(SIGSTOP, "hangs");
}

/* In six sittings: people who wander never end a co-op level, and each join replays all of it. */
static void simulate_hour(enum game_mode mode)
{
    int connections = 0, comparisons = 0;
    for (int sitting = 0; sitting < 6; sitting++) {
        struct match_terms terms = sim_terms(mode, DEATHMATCH_BOTS);
        terms.plan.course.first_level = 1 + 3 * sitting % course_last_level(&terms.plan.course);
        struct match_sim *sim = sim_new(terms);
        sim_run_chaos(sim, strtoull(variable_or("SEED", "1"), NULL, 10) * 6 + sitting, 10 * MINUTE,
                      3 * MINUTE);
        connections += sim->hub.serials;
        comparisons += sim->comparisons;
        sim_free(sim);
    }
    printf("an hour of %s: %d connections, %d worlds compared, and all agree\n",
           mode == MODE_COOP ? "co-op" : "deathmatch", connections, comparisons);
}

static void simulate_hours(void)
{
    simulate_hour(MODE_DEATHMATCH);
    simulate_hour(MODE_COOP);
}

static const struct {
    const char *name;
    void (*run)(void);
} cases[] = {{"reach", measure_reach},
             {"join", measure_joins},
             {"cost", measure_costs},
             {"recovery", measure_recoveries},
             {"hour", simulate_hours}};

int main(int count, char **words)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    home = home_new();
    lan = lan_new(home, "account");
    for (int i = 0; i < COUNT(cases); i++)
        if (count == 1 || span_find(span_of(cases[i].name), (const char **)words, count) > 0)
            cases[i].run();
    lan_free(lan);
    home_free(home);
    return 0;
}
