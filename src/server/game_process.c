#include "server/game_process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/util.h"
#include "host/log.h"
#include "server/endpoint.h"

/* All that a game has of the server's environment. */
static const char *const inherited[] = {
    "HOME",     "XDG_CONFIG_HOME", "XDG_DATA_HOME",   "XDG_STATE_HOME",
    "TERMINFO", "TERMINFO_DIRS",   "LD_LIBRARY_PATH", "TMPDIR",
    "TZ"};

static void lower_limit(int resource, rlim_t value)
{
    struct rlimit limit;
    if (value > 0 && getrlimit(resource, &limit) == 0 && value < limit.rlim_max)
        setrlimit(resource, &(struct rlimit){value, limit.rlim_max});
}

void game_process_limit(const struct host_limits *limits)
{
    lower_limit(RLIMIT_AS, (rlim_t)limits->guest_memory_mib << 20);
    lower_limit(RLIMIT_CPU, (rlim_t)limits->guest_cpu_seconds);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
}

void game_process_exec(const struct server *server, const char *first, char *const *environment)
{
    size_t count = 0;
    while (server->arguments.game_options[count])
        count++;
    const char **words = memory_new(count + 3, sizeof *words);
    words[0] = server->game;
    words[1] = first;
    memcpy(words + 2, server->arguments.game_options, count * sizeof *words);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    game_process_limit(&server->limits);
    execve(server->game, (char *const *)words, environment);
    free(words);
}

static char **add_variable(char **next, const char *name, const char *value)
{
    if (value && *value)
        *next++ = memory_format("%s=%s", name, value);
    return next;
}

static void exec_for(const struct login *login)
{
    static char *environment[COUNT(inherited) + 6];
    struct endpoint_text client = endpoint_describe(&login->connection.client);
    struct endpoint_text own = endpoint_describe(&login->connection.server);
    char **next = environment;
    *next++ =
        memory_format("SSH_CONNECTION=%s %s %s %s", client.host, client.port, own.host, own.port);
    next = add_variable(next, "TERM", login->terminal_type);
    next = add_variable(next, "GLYPHFIRE_KEY", login->key.text);
    next = add_variable(next, "GLYPHFIRE_USER", login->user);
    next = add_variable(next, "GLYPHFIRE_COMPRESSED", login->compressed ? "1" : NULL);
    for (int i = 0; i < COUNT(inherited); i++)
        next = add_variable(next, inherited[i], getenv(inherited[i]));
    game_process_exec(login->server, "--hosted", environment);
    host_log_from(client.host, "cannot start %s: %s", login->server->game, strerror(errno));
}

static _Noreturn void run_on(int terminal, const struct login *login)
{
    if (setsid() >= 0 && ioctl(terminal, TIOCSCTTY, 0) == 0 && dup2(terminal, STDIN_FILENO) >= 0 &&
        dup2(terminal, STDOUT_FILENO) >= 0 && dup2(terminal, STDERR_FILENO) >= 0)
        exec_for(login);
    dprintf(terminal, "%s\n", LOGIN_SERVER_FAULT);
    _exit(STATUS_FAILED);
}

/* Returns the game's side, or -1. Nobody else may write to it, as wall would. */
static int open_terminal(struct game_process *game)
{
    int master = game->terminal = posix_openpt(O_RDWR | O_NOCTTY);
    bool opened = master >= 0 && fcntl(master, F_SETFD, FD_CLOEXEC) == 0 && grantpt(master) == 0 &&
                  unlockpt(master) == 0 && fcntl(master, F_SETFL, O_NONBLOCK) == 0;
    int slave = opened ? file_open(ptsname(master), O_RDWR, 0) : -1;
    if (slave >= 0)
        fchmod(slave, 0600);
    return slave;
}

bool game_process_start(struct game_process *game, const struct login *login,
                        struct problem *problem)
{
    int slave = open_terminal(game);
    if (slave < 0)
        return problem_set(problem, "cannot open a pty: %s", strerror(errno));
    game_process_resize(game, login->window);
    pid_t process = fork();
    if (process == 0)
        run_on(slave, login);
    if (process < 0)
        problem_set(problem, "cannot start a game: %s", strerror(errno));
    else
        game->id = process;
    close(slave);
    return process > 0;
}

void game_process_resize(const struct game_process *game, struct login_window window)
{
    ioctl(game->terminal, TIOCSWINSZ,
          &(struct winsize){.ws_col = window.columns, .ws_row = window.rows});
}

bool game_process_reap(struct game_process *game)
{
    if (!game->id || waitpid(game->id, &game->status, WNOHANG) != game->id)
        return false;
    game->id = 0;
    return true;
}

void game_process_hang_up(struct game_process *game)
{
    close(game->terminal);
    if (game->id)
        waitpid(game->id, &game->status, 0);
    *game = (struct game_process){.terminal = -1, .status = game->status};
}
