#include "support/rig.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/lockstep.h"
#include "support/wire.h"

struct rig {
    struct home *home;
    bool owns_home, never_answers;
    pid_t pid;
    int status;
    bool drained; /* the program has ended, and the pty holds no more of its output */
    int master, slave;
    struct termios first_termios;
    struct lockstep *lockstep; /* NULL on the real clock */
    bool moved;                /* bytes, through the pty, in the last step */
    struct emulator *emulator;
    struct wire down, up;
    struct packet *typing; /* what a full pty has not yet taken */
    char held[32];
    microseconds repeat_at, repeat_interval;
    FILE *output_log, *arrival_log;
    struct text output, arrivals;
};

static void answer(const char *bytes, size_t size, void *context)
{
    struct rig *rig = context;
    if (!rig->never_answers)
        rig_send_bytes(rig, bytes, size);
}

static void flush_logs(struct rig *rig)
{
    MUST(fflush(rig->output_log) == 0 && fflush(rig->arrival_log) == 0);
}

struct rig *rig_start(struct rig_setup setup)
{
    int columns = setup.columns ? setup.columns : 80, rows = setup.rows ? setup.rows : 24;
    struct rig *rig = memory_new(1, sizeof *rig);
    rig->owns_home = !setup.home;
    rig->home = setup.home ? setup.home : home_new();
    rig->never_answers = setup.never_answers;
    rig->status = -1;
    rig->lockstep = setup.simulated_clock ? lockstep_new() : NULL;
    rig->emulator = emulator_new(columns, rows, setup.kitty, answer, rig);
    rig->output_log = open_memstream(&rig->output.bytes, &rig->output.size);
    rig->arrival_log = open_memstream(&rig->arrivals.bytes, &rig->arrivals.size);
    flush_logs(rig);
    MUST(openpty(&rig->master, &rig->slave, NULL, NULL, NULL) == 0);
    MUST(fcntl(rig->master, F_SETFL, O_NONBLOCK) == 0);
    if (!setup.unsized)
        rig_resize(rig, columns, rows);
    rig->first_termios = rig_termios(rig);
    rig_set_link(rig, setup.link);
    rig_release(rig);
    const int streams[] = {rig->slave, rig->slave, rig->slave};
    rig->pid = rig->lockstep ? lockstep_spawn(rig->lockstep, rig->home, setup.argv,
                                              setup.environment, streams)
                             : home_spawn(rig->home, setup.argv, setup.environment, streams);
    return rig;
}

void rig_free(struct rig *rig)
{
    if (rig->status < 0)
        process_kill(rig->pid);
    rig_hang_up(rig);
    close(rig->slave);
    emulator_free(rig->emulator);
    fclose(rig->output_log);
    fclose(rig->arrival_log);
    free(rig->output.bytes);
    free(rig->arrivals.bytes);
    free(rig->typing);
    wire_clear(&rig->down);
    wire_clear(&rig->up);
    if (rig->lockstep)
        lockstep_free(rig->lockstep);
    if (rig->owns_home)
        home_free(rig->home);
    free(rig);
}

void rig_send(struct rig *rig, const char *keys)
{
    rig_send_bytes(rig, keys, strlen(keys));
}

void rig_send_bytes(struct rig *rig, const char *bytes, size_t size)
{
    wire_put(&rig->up, bytes, size, rig_now(rig));
}

void rig_hold(struct rig *rig, const char *key, microseconds delay, microseconds interval)
{
    snprintf(rig->held, sizeof rig->held, "%s", key);
    rig->repeat_at = rig_now(rig) + delay;
    rig->repeat_interval = interval;
    rig_send(rig, key);
}

void rig_release(struct rig *rig)
{
    rig->repeat_at = NEVER;
}

void rig_set_link(struct rig *rig, struct rig_link link)
{
    microseconds one_way = link.round_trip_ms * MILLISECOND / 2;
    wire_change(&rig->down, link.kbit, one_way, link.stalled, rig_now(rig));
    wire_change(&rig->up, 0, one_way, link.stalled, rig_now(rig));
}

void rig_resize(struct rig *rig, int columns, int rows)
{
    struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    if (columns > 0 && rows > 0)
        emulator_resize(rig->emulator, columns, rows);
    MUST(ioctl(rig->master, TIOCSWINSZ, &size) == 0);
}

void rig_signal(struct rig *rig, int number)
{
    if (rig->status >= 0)
        harness_fail("no program to signal: it ended with %d\n%s", rig->status, rig_text(rig));
    MUST(kill(rig->pid, number) == 0);
}

