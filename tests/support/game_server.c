#include "support/game_server.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/capture.h"
#include "support/failure.h"

enum { NOBODY = 65534, MOST_WORDS = 16 };

#if defined __has_feature && !defined __SANITIZE_ADDRESS__
#if __has_feature(address_sanitizer)
#define __SANITIZE_ADDRESS__
#endif
#endif

#ifdef __SANITIZE_ADDRESS__
#define BASIC_LIMITS "guest-memory-mib = 0\n" /* it reserves terabytes */
#else
#define BASIC_LIMITS ""
#endif

void game_server_set_limits(struct home *home, const char *limits)
{
    mkdir(home_path(home, "server"), 0755);
    if (mkdir(home_path(home, GAME_SERVER_HOME), 0700) == 0 && geteuid() == 0)
        MUST(chown(home_path(home, GAME_SERVER_HOME), NOBODY, NOBODY) == 0 &&
             chmod(home_path(home, "server"), 0755) == 0 && chmod(home_path(home, ""), 0711) == 0);
    char *text = memory_format("%s%s", limits, BASIC_LIMITS);
    home_write(home, GAME_SERVER_HOME ".config/glyphfire/hosted.ini", text);
    free(text);
}

static pid_t spawn(struct home *home, const char *limits, const char *const *arguments)
{
    game_server_set_limits(home, limits);
    bool listens = arguments && arguments[0] && strcmp(arguments[0], "--listen") == 0;
    const char *words[MOST_WORDS] = {"glyphfire-server", listens ? NULL : "--listen=127.0.0.1:0"};
    for (int count = listens ? 1 : 2; arguments && *arguments; count++) {
        MUST(count < MOST_WORDS - 1);
        words[count] = *arguments++;
    }
    char *own_home = memory_format("HOME=%s", home_path(home, GAME_SERVER_HOME));
    char *directory = memory_format("GLYPHFIRE_SERVER_DIR=%s", home_path(home, "server"));
    /* The leak check traces its own process, which one that has changed users may not do. */
    const char *no_leak_check = geteuid() == 0 ? "LSAN_OPTIONS=detect_leaks=0" : NULL;
    int out = open(home_write(home, GAME_SERVER_OUTPUT, ""), O_RDWR | O_APPEND | O_CLOEXEC);
    MUST(out >= 0);
    pid_t pid =
        home_spawn(home, words, LIST(own_home, directory, no_leak_check), (int[]){out, out, out});
    close(out);
    free(own_home);
    free(directory);
    return pid;
}

void game_server_expect_words(const struct game_server *server, const char *file, const char *text)
{
    for (microseconds end = clock_now() + PATIENCE; !strstr(home_read(server->home, file), text);
         clock_sleep(2 * MILLISECOND))
        if (clock_now() > end)
            harness_fail("no \"%s\" in %s:\n%s", text, file, home_read(server->home, file));
}

static const char *write_client_config(const struct game_server *server)
{
    char *text = memory_format(
        "HostName 127.0.0.1\nPort %s\nHostKeyAlias server\nUserKnownHostsFile %s\n"
        "GlobalKnownHostsFile /dev/null\nStrictHostKeyChecking accept-new\nIdentityFile none\n"
        "IdentityAgent none\n",
        server->port, home_path(server->home, "server/known_hosts"));
    const char *path = home_write(server->home, "server/client_config", text);
    free(text);
    return path;
}

struct game_server game_server_start(struct home *home, const char *limits,
                                     const char *const *arguments)
{
    struct game_server server = {.home = home, .pid = spawn(home, limits, arguments)};
    game_server_expect_words(&server, GAME_SERVER_OUTPUT, "Limits: ");
    const char *output = home_read(home, GAME_SERVER_OUTPUT);
    MUST(sscanf(strstr(output, "ssh -p"), "ssh -p %7s", server.port) == 1);
    MUST(sscanf(strstr(output, "Host key:"), "Host key: %63s", server.fingerprint) == 1);
    server.client_config = write_client_config(&server);
    return server;
}

const char *game_server_expect_failure(struct home *home, const char *limits,
                                       const char *const *arguments)
{
    int status = process_wait(spawn(home, limits, arguments), PATIENCE);
    if (status != 1 && status != 2)
        harness_fail("status %d:\n%s", status, home_read(home, GAME_SERVER_OUTPUT));
    return home_read(home, GAME_SERVER_OUTPUT);
}

void game_server_stop(struct game_server *server)
{
    if (!server->pid)
        return;
    kill(server->pid, SIGTERM);
    int status = process_wait(server->pid, PATIENCE);
    server->pid = 0;
    if (status != 0)
        harness_fail("status %d:\n%s", status, home_read(server->home, GAME_SERVER_OUTPUT));
}

const char *game_server_key(struct home *home, const char *type)
{
    const char *path = home_path(home, type);
    bool is_rsa = strcmp(type, "rsa") == 0; /* which takes seconds at the usual size */
    if (access(path, F_OK) != 0)
        capture_expect_success(home, LIST("ssh-keygen", "-q", "-t", type, "-N", "", "-f", path,
                                          is_rsa ? "-b1024" : NULL));
    return path;
}

int game_server_connect(const struct game_server *server, int host)
{
    struct sockaddr_in from = {.sin_family = AF_INET, .sin_addr = {htonl(127 << 24 | host)}};
    struct sockaddr_in to = {.sin_family = AF_INET,
                             .sin_port = htons((uint16_t)strtol(server->port, NULL, 10)),
                             .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int client = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    MUST(client >= 0 && bind(client, (struct sockaddr *)&from, sizeof from) == 0);
    MUST(connect(client, (struct sockaddr *)&to, sizeof to) == 0);
    return client;
}

int process_children(pid_t parent, pid_t *children, int room)
{
    char *path = memory_format("/proc/%d/task/%d/children", parent, parent);
    struct text list;
    int count = 0;
    if (file_read(path, 1 << 16, &list, &(struct problem){0}))
        for (char *next = list.bytes; count < room && *next && next[1];)
            children[count++] = (pid_t)strtol(next, &next, 10);
    free(list.bytes);
    free(path);
    return count;
}

const char *process_file(struct home *home, pid_t process, const char *name)
{
    char *path = memory_format("/proc/%d/%s", process, name);
    unlink(home_path(home, "proc"));
    MUST(symlink(path, home_path(home, "proc")) == 0);
    free(path);
    return home_read(home, "proc");
}
