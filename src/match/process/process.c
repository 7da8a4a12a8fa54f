#include "match/process/process.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/platform.h"
#include "host/limits.h"
#include "host/log.h"
#include "match/lobby.h"
#include "match/process/hub.h"
#include "match/slot.h"
#include "match/stream.h"
#include "pacing/tick_clock.h"

/* A process that hangs, or is stopped, is killed after these, and its games then begin another. */
#define PLAY_PATIENCE (1500 * MILLISECOND)
#define LOADING_PATIENCE (10 * SECOND)

enum {
    READ_SIZE = 2048, /* from a game in each tick: fifty times what it needs */
    WATCHDOG_TICKS = TICKS_PER_SECOND / 6,
    LIMITS_TICKS = 2 * TICKS_PER_SECOND,
};

struct match_process {
    int listener, notice;
    int sockets[PEER_LIMIT]; /* of the peers that are in use */
    struct roster posted;
    int posted_edition;
    microseconds patience; /* of the watchdog */
    struct hub hub;
};

static void log_chat(const char *address, const struct chat_line *line)
{
    host_log_from(address, "chat %s: %s", host_log_quote(line->name).text,
                  host_log_quote(line->text).text);
}

static void accept_games(struct match_process *process)
{
    for (int count = 0, socket;
         count < PEER_LIMIT && (socket = slot_accept(process->listener)) >= 0; count++) {
        struct peer *peer = hub_connect(&process->hub);
        if (peer)
            process->sockets[peer - process->hub.peers] = socket;
        else
            close(socket);
    }
}

static void disconnect(struct match_process *process, int index)
{
    close(process->sockets[index]);
    hub_disconnect(&process->hub, &process->hub.peers[index]);
}

static void receive(struct match_process *process, int index)
{
    char bytes[READ_SIZE];
    ssize_t count = stream_receive(process->sockets[index], bytes, sizeof bytes);
    if (count < 0)
        disconnect(process, index);
    else if (count > 0)
        hub_receive(&process->hub, &process->hub.peers[index], bytes, (size_t)count);
}

/* A game that has gone is noticed on reading, so that what it last sent is not missed. */
static void send_all(struct match_process *process, int index)
{
    struct peer *peer = &process->hub.peers[index];
    while (peer->out.size > 0 && stream_send(process->sockets[index], &peer->out) &&
           peer->out.size == 0)
        hub_refill(&process->hub, peer);
    if (hub_is_done_with(&process->hub, peer))
        disconnect(process, index);
}

static void for_each_peer(struct match_process *process, void (*act)(struct match_process *, int))
{
    for (int index = 0; index < PEER_LIMIT; index++)
        if (process->hub.peers[index].state != PEER_UNUSED)
            act(process, index);
}

/* One call tells which sockets have anything, so that the rest cost nothing. */
static void take_input(struct match_process *process)
{
    struct pollfd waits[1 + PEER_LIMIT] = {{process->listener, POLLIN, 0}};
    int count = 1;
    for (int index = 0; index < PEER_LIMIT; index++) {
        bool used = process->hub.peers[index].state != PEER_UNUSED;
        waits[1 + index] = (struct pollfd){used ? process->sockets[index] : -1, POLLIN, 0};
        count = used ? index + 2 : count;
    }
    platform_poll(waits, count, 0);
    for (int index = 0; index + 1 < count; index++)
        if (waits[1 + index].revents)
            receive(process, index);
    if (waits[0].revents)
        accept_games(process);
}

static void post(struct match_process *process)
{
    const struct referee *referee = &process->hub.referee;
    if (!referee->run || referee->terms.word[0])
        return;
    int edition = referee->journals << 8 | referee_simulation(referee)->checkpoint.level;
    struct roster roster = seating_listed(&referee->seating);
    if (edition != process->posted_edition || !roster_equals(&process->posted, &roster))
        lobby_post(process->notice, referee_simulation(referee), &roster);
    process->posted = roster;
    process->posted_edition = edition;
}

/* Reading a level or a journal is the only slow work, and it comes first or ends an interlude. */
static void arm_watchdog(struct match_process *process)
{
    const struct referee *referee = &process->hub.referee;
    bool loading =
        !referee->run || (!referee_is_playing(referee) && referee_interlude_left(referee) == 0);
    microseconds patience = loading ? LOADING_PATIENCE : PLAY_PATIENCE;
    if (patience != process->patience || process->hub.ticks % WATCHDOG_TICKS == 0)
        platform_kill_after(process->patience = patience);
}

static void check_host(struct hub *hub)
{
    struct host_limits limits;
    struct problem problem;
    if (hub->ticks % LIMITS_TICKS == 0) {
        host_limits_load(&limits, &problem);
        hub->chat = limits.chat;
    }
    if (hub->referee.run && !run_path(hub->referee.run))
        host_log(run_unsaved_reason(hub->referee.run));
}

static void tick(struct match_process *process)
{
    check_host(&process->hub);
    take_input(process);
    hub_tick(&process->hub);
    arm_watchdog(process);
    for_each_peer(process, send_all);
    post(process);
}

static void play(struct match_process *process, const volatile sig_atomic_t *stopping)
{
    struct tick_clock clock = tick_clock_start(clock_now());
    arm_watchdog(process);
    accept_games(process);
    for (microseconds due; !*stopping && !hub_is_empty(&process->hub);) {
        if (tick_clock_tick(&clock, clock_now(), TICK_CLOCK_HZ, &due))
            tick(process);
        else
            platform_poll(NULL, 0, tick_clock_next_at(&clock));
    }
}

void process_serve(const char *id, int listener, int notice, const volatile sig_atomic_t *stopping)
{
    struct match_process *process = memory_new(1, sizeof *process);
    struct hub *hub = &process->hub;
    process->listener = listener;
    process->notice = notice;
    hub->log_chat = log_chat;
    hub->referee.archives = true;
    platform_random(&hub->process, sizeof hub->process);
    play(process, stopping);
    /* Games that get no farewell begin another process. */
    if (!*stopping)
        hub_dismiss_all(hub, (struct problem){"The match has ended."});
    for_each_peer(process, send_all);
    /* The journal first: whoever takes the slot next may want to go on with it. */
    referee_end(&hub->referee);
    slot_release(id, notice);
    for_each_peer(process, disconnect);
    hub_free(hub);
    free(process);
}
