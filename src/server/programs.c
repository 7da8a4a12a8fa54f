#include "server/programs.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/platform.h"
#include "base/util.h"
#include "server/game_process.h"

enum { PROGRAM_SIZE_LIMIT = 256 << 20 };

static const char *const programs[] = {"glyphfire", "glyphfire-scores", "glyphfire-match"};

static char *beside(const char *path, const char *name)
{
    return memory_format("%.*s/%s", (int)(strrchr(path, '/') - path), path, name);
}

char *programs_find_game(struct problem *problem)
{
    char self[PATH_MAX];
    if (!platform_own_path(self, sizeof self) || !strchr(self, '/')) {
        problem_set(problem, "this system does not tell where the server, and so the game, is");
        return NULL;
    }
    return beside(self, programs[0]);
}

/* A helper that is not beside the game is installed, and is found where it is. */
static bool copy(const char *from, const char *to, struct problem *problem)
{
    struct text program;
    if (!file_read_if_present(from, PROGRAM_SIZE_LIMIT, &program, problem))
        return false;
    bool done = program.bytes ? file_replace(to, program.bytes, program.size, problem)
                              : unlink(to) == 0 || errno == ENOENT;
    if (done && program.bytes && chmod(to, 0755) != 0)
        done = problem_set(problem, "cannot write %s: %s", to, strerror(errno));
    free(program.bytes);
    return done;
}

bool programs_copy(char **game, struct problem *problem)
{
    bool done = true;
    for (int i = 0; i < COUNT(programs) && done; i++) {
        char *from = beside(*game, programs[i]), *to = host_account_path(programs[i]);
        done = copy(from, to, problem);
        free(from);
        free(to);
    }
    free(*game);
    *game = host_account_path(programs[0]);
    return done;
}

bool programs_try_game(const struct server *server, struct problem *problem)
{
    pid_t process = fork();
    if (process == 0) {
        dup2(file_open("/dev/null", O_WRONLY, 0), STDOUT_FILENO);
        if (server->as_root && !host_account_become(server->account, problem))
            _exit(STATUS_FAILED);
        game_process_exec(server, "--version", (char *[]){NULL});
        fprintf(stderr, "glyphfire-server: %s: %s\n", server->game, strerror(errno));
        _exit(STATUS_FAILED);
    }
    int status;
    return (process > 0 && waitpid(process, &status, 0) == process && status == 0) ||
           problem_set(problem, "%s does not start with these options and a guest's limits",
                       server->game);
}
