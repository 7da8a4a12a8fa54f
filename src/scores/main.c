/* glyphfire-scores: settles whose board it is and who is asking, then serves one request. */

#include <getopt.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/address.h"
#include "base/file.h"
#include "base/memory.h"
#include "scores/keeper.h"

/* --enable-shared-scores gives the path. Without it, a setgid bit is never made use of. */
#ifndef SHARED_BOARD
#define SHARED_BOARD NULL
#endif

extern char **environ; /* NOLINT(readability-redundant-declaration): POSIX has it in no header */

static const char usage[] =
    "Usage: glyphfire-scores [--db FILE] [--hosted] < REQUEST\n"
    "Keeps the leaderboard. glyphfire starts it when needed: try glyphfire --scores.\n"
    "The manual page is glyphfire-scores(6).\n";

static microseconds unix_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

/* sshd sets SSH_CONNECTION for a guest. Anyone with a shell could, so they go by user id. */
static char *find_source(bool hosted)
{
    if (hosted)
        return memory_format("address %s", address_of_client().text);
    return memory_format("user %lu", (unsigned long)getuid());
}

static enum status serve(const char *database, bool hosted)
{
    const char *shared_board = SHARED_BOARD;
    bool shared = shared_board && getegid() != getgid() && !database && !hosted;
    if (shared) {
        static char *no_variables[] = {NULL};
        environ = no_variables;
        umask(S_IRWXO);
    } else if (setregid(getgid(), getgid()) != 0) { /* which sets the saved group too */
        puts("failed the keeper cannot give up its group");
        return STATUS_FAILED;
    }

    char *personal = file_home_path(HOME_DATA, "scores.db");
    char *source = find_source(hosted);
    struct keeper keeper = {
        .path = shared     ? shared_board
                : database ? database
                           : personal,
        .source = source,
        .shared = shared,
        .hosted = hosted,
        .make_parents = !shared && !database,
        .patience = 5 * SECOND,
        .lock_limit = shared ? 30 * SECOND : 0,
        .clock = unix_now,
    };
    enum verdict verdict = keeper_serve(&keeper, stdin, stdout);
    free(source);
    free(personal);
    if (verdict == VERDICT_LATER)
        return STATUS_TRY_LATER;
    if (verdict == VERDICT_USAGE)
        return STATUS_USAGE;
    return fflush(stdout) == 0 && verdict == VERDICT_OK ? STATUS_DONE : STATUS_FAILED;
}

int main(int count, char **words)
{
    static const struct option options[] = {{"db", required_argument, NULL, 'd'},
                                            {"hosted", no_argument, NULL, 'o'},
                                            {"help", no_argument, NULL, 'h'},
                                            {"version", no_argument, NULL, 'v'},
                                            {0}};
    const char *database = NULL;
    bool hosted = false;
    int option;
    while ((option = getopt_long(count, words, "", options, NULL)) == 'd' || option == 'o') {
        database = option == 'd' ? optarg : database;
        hosted |= option == 'o';
    }
    if (option == 'h' || option == 'v') {
        fputs(option == 'h' ? usage : "glyphfire-scores " PACKAGE_VERSION "\n", stdout);
        return STATUS_DONE;
    }
    if (option != -1 || optind != count) {
        fputs(usage, stderr);
        return STATUS_USAGE;
    }
    /* A file size limit then fails a write as a full disk does, and SQLite rolls back. */
    signal(SIGXFSZ, SIG_IGN);
    return serve(database, hosted);
}
