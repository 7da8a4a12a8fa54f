#include "server/wakeup.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "base/file.h"
#include "base/util.h"

static const int numbers[] = {SIGTERM, SIGINT, SIGHUP, SIGCHLD};
static int ends[2];

static void on_signal(int number)
{
    int saved = errno;
    file_write_all(ends[1], &(char){(char)number}, 1);
    errno = saved;
}

static void handle_all(void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART | SA_NOCLDSTOP};
    for (int i = 0; i < COUNT(numbers); i++)
        sigaction(numbers[i], &action, NULL);
}

int wakeup_start(void)
{
    if (!file_pipe(ends, O_NONBLOCK))
        return -1;
    handle_all(on_signal);
    return ends[0];
}

void wakeup_end(void)
{
    handle_all(SIG_DFL);
    close(ends[0]);
    close(ends[1]);
}

struct wakeups wakeup_take(void)
{
    struct wakeups wakeups = {0};
    char taken[256];
    for (ssize_t i = read(ends[0], taken, sizeof taken) - 1; i >= 0; i--) {
        wakeups.stop |= taken[i] == SIGTERM || taken[i] == SIGINT;
        wakeups.reload |= taken[i] == SIGHUP;
        wakeups.child |= taken[i] == SIGCHLD;
    }
    return wakeups;
}
