#include "host/seats.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/platform.h"

/*
 * The register is an array of visits. One whose bytes are locked is running; one from the last
 * minute counts as a start; any other is free to be written over. Nothing in it has to last.
 */
_Static_assert(sizeof(struct visit) == 256, "games of other versions share the register");

enum { MINUTE = 60, VISIT_LIMIT = 8 * HOST_GAME_LIMIT };

struct seat_counts {
    int games, own_games, own_starts;
    int free_index;
    int twin; /* the oldest running game with the same key, or -1 */
    struct visit twin_visit;
};

static off_t place_of(int index)
{
    assert(index >= 0 && index <= VISIT_LIMIT);
    return (off_t)index * (off_t)sizeof(struct visit);
}

static bool read_visit(const struct seat *seat, int index, struct visit *visit)
{
    if (index == VISIT_LIMIT ||
        pread(seat->descriptor, visit, sizeof *visit, place_of(index)) != (ssize_t)sizeof *visit)
        return false;
    visit->address[sizeof visit->address - 1] = '\0';
    visit->key[sizeof visit->key - 1] = visit->name[sizeof visit->name - 1] = '\0';
    return true;
}

static bool write_part(const struct seat *seat, int index, size_t offset, const void *bytes,
                       size_t size)
{
    return pwrite(seat->descriptor, bytes, size, place_of(index) + (off_t)offset) == (ssize_t)size;
}

static bool is_running(const struct seat *seat, int index)
{
    return platform_range_is_locked(seat->descriptor, place_of(index), sizeof(struct visit));
}

static bool is_twin(const struct visit *visit, const struct visit *newcomer)
{
    return newcomer->key[0] && strcmp(visit->key, newcomer->key) == 0 && !visit->dismissal;
}

static struct seat_counts count_seats(const struct seat *seat, const struct visit *newcomer)
{
    struct seat_counts counts = {.twin = -1};
    struct visit visit;
    for (int index = 0; read_visit(seat, index, &visit); index++) {
        bool running = is_running(seat, index);
        bool recent = visit.time <= newcomer->time && visit.time > newcomer->time - MINUTE;
        bool own = !visit.is_server && strcmp(visit.address, newcomer->address) == 0;
        counts.games += running && !visit.is_server;
        counts.own_games += own && running;
        counts.own_starts += own && recent;
        counts.free_index += counts.free_index == index && (running || recent);
        if (running && is_twin(&visit, newcomer) &&
            (counts.twin < 0 || visit.time < counts.twin_visit.time)) {
            counts.twin = index;
            counts.twin_visit = visit;
        }
    }
    return counts;
}

static bool has_room(struct seat_counts counts, const struct host_limits *limits,
                     struct problem *problem)
{
    if (counts.own_starts >= limits->starts_per_minute)
        return problem_set(problem,
                           "your address has reached the limit of starts a minute (%d); "
                           "try again in a minute",
                           limits->starts_per_minute);
    if (counts.own_games >= limits->games_per_address)
        return problem_set(problem,
                           "your address has reached the limit of games at once (%d); "
                           "close one and try again",
                           limits->games_per_address);
    if (counts.games >= limits->games || counts.free_index >= VISIT_LIMIT)
        return problem_set(problem,
                           "this server is full, at its limit of games (%d); try again soon",
                           limits->games);
    return true;
}

/* A dismissed game counts until it has gone, so no limit is passed by more than one. */
static bool make_room(const struct seat *seat, struct seat_counts counts,
                      const struct visit *newcomer, const struct host_limits *limits,
                      struct problem *problem)
{
    if (has_room(counts, limits, problem))
        return true;
    counts.games--;
    counts.own_games -= strcmp(counts.twin_visit.address, newcomer->address) == 0;
    return counts.twin >= 0 && has_room(counts, limits, problem) &&
           seats_dismiss(seat, counts.twin, DISMISSAL_REPLACED);
}

static bool fail(struct problem *problem)
{
    const char *cause = strerror(errno);
    char *path = file_home_path(HOME_STATE, SEATS_FILE);
    problem_set(problem, "cannot count the games in %s: %s", path, cause);
    free(path);
    return false;
}

bool seats_open(struct seat *seat, struct problem *problem)
{
    char *path = file_home_path(HOME_STATE, SEATS_FILE);
    *seat = (struct seat){.descriptor = -1, .index = -1};
    bool opened =
        file_make_parents(path, problem) &&
        ((seat->descriptor = file_open(path, O_RDWR | O_CREAT, 0600)) >= 0 || fail(problem));
    free(path);
    return opened;
}

void seats_close(struct seat *seat)
{
    if (seat->descriptor >= 0)
        close(seat->descriptor);
    seat->descriptor = -1;
}

/* Written before it is locked, so that a running visit never names an earlier one's process. */
static enum status claim(struct seat *seat, const struct visit *visit,
                         const struct host_limits *limits, struct problem *problem)
{
    if (!platform_enter_file(seat->descriptor)) {
        fail(problem);
        return STATUS_FAILED;
    }
    struct seat_counts counts = count_seats(seat, visit);
    if (limits && !make_room(seat, counts, visit, limits, problem))
        return STATUS_TRY_LATER;
    seat->index = counts.free_index;
    bool claimed = write_part(seat, seat->index, 0, visit, sizeof *visit) &&
                   platform_lock_range(seat->descriptor, place_of(seat->index), sizeof *visit) &&
                   platform_leave_file(seat->descriptor);
    return claimed || fail(problem) ? STATUS_DONE : STATUS_FAILED;
}

static enum status take(struct seat *seat, struct visit visit, const char *address,
                        const struct host_limits *limits, struct problem *problem)
{
    visit.process = getpid();
    snprintf(visit.address, sizeof visit.address, "%s", address);
    enum status status =
        seats_open(seat, problem) ? claim(seat, &visit, limits, problem) : STATUS_FAILED;
    if (status != STATUS_DONE)
        seats_close(seat);
    return status;
}

enum status seats_take(struct seat *seat, const char *address, const char *key, int64_t now,
                       const struct host_limits *limits, struct problem *problem)
{
    struct visit visit = {.time = now};
    snprintf(visit.key, sizeof visit.key, "%s", key);
    return take(seat, visit, address, limits, problem);
}

bool seats_take_for_server(struct seat *seat, const char *listening, struct problem *problem)
{
    struct visit visit = {.time = time(NULL), .is_server = true};
    return take(seat, visit, listening, NULL, problem) == STATUS_DONE;
}

void seats_set_name(const struct seat *seat, const char *name)
{
    struct visit visit = {0};
    snprintf(visit.name, sizeof visit.name, "%s", name);
    write_part(seat, seat->index, offsetof(struct visit, name), visit.name, sizeof visit.name);
}

enum dismissal seats_dismissal(const struct seat *seat)
{
    struct visit visit;
    return read_visit(seat, seat->index, &visit) ? (enum dismissal)visit.dismissal : DISMISSAL_NONE;
}

bool seats_next(const struct seat *seat, int *index, struct visit *visit)
{
    while (read_visit(seat, ++*index, visit))
        if (is_running(seat, *index) && read_visit(seat, *index, visit) && visit->process > 0)
            return true;
    return false;
}

bool seats_dismiss(const struct seat *seat, int index, enum dismissal dismissal)
{
    struct visit visit = {.dismissal = dismissal};
    write_part(seat, index, offsetof(struct visit, dismissal), &visit.dismissal,
               sizeof visit.dismissal);
    return read_visit(seat, index, &visit) && kill(visit.process, SIGTERM) == 0;
}
