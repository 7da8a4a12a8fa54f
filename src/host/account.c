#include "host/account.h"

#include <errno.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/platform.h"

enum { NOBODY = 65534 }; /* a container may list no users at all */

char *host_account_path(const char *name)
{
    const char *directory = getenv("GLYPHFIRE_SERVER_DIR");
    bool moved = directory && directory[0] == '/';
    return memory_format("%s/%s", moved ? directory : "/var/lib/glyphfire-server", name);
}

static struct host_account default_account(void)
{
    const struct passwd *entry = getpwnam("glyphfire");
    if (!entry)
        entry = getpwnam("nobody");
    return (struct host_account){entry ? entry->pw_uid : NOBODY, entry ? entry->pw_gid : NOBODY};
}

static bool make_directory(const char *path, mode_t mode, struct host_account owner,
                           struct problem *problem)
{
    bool done = mkdir(path, mode) == 0
                    ? chmod(path, mode) == 0 && chown(path, owner.user, owner.group) == 0
                    : errno == EEXIST;
    return done || problem_set(problem, "cannot create %s: %s", path, strerror(errno));
}

bool host_account_create(struct problem *problem)
{
    char *top = host_account_path(""), *home = host_account_path("home");
    bool done = make_directory(top, 0755, (struct host_account){0, 0}, problem) &&
                make_directory(home, 0700, default_account(), problem);
    free(top);
    free(home);
    return done;
}

bool host_account_find(struct host_account *account, struct problem *problem)
{
    char *home = host_account_path("home");
    struct stat facts;
    bool found = false;
    if (stat(home, &facts) != 0) {
        problem_set(problem, "cannot open %s: %s", home, strerror(errno));
    } else if (facts.st_uid == 0 || facts.st_gid == 0) {
        problem_set(problem,
                    "guests play as the owner and group of %s, so neither may be root; "
                    "give it away with chown -R USER: on that path",
                    home);
    } else {
        *account = (struct host_account){facts.st_uid, facts.st_gid};
        found = true;
    }
    free(home);
    return found;
}

static bool change_to(struct host_account account, int (*set_user)(uid_t), struct problem *problem)
{
    char *home = host_account_path("home");
    setenv("HOME", home, true);
    free(home);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_STATE_HOME");
    return (seteuid(0) == 0 && platform_keep_one_group(account.group) &&
            set_user(account.user) == 0) ||
           problem_set(problem, "cannot become user %ld: %s", (long)account.user, strerror(errno));
}

/* With the real id changed too, the account's own processes can signal this one. */
static int lend_user(uid_t user)
{
    return setreuid(user, 0) == 0 ? seteuid(user) : -1;
}

bool host_account_borrow(struct host_account account, struct problem *problem)
{
    return change_to(account, lend_user, problem);
}

bool host_account_become(struct host_account account, struct problem *problem)
{
    return change_to(account, setuid, problem);
}
