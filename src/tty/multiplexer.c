#include "tty/multiplexer.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/util.h"

enum { UNSEEN_RATE = 125000 /* bytes a second */, PROCESSES_A_STEP = 32 };

#define STEP_INTERVAL (2 * MILLISECOND)
#define SEARCH_INTERVAL (2 * SECOND)
#define KEY_DELAY (100 * MILLISECOND) /* from the socket, through the multiplexer, to the game */

static const struct {
    const char *variable, *program;
} kinds[] = {{"TMUX", "tmux"}, {"STY", "screen"}, {"ZELLIJ", "zellij"}};

/* `ends` is as in SSH_CONNECTION, or NULL. */
static void attach(struct multiplexer *multiplexer, const char *ends, bool remote)
{
    struct connection connection;
    struct tcp_state state;
    if (!ends || !address_parse_connection(ends, &connection) ||
        !platform_tcp_state(&connection, &state)) {
        multiplexer->attachment = remote ? ATTACHED_UNSEEN : ATTACHED_LOCALLY;
        return;
    }
    if (multiplexer->attachment != ATTACHED_BY_SOCKET ||
        !address_same_connection(&connection, &multiplexer->connection))
        multiplexer->meter = (struct tcp_meter){0};
    multiplexer->connection = connection;
    multiplexer->attachment = ATTACHED_BY_SOCKET;
}

static void begin_search(struct client_search *search, microseconds now)
{
    if (!search->processes)
        *search = (struct client_search){.processes = platform_list_processes(), .began_at = now};
}

static void consider(struct client_search *search, pid_t process)
{
    /* A setgid screen cannot be looked into, but the login shell that started it can. */
    const pid_t choices[] = {process, getsid(process)};
    for (int i = 0; i < COUNT(choices); i++) {
        time_t typed_at = platform_process_typed_at(choices[i]);
        if (typed_at > search->typed_at) {
            search->typed_at = typed_at;
            search->client = choices[i];
        }
    }
}

static void end_search(struct multiplexer *multiplexer)
{
    multiplexer_close(multiplexer);
    if (!multiplexer->search.client)
        return;
    char *ends = platform_process_variable(multiplexer->search.client, "SSH_CONNECTION");
    attach(multiplexer, ends, ends != NULL);
    free(ends);
}

static void step_search(struct multiplexer *multiplexer, microseconds now)
{
    struct client_search *search = &multiplexer->search;
    search->stepped_at = now;
    for (int i = 0; i < PROCESSES_A_STEP && search->processes; i++) {
        pid_t process = platform_next_process(search->processes, multiplexer->program);
        if (process < 0)
            end_search(multiplexer);
        else if (process > 0)
            consider(search, process);
    }
}

void multiplexer_open(struct multiplexer *multiplexer, microseconds now)
{
    *multiplexer = (struct multiplexer){0};
    for (int i = 0; i < COUNT(kinds) && !multiplexer->program; i++)
        if (getenv(kinds[i].variable))
            multiplexer->program = kinds[i].program;
    if (!multiplexer->program)
        return;
    /* Our own variables are those of the login that began the session, which may be long gone. */
    attach(multiplexer, getenv("SSH_CONNECTION"), address_is_remote());
    begin_search(&multiplexer->search, now);
}

void multiplexer_close(struct multiplexer *multiplexer)
{
    if (multiplexer->search.processes)
        closedir(multiplexer->search.processes);
    multiplexer->search.processes = NULL;
}

static void read_socket(struct multiplexer *multiplexer, microseconds now)
{
    struct tcp_state state;
    if (platform_tcp_state(&multiplexer->connection, &state))
        tcp_meter_read(&multiplexer->meter, &state, now);
    else
        multiplexer->attachment = ATTACHED_UNSEEN;
}

/* A key that did not come by the known connection shows that the player has attached anew. */
static void trace_key(struct multiplexer *multiplexer, microseconds now)
{
    bool known = multiplexer->attachment == ATTACHED_BY_SOCKET &&
                 multiplexer->meter.state.silence < KEY_DELAY;
    if (!known && now >= multiplexer->search.began_at + SEARCH_INTERVAL)
        begin_search(&multiplexer->search, now);
}

static void report(const struct multiplexer *multiplexer, struct link *link)
{
    if (multiplexer->attachment == ATTACHED_BY_SOCKET)
        tcp_meter_report(&multiplexer->meter, &link->hidden);
    else if (multiplexer->attachment == ATTACHED_UNSEEN && !link->cap)
        link->hidden = (struct hidden_link){.rate = UNSEEN_RATE, .free_at = link->hidden.free_at};
    else
        link->hidden = (struct hidden_link){0};
}

void multiplexer_watch(struct multiplexer *multiplexer, struct link *link, microseconds now)
{
    if (!multiplexer->program)
        return;
    if (multiplexer->search.processes && now >= multiplexer->search.stepped_at + STEP_INTERVAL)
        step_search(multiplexer, now);
    if (multiplexer->attachment == ATTACHED_BY_SOCKET)
        read_socket(multiplexer, now);
    if (link->key_at > multiplexer->key_at)
        trace_key(multiplexer, now);
    multiplexer->key_at = link->key_at;
    report(multiplexer, link);
}

microseconds multiplexer_watch_at(const struct multiplexer *multiplexer)
{
    if (multiplexer->search.processes)
        return multiplexer->search.stepped_at + STEP_INTERVAL;
    bool metered = multiplexer->attachment == ATTACHED_BY_SOCKET;
    return metered ? tcp_meter_read_at(&multiplexer->meter) : NEVER;
}
