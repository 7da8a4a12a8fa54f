/* Each kind of trouble in turn, while honest guests play on. */
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/util.h"
#include "measure.h"
#include "server.h"

#define SPELL (3 * SECOND)

enum { HONEST = 4, IDLERS = 200, EACH_KIND = 3 };

static int idlers[2 * IDLERS], idler_count;
static pid_t killed_server;

static void check(const char *what, microseconds lost)
{
    printf("  %-58s %4d ms\n", what, (int)(lost / MILLISECOND));
    if (lost > SECOND)
        harness_fail("that is more than a second");
}

static void time_newcomer(void)
{
    microseconds start = clock_now();
    hosting_add_guest(HABIT_TURN);
    check("a newcomer's wait for a first frame", clock_now() - start);
}

/* Every other one begins a handshake and leaves it unfinished. */
static void add_idlers(int addresses)
{
    for (int i = 0; i < IDLERS; i++) {
        int idler = idlers[idler_count++] = game_server_connect(&hosting.server, 1 + i % addresses);
        MUST(i % 2 || file_write_all(idler, "SSH-2.0-idler\r\n", 15));
        terminals_serve(&hosting.terminals, MILLISECOND);
    }
    time_newcomer();
}

static void idle_at_home(void)
{
    add_idlers(1);
}

static void idle_everywhere(void)
{
    add_idlers(IDLERS);
}

static void stall_vanish_and_flood(void)
{
    for (int i = 0; i < EACH_KIND; i++) {
        hosting_add_guest(HABIT_STALL);
        kill(hosting_add_guest(HABIT_STALL)->pid, SIGSTOP);
        kill(hosting_add_guest(HABIT_STALL)->pid, SIGKILL);
        hosting_add_guest(HABIT_FLOOD);
    }
}

static microseconds journal_age(pid_t game)
{
    char *pattern = memory_format("/proc/%d/fd/*", game), target[4096];
    glob_t open_files;
    struct stat facts = {0};
    MUST(glob(pattern, 0, NULL, &open_files) == 0);
    for (char **path = open_files.gl_pathv; *path; path++)
        if (realpath(*path, target) && strstr(target, "/runs/"))
            MUST(stat(target, &facts) == 0);
    globfree(&open_files);
    free(pattern);
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (now.tv_sec - facts.st_mtim.tv_sec) * SECOND +
           (now.tv_nsec - facts.st_mtim.tv_nsec) / 1000;
}

/*
 * The first guest's. What it loses is the time since its journal was written, at the worst moment.
 */
static void kill_game(void)
{
    pid_t relay, game;
    MUST(process_children(hosting.server.pid, &relay, 1) && process_children(relay, &game, 1));
    microseconds oldest = 0;
    for (microseconds end = clock_now() + SPELL; clock_now() < end;) {
        terminals_serve(&hosting.terminals, 10 * MILLISECOND);
        oldest = time_max(oldest, journal_age(game));
    }
    hosting.terminals.each[0].habit = HABIT_STALL;
    kill(game, SIGKILL);
    check("the most of its run that it could lose", oldest);
}

static void kill_server(void)
{
    char *address = memory_format("127.0.0.1:%s", hosting.server.port);
    kill(killed_server = hosting.server.pid, SIGKILL);
    waitpid(killed_server, NULL, 0);
    hosting_start(address);
    free(address);
    time_newcomer();
}

static const struct {
    const char *name;
    void (*cause)(void);
} troubles[] = {
    {"200 connections that never log in, from the guests' own address", idle_at_home},
    {"200 more, each from its own address", idle_everywhere},
    {"guests who stop reading, freeze, vanish or flood, three of each", stall_vanish_and_flood},
    {"kill -9 of one game", kill_game},
    {"kill -9 of the server, and a new one", kill_server},
};

void trouble_run(void)
{
    for (int i = 0; i < HONEST; i++)
        hosting_add_guest(HABIT_TURN);
    terminals_serve(&hosting.terminals, SPELL);
    for (int i = 0; i < COUNT(troubles); i++) {
        puts(troubles[i].name);
        terminals_begin_counts(&hosting.terminals);
        troubles[i].cause();
        terminals_serve(&hosting.terminals, SPELL);
        check("the longest that an honest guest went without a frame",
              terminals_rates(&hosting.terminals).longest_gap);
    }
    kill(-killed_server, SIGKILL);
    while (idler_count > 0)
        close(idlers[--idler_count]);
}
