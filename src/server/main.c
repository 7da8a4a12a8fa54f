/* glyphfire-server: gives everyone who connects with SSH a game. */
#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "host/log.h"
#include "server/endpoint.h"
#include "server/listener.h"
#include "server/wakeup.h"

static void print_address(const union endpoint *endpoint)
{
    struct endpoint_text where = endpoint_describe(endpoint);
    char name[256] = "";
    if (endpoint_is_wildcard(endpoint))
        gethostname(name, sizeof name - 1);
    printf("Listening on %s port %s.\n", where.host, where.port);
    if (endpoint_is_loopback(endpoint))
        puts("That is loopback, which only this machine can reach. For friends: --listen 0.0.0.0");
    printf("To play: ssh -p %s %s\n", where.port, *name ? name : where.host);
    host_log_from("server", "listening on %s port %s", where.host, where.port);
}

static void announce(const struct server *server)
{
    print_address(&server->arguments.listen);
    printf("Host key: %s\n", server->fingerprint.text);
    if (server->allowed.path)
        printf("Keys admitted: %d, from %s\n", server->allowed.count, server->allowed.path);
    const struct passwd *entry = server->as_root ? getpwuid(server->account.user) : NULL;
    if (server->as_root)
        printf("Guests run as %s, in %s\n", entry ? entry->pw_name : "an unnamed user",
               getenv("HOME"));
    char *limits = file_home_path(HOME_CONFIG, HOST_LIMITS_FILE);
    printf("Limits: %s\n", limits);
    free(limits);
    fflush(stdout);
}

/* If one of the three were closed, a guest's socket would take its number and get our messages. */
static void fill_standard_descriptors(void)
{
    int descriptor;
    while ((descriptor = open("/dev/null", O_RDWR)) >= 0 && descriptor <= STDERR_FILENO)
        continue;
    if (descriptor >= 0)
        close(descriptor);
}

static bool serve(struct server *server, struct problem *problem)
{
    fill_standard_descriptors();
    signal(SIGPIPE, SIG_IGN);
    int signals = wakeup_start();
    if (signals < 0)
        return problem_set(problem, "cannot make a pipe: %s", strerror(errno));
    bool served = server_open(server, problem);
    if (served) {
        announce(server);
        served = listener_run(server, signals, problem);
    }
    server_close(server);
    return served;
}

int main(int count, char **words)
{
    struct server server = {0};
    struct problem problem;
    if (!arguments_parse(count, words, &server.arguments, &problem)) {
        fprintf(stderr, "glyphfire-server: %s\nTry 'glyphfire-server --help'.\n", problem.text);
        return STATUS_USAGE;
    }
    if (server.arguments.help) {
        arguments_print_help(stdout);
    } else if (server.arguments.version) {
        puts("glyphfire-server " PACKAGE_VERSION);
    } else if (!serve(&server, &problem)) {
        fprintf(stderr, "glyphfire-server: %s\n", problem.text);
        return STATUS_FAILED;
    }
    return STATUS_DONE;
}
