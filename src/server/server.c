#include "server/server.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "host/control.h"
#include "host/log.h"
#include "server/endpoint.h"
#include "server/handshake.h"
#include "server/programs.h"

#define HOST_KEY "host_key"

void server_report(const char *format, ...)
{
    struct problem words;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    host_log_from("server", "%s", words.text);
    fprintf(stderr, "glyphfire-server: %s\n", words.text);
}

static bool load_host_key(struct server *server, struct problem *problem)
{
    char *path =
        server->as_root ? host_account_path(HOST_KEY) : file_home_path(HOME_DATA, HOST_KEY);
    ssh_key key = host_key_load(path, problem);
    free(path);
    if (!key)
        return false;
    server->fingerprint = fingerprint_of(key);
    return (server->bind = handshake_prepare(key, problem)) != NULL;
}

static bool open_account(struct server *server, struct problem *problem)
{
    return host_account_create(problem) && host_account_find(&server->account, problem);
}

/* Root reads and writes the guests' files only with their rights, since they could plant links. */
static bool be_guest(const struct server *server, struct problem *problem)
{
    return !server->as_root || host_account_borrow(server->account, problem);
}

static void be_operator(const struct server *server)
{
    if (server->as_root && seteuid(0) != 0)
        abort();
}

static bool enter_home(const struct server *server, struct problem *problem)
{
    char *home = host_account_path("home");
    bool entered = be_guest(server, problem) &&
                   (!server->as_root || access(home, W_OK | X_OK) == 0 ||
                    problem_set(problem, "guests run as user %ld, who cannot use %s: %s",
                                (long)server->account.user, home, strerror(errno)));
    free(home);
    return entered;
}

static bool find_game(struct server *server, struct problem *problem)
{
    if (!(server->game = programs_find_game(problem)))
        return false;
    if (!server->as_root || access(server->game, X_OK) == 0)
        return true;
    be_operator(server);
    return programs_copy(&server->game, problem) && be_guest(server, problem);
}

static bool take_seat(struct server *server, struct problem *problem)
{
    struct endpoint_text where = endpoint_describe(&server->arguments.listen);
    char *listening = memory_format("%s port %s", where.host, where.port);
    bool taken = seats_take_for_server(&server->seat, listening, problem);
    free(listening);
    return taken;
}

bool server_open(struct server *server, struct problem *problem)
{
    server->socket = server->seat.descriptor = -1;
    server->as_root = geteuid() == 0;
    server->allowed.path = server->arguments.allow;
    return (!server->allowed.path || allow_list_read(&server->allowed, problem)) &&
           (!server->as_root || open_account(server, problem)) && load_host_key(server, problem) &&
           (server->socket = endpoint_listen(&server->arguments.listen, problem)) >= 0 &&
           enter_home(server, problem) && find_game(server, problem) &&
           control_load(&server->limits, problem) && programs_try_game(server, problem) &&
           take_seat(server, problem);
}

void server_close(struct server *server)
{
    if (server->socket >= 0)
        close(server->socket);
    if (server->seat.descriptor >= 0)
        seats_close(&server->seat);
    ssh_bind_free(server->bind);
    allow_list_clear(&server->allowed);
    free(server->game);
}

void server_refresh_keys(struct server *server)
{
    if (!server->allowed.path)
        return;
    struct problem problem;
    be_operator(server);
    bool stale = allow_list_is_stale(&server->allowed);
    bool read = stale && allow_list_read(&server->allowed, &problem);
    if (!be_guest(server, &problem))
        abort();
    if (read)
        server_report("keys in %s: %d", server->allowed.path, server->allowed.count);
    else if (stale)
        server_report("%s (no new guest can come in)", problem.text);
}

void server_reload(struct server *server)
{
    struct problem problem;
    bool sound = control_load(&server->limits, &problem);
    server_refresh_keys(server);
    int told = control_reload_games(&server->seat);
    if (sound)
        server_report("reloaded; games told: %d", told);
    else
        server_report("%s (what was in force stays)", problem.text);
}
