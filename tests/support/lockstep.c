#include "support/lockstep.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/failure.h"

/* Signals and the game's helpers do not show here, so it gets this often to look for them. */
#define LOOK_INTERVAL (20 * MILLISECOND)

/* A game that waits longer may be waiting for a helper, which works in real time. */
#define LONG_WAIT (100 * MILLISECOND)

struct lockstep {
    enum { GAME_WORKING, GAME_WAITING, GAME_GONE } game;
    microseconds now, wait_end, woken_at;
    struct home *folder;
    int waits, times;
};

static int open_fifo(const char *path, int access)
{
    MUST(mkfifo(path, 0600) == 0);
    int descriptor = open(path, access | O_NONBLOCK);
    MUST(descriptor >= 0);
    return descriptor;
}

struct lockstep *lockstep_new(void)
{
    struct lockstep *lockstep = memory_new(1, sizeof *lockstep);
    lockstep->now = LOCKSTEP_START;
    lockstep->folder = home_new();
    lockstep->waits = open_fifo(home_path(lockstep->folder, "waits"), O_RDONLY);
    lockstep->times = open_fifo(home_path(lockstep->folder, "times"), O_RDWR);
    return lockstep;
}

void lockstep_free(struct lockstep *lockstep)
{
    close(lockstep->waits);
    close(lockstep->times);
    home_free(lockstep->folder);
    free(lockstep);
}

pid_t lockstep_spawn(const struct lockstep *lockstep, const struct home *home,
                     const char *const *argv, const char *const *changes, const int streams[3])
{
    char *waits = memory_format(LOCKSTEP_WAITS "=%s", home_path(lockstep->folder, "waits"));
    char *times = memory_format(LOCKSTEP_TIMES "=%s", home_path(lockstep->folder, "times"));
    const char *all[16] = {"LD_PRELOAD=tests/support/lockstep.so", waits, times};
    for (size_t count = 3; changes && *changes; all[count++] = *changes++)
        MUST(count + 1 < sizeof all / sizeof *all);
    pid_t pid = home_spawn(home, argv, all, streams);
    free(waits);
    free(times);
    return pid;
}

static void advance(struct lockstep *lockstep, bool bytes)
{
    microseconds left = lockstep->wait_end - lockstep->now;
    if (left > LONG_WAIT)
        poll(NULL, 0, 1);
    lockstep->now += time_max(time_min(left, MILLISECOND), 1);
    if (bytes ||
        lockstep->now >= time_min(lockstep->wait_end, lockstep->woken_at + LOOK_INTERVAL)) {
        MUST(write(lockstep->times, &lockstep->now, sizeof lockstep->now) > 0);
        lockstep->woken_at = lockstep->now;
        lockstep->game = GAME_WORKING;
    }
}

static void listen_for_wait(struct lockstep *lockstep)
{
    if (poll(&(struct pollfd){.fd = lockstep->waits, .events = POLLIN}, 1, 1) <= 0)
        return;
    bool waits = read(lockstep->waits, &lockstep->wait_end, sizeof lockstep->wait_end) > 0;
    lockstep->game = waits ? GAME_WAITING : GAME_GONE;
}

bool lockstep_step(struct lockstep *lockstep, bool bytes)
{
    if (lockstep->game == GAME_GONE) {
        poll(NULL, 0, 1);
        lockstep->now += MILLISECOND;
    } else if (lockstep->game == GAME_WAITING) {
        advance(lockstep, bytes);
    }
    if (lockstep->game == GAME_WORKING)
        listen_for_wait(lockstep);
    return lockstep->game != GAME_WORKING;
}

microseconds lockstep_now(const struct lockstep *lockstep)
{
    return lockstep->now;
}

bool lockstep_is_working(const struct lockstep *lockstep)
{
    return lockstep->game == GAME_WORKING;
}

bool lockstep_is_asleep(const struct lockstep *lockstep)
{
    return lockstep->game == GAME_WAITING && lockstep->wait_end == NEVER;
}
