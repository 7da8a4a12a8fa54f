/*
 * glyphfire-match: one match. A game starts it, with the socket as input and the notice as output.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/status.h"
#include "base/util.h"
#include "match/process/process.h"

enum { INHERITED_DESCRIPTORS = 1024 };

static volatile sig_atomic_t stopping;

static void stop(int number)
{
    (void)number;
    stopping = 1;
}

/* It must outlive the game that starts it, and keep nothing of that game's alive. */
static void detach(void)
{
    static const int limited[] = {RLIMIT_CPU, RLIMIT_DATA, RLIMIT_AS};
    for (int descriptor = STDERR_FILENO + 1; descriptor < INHERITED_DESCRIPTORS; descriptor++)
        close(descriptor);
    for (int i = 0; i < COUNT(limited); i++) {
        struct rlimit limit;
        if (getrlimit(limited[i], &limit) == 0)
            setrlimit(limited[i], &(struct rlimit){limit.rlim_max, limit.rlim_max});
    }
    unsetenv("SSH_CONNECTION"); /* or the log would give that guest's address for its faults */
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = stop}, NULL);
}

int main(int count, char **words)
{
    struct stat input;
    if (count != 2 || strchr(words[1], '/') || fstat(STDIN_FILENO, &input) != 0 ||
        !S_ISSOCK(input.st_mode)) {
        fputs("glyphfire-match is started by the game: try glyphfire --deathmatch\n", stderr);
        return STATUS_USAGE;
    }
    detach();
    pid_t child = fork();
    if (child != 0 || chdir("/") != 0)
        return child > 0 ? STATUS_DONE : STATUS_FAILED;
    process_serve(words[1], STDIN_FILENO, STDOUT_FILENO, &stopping);
    return STATUS_DONE;
}
