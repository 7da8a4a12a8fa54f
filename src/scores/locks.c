#include "scores/locks.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/platform.h"

void locks_check(struct database *database)
{
    int descriptor = file_open(database->path, O_RDONLY, 0);
    if (descriptor < 0)
        return;
    /* SQLite never locks the first byte. */
    struct flock lock = {.l_type = F_RDLCK, .l_whence = SEEK_SET, .l_len = 1};
    if (fcntl(descriptor, F_SETLK, &lock) != 0 && errno != EAGAIN && errno != EACCES)
        database_fail(database, VERDICT_FAILED,
                      "cannot use the leaderboard %s: its file system has no working locks (%s);"
                      " --db can name a file on another",
                      database->path, strerror(errno));
    close(descriptor);
}

/* SQLite's own handler backs off in step with every other waiter, which starves some of them. */
int locks_wait(void *context, int tries)
{
    struct database *database = context;
    if (tries == 0)
        database->busy_since = clock_now();
    if (clock_now() - database->busy_since >= database->patience)
        return 0;
    uint8_t chance;
    sqlite3_randomness(sizeof chance, &chance);
    sqlite3_sleep(1 + chance % 10);
    return 1;
}

static bool between_transactions(const struct database *database)
{
    return !database->handle || sqlite3_get_autocommit(database->handle);
}

/* A user can stop their own keeper, setgid or not, and so no handler of ours would run. */
void locks_start_timer(struct database *database)
{
    if (database->lock_limit && between_transactions(database) &&
        !platform_kill_after(database->lock_limit))
        database_fail(database, VERDICT_FAILED, "cannot set a timer: %s", strerror(errno));
}

void locks_stop_timer(struct database *database)
{
    if (database->lock_limit && between_transactions(database))
        platform_kill_after(0);
}
