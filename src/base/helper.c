#include "base/helper.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/platform.h"
#include "base/util.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): POSIX has it in no header */

static char second_place[PATH_MAX];

void helper_look_in(const char *directory)
{
    snprintf(second_place, sizeof second_place, "%s", directory);
}

char *helper_find(const char *name)
{
    char own_place[PATH_MAX];
    char *slash = platform_own_path(own_place, sizeof own_place) ? strrchr(own_place, '/') : NULL;
    *(slash ? slash : own_place) = '\0';
    const char *places[] = {own_place, second_place};
    for (int index = 0; index < COUNT(places); index++) {
        char *path = memory_format("%s/%s", places[index], name);
        if (*places[index] && access(path, X_OK) == 0)
            return path;
        free(path);
    }
    return memory_format("%s/%s", PKGLIBEXECDIR, name);
}

static void connect_to(posix_spawn_file_actions_t *actions, int descriptor, int standard)
{
    if (descriptor < 0)
        posix_spawn_file_actions_addopen(actions, standard, "/dev/null", O_RDWR, 0);
    else
        posix_spawn_file_actions_adddup2(actions, descriptor, standard);
}

static pid_t spawn(const char *path, const char *const *arguments, int input, int output,
                   struct problem *problem)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    connect_to(&actions, input, STDIN_FILENO);
    connect_to(&actions, output, STDOUT_FILENO);
    connect_to(&actions, -1, STDERR_FILENO);

    sigset_t none, all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, platform_spawn_detached() | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);

    pid_t process = -1;
    int error =
        posix_spawnp(&process, path, &actions, &attributes, (char *const *)arguments, environ);
    if (error != 0) {
        problem_set(problem, "cannot start %s: %s", path, strerror(error));
        process = -1;
    }
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return process;
}

pid_t helper_start(const char *const *arguments, int input, int output, struct problem *problem)
{
    char *path = helper_find(arguments[0]);
    pid_t process = spawn(path, arguments, input, output, problem);
    free(path);
    return process;
}

pid_t helper_start_command(const char *const *arguments, int input, int output,
                           struct problem *problem)
{
    return spawn(arguments[0], arguments, input, output, problem);
}
