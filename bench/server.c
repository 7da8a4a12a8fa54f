/*
 * What guests get through glyphfire-server and a stock ssh, and what they cost.
 *
 * usage: bench/server [links] [guests] [matches] [trouble], in the build directory. It reads these
 * from the environment:
 *   GUESTS  how many play at once; 20 by default, and 64 in matches
 *   LEVEL   1 by default
 */
#include "server.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/platform_process.h"
#include "base/platform_tcp.h"
#include "base/util.h"
#include "measure.h"
#include "slow_proxy.h"
#include "support/terminal_checks.h"

#define WARM_UP (4 * SECOND)
#define DURATION (10 * SECOND)

enum { KEY_SAMPLES = 5 };

struct hosting hosting;

static void start_server(const char *address, const char *task)
{
    hosting.server = game_server_start(
        hosting.home,
        "games = 1000\ngames-per-address = 1000\nstarts-per-minute = 1000\n"
        "connections-per-minute = 1000\n",
        LIST("--listen", address, "--", task, "--level", variable_or("LEVEL", "1"), "--seed", "1",
             "--glyphs", "quadrants", "--colors", "256"));
}

void hosting_start(const char *address)
{
    start_server(address, "--hosted");
}

struct guest_terminal *hosting_add_guest(enum terminal_habit habit)
{
    struct guest_terminal *terminal =
        terminals_add(&hosting.terminals, hosting.home,
                      LIST("ssh", "-F", hosting.server.client_config, "server"), NULL, HABIT_WATCH);
    for (microseconds end = clock_now() + PATIENCE; terminal->frames == 0;) {
        terminals_serve(&hosting.terminals, 10 * MILLISECOND);
        if (clock_now() > end)
            harness_fail("guest %d got no game", hosting.terminals.count);
    }
    terminal->habit = habit;
    return terminal;
}

static void measure_link(int columns, int rows, struct rig_link link)
{
    struct slow_proxy proxy = slow_proxy_start(&hosting.server, link);
    struct rig_setup setup = {
        .argv = LIST("ssh", "-F", hosting.server.client_config, "-p", proxy.port, "server"),
        .home = hosting.home,
        .columns = columns,
        .rows = rows};
    struct rig *rig = terminal_play(setup);
    rig_send(rig, "\t");
    terminal_turn(rig);
    measure_wait(rig, WARM_UP);
    struct figures figures = measure_stream(rig, "\033[5n", DURATION);
    microseconds samples[KEY_SAMPLES];
    measure_pauses(rig, samples, KEY_SAMPLES);
    printf("%dx%d, %d kbit/s, %d ms: %.1f fps, detail %.1f; key to screen while turning %.0f ms "
           "(worst of %d: %.0f)\n",
           columns, rows, link.kbit, link.round_trip_ms, figures.fps, figures.detail,
           percentile_ms(samples, KEY_SAMPLES, 50), KEY_SAMPLES,
           percentile_ms(samples, KEY_SAMPLES, 100));
    rig_free(rig);
    process_kill(proxy.pid);
}

static void measure_links(void)
{
    measure_link(80, 24, (struct rig_link){256, 150, false});
    measure_link(120, 40, (struct rig_link){500, 80, false});
}

struct costs {
    struct usage games, server, clients;
    double megabits; /* of TCP's payload, toward the guests */
};

static double megabits_sent(pid_t game)
{
    char *words = platform_process_variable(game, "SSH_CONNECTION");
    struct connection connection;
    struct tcp_state state;
    MUST(words && address_parse_connection(words, &connection) &&
         platform_tcp_state(&connection, &state));
    free(words);
    return (double)state.written * 8 / 1e6;
}

static struct costs take_costs(void)
{
    struct costs costs = {0};
    pid_t relays[MOST_TERMINALS], game;
    int count = process_children(hosting.server.pid, relays, COUNT(relays));
    MUST(count == hosting.terminals.count);
    measure_usage(&costs.server, hosting.server.pid);
    for (int i = 0; i < count; i++) {
        MUST(process_children(relays[i], &game, 1) == 1);
        measure_usage(&costs.server, relays[i]);
        measure_usage(&costs.games, game);
        measure_usage(&costs.clients, hosting.terminals.each[i].pid);
        costs.megabits += megabits_sent(game);
    }
    return costs;
}

static void measure_crowd(const char *usual_count)
{
    int count = (int)strtol(variable_or("GUESTS", usual_count), NULL, 10);
    while (hosting.terminals.count < count)
        hosting_add_guest(HABIT_TURN);
    terminals_serve(&hosting.terminals, WARM_UP);
    struct costs before = take_costs();
    terminals_begin_counts(&hosting.terminals);
    terminals_serve(&hosting.terminals, DURATION);
    struct frame_rates rates = terminals_rates(&hosting.terminals);
    struct costs after = take_costs();
    double each = (double)SECOND / DURATION / count;
    double game = (after.games.cpu_seconds - before.games.cpu_seconds) * 100 * each;
    double relay = (after.server.cpu_seconds - before.server.cpu_seconds) * 100 * each;
    printf("%d guests turning and firing: %.1f fps on average, %.1f for the slowest\n", count,
           rates.mean, rates.slowest);
    printf(
        "each: %.3f Mbit/s; %.2f%% of a core (game %.2f, server %.2f); its ssh takes %.2f%% more\n",
        (after.megabits - before.megabits) * each, game + relay, game, relay,
        (after.clients.cpu_seconds - before.clients.cpu_seconds) * 100 * each);
    printf("each: PSS %.2f MiB (game %.2f, server %.2f); peak RSS %.1f + %.1f MiB\n",
           (after.games.proportional_mib + after.server.proportional_mib) / count,
           after.games.proportional_mib / count, after.server.proportional_mib / count,
           after.games.peak_mib / count, after.server.peak_mib / count);
}

static void measure_guests(void)
{
    measure_crowd("20");
}

static void measure_matches(void)
{
    glob_t sockets = {0};
    game_server_stop(&hosting.server);
    start_server("127.0.0.1:0", "--deathmatch");
    measure_crowd("64");
    MUST(glob(home_path(hosting.home, GAME_SERVER_HOME ".local/state/glyphfire/lobby/*.socket"), 0,
              NULL, &sockets) == 0);
    printf("they are in %zu deathmatches\n", sockets.gl_pathc);
    globfree(&sockets);
}

static const struct {
    const char *name;
    void (*run)(void);
} cases[] = {{"links", measure_links},
             {"guests", measure_guests},
             {"matches", measure_matches},
             {"trouble", trouble_run}};

/* After a failure too: a server that has changed users does not end with its parent. */
static void end_server(void)
{
    if (hosting.server.pid)
        process_kill(hosting.server.pid);
}

static void run_case(int index)
{
    hosting.home = home_new();
    hosting_start("127.0.0.1:0");
    cases[index].run();
    fflush(stdout);
    terminals_end(&hosting.terminals);
    game_server_stop(&hosting.server);
    home_free(hosting.home);
}

int main(int argc, char **argv)
{
    atexit(end_server);
    for (int i = 0; argc == 1 && i < COUNT(cases); i++)
        run_case(i);
    for (char **word = argv + 1; *word; word++) {
        int index = 0;
        while (strcmp(cases[index].name, *word) != 0)
            if (++index == COUNT(cases))
                harness_fail("The cases are links, guests, matches and trouble.");
        run_case(index);
    }
    return EXIT_SUCCESS;
}