void rig_hang_up(struct rig *rig)
{
    if (rig->master >= 0)
        close(rig->master);
    rig->master = -1;
}

static void deliver_keys(struct rig *rig, microseconds now)
{
    for (; rig->repeat_at <= now; rig->repeat_at += rig->repeat_interval)
        wire_put(&rig->up, rig->held, strlen(rig->held), now);
    while (rig->typing || (rig->typing = wire_take(&rig->up, now))) {
        struct packet *packet = rig->typing;
        ssize_t taken = write(rig->master, packet->bytes, packet->size);
        if (taken <= 0)
            return;
        rig->moved = true;
        packet->size -= (size_t)taken;
        memmove(packet->bytes, packet->bytes + taken, packet->size);
        if (packet->size == 0) {
            free(packet);
            rig->typing = NULL;
        }
    }
}

static void deliver_output(struct rig *rig, microseconds now)
{
    for (struct packet *packet; (packet = wire_take(&rig->down, now)); free(packet)) {
        struct arrival arrival = {now, now - packet->written, rig->output.size + packet->size};
        fwrite(packet->bytes, 1, packet->size, rig->output_log);
        fwrite(&arrival, sizeof arrival, 1, rig->arrival_log);
        flush_logs(rig);
        emulator_feed(rig->emulator, packet->bytes, packet->size);
    }
}

static void collect_output(struct rig *rig)
{
    bool room = rig->down.buffered < WIRE_BUFFER_SIZE;
    poll(&(struct pollfd){.fd = room ? rig->master : -1, .events = POLLIN}, 1,
         rig->lockstep ? 0 : 1);
    if (!room)
        return;
    char bytes[1 << 16];
    ssize_t size = read(rig->master, bytes, sizeof bytes);
    if (size > 0)
        wire_put(&rig->down, bytes, (size_t)size, rig_now(rig));
    rig->moved |= size > 0;
    rig->drained = size <= 0 && rig->status >= 0;
}

void rig_step(struct rig *rig)
{
    if (rig->status < 0)
        rig->status = process_status(rig->pid);
    if (rig->lockstep && !lockstep_step(rig->lockstep, rig->moved) && rig->status < 0)
        return;
    rig->moved = false;
    deliver_keys(rig, rig_now(rig));
    collect_output(rig);
    deliver_output(rig, rig_now(rig));
}

microseconds rig_now(const struct rig *rig)
{
    return rig->lockstep ? lockstep_now(rig->lockstep) : clock_now();
}

const struct lockstep *rig_lockstep(const struct rig *rig)
{
    return rig->lockstep;
}

size_t rig_queued(const struct rig *rig)
{
    return rig->down.buffered;
}

size_t rig_unread(const struct rig *rig)
{
    int size;
    MUST(ioctl(rig->master, FIONREAD, &size) == 0);
    return (size_t)size;
}

struct emulator *rig_emulator(const struct rig *rig)
{
    return rig->emulator;
}

struct home *rig_home(const struct rig *rig)
{
    return rig->home;
}

pid_t rig_pid(const struct rig *rig)
{
    return rig->pid;
}

const char *rig_text(const struct rig *rig)
{
    return emulator_text(rig->emulator);
}

bool rig_shows(const struct rig *rig, const char *text)
{
    return strstr(rig_text(rig), text) != NULL;
}

int rig_frames(const struct rig *rig)
{
    return emulator_counts(rig->emulator).frames;
}

struct text rig_output(const struct rig *rig)
{
    return rig->output;
}

const struct arrival *rig_arrivals(const struct rig *rig, size_t *count)
{
    *count = rig->arrivals.size / sizeof(struct arrival);
    return (const struct arrival *)rig->arrivals.bytes;
}

struct termios rig_termios(const struct rig *rig)
{
    struct termios settings = {0};
    MUST(tcgetattr(rig->slave, &settings) == 0);
    return settings;
}

bool rig_termios_changed(const struct rig *rig)
{
    struct termios now = rig_termios(rig), first = rig->first_termios;
    return now.c_iflag != first.c_iflag || now.c_oflag != first.c_oflag ||
           now.c_cflag != first.c_cflag || now.c_lflag != first.c_lflag ||
           memcmp(now.c_cc, first.c_cc, sizeof now.c_cc) != 0;
}

int rig_status(const struct rig *rig)
{
    bool in_transit = !rig->drained || (rig->down.buffered > 0 && !rig->down.stalled);
    return in_transit && rig->master >= 0 ? -1 : rig->status;
}
