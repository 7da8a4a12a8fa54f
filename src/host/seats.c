#include "host/seats.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/platform.h"

/*
 * The register is an array of visits. One whose bytes are locked is a running game; one from the
 * last minute counts as a start; any other is free to be written over. Nothing in it has to last.
 */
struct visit {
    int64_t time;
    char address[56];
};

_Static_assert(sizeof(struct visit) == 64, "games of other versions share the register");

enum { MINUTE = 60, VISIT_LIMIT = 8 * HOST_GAME_LIMIT };

struct seat_counts {
    int games, own_games, own_starts;
    int free_index;
};

static off_t place_of(int index)
{
    assert(index >= 0 && index < VISIT_LIMIT);
    return (off_t)index * (off_t)sizeof(struct visit);
}

static struct seat_counts count_seats(int descriptor, const struct visit *newcomer)
{
    struct visit *visits = memory_new(VISIT_LIMIT, sizeof *visits);
    ssize_t size = pread(descriptor, visits, VISIT_LIMIT * sizeof *visits, 0);
    int count = size > 0 ? (int)((size_t)size / sizeof *visits) : 0;
    struct seat_counts counts = {.free_index = count};
    for (int index = count - 1; index >= 0; index--) {
        bool running = platform_range_is_locked(descriptor, place_of(index), sizeof *visits);
        bool recent =
            visits[index].time <= newcomer->time && visits[index].time > newcomer->time - MINUTE;
        bool own = memcmp(visits[index].address, newcomer->address, sizeof newcomer->address) == 0;
        counts.games += running;
        counts.own_games += own && running;
        counts.own_starts += own && recent;
        if (!running && !recent)
            counts.free_index = index;
    }
    free(visits);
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

static enum status fail(const char *path, struct problem *problem)
{
    problem_set(problem, "cannot count the games in %s: %s", path, strerror(errno));
    return STATUS_FAILED;
}

static enum status claim_seat(const char *path, int descriptor, const struct visit *visit,
                              const struct host_limits *limits, struct problem *problem)
{
    if (!platform_enter_file(descriptor))
        return fail(path, problem);
    struct seat_counts counts = count_seats(descriptor, visit);
    if (!has_room(counts, limits, problem))
        return STATUS_TRY_LATER;
    off_t place = place_of(counts.free_index);
    if (!platform_lock_range(descriptor, place, sizeof *visit) ||
        pwrite(descriptor, visit, sizeof *visit, place) != (ssize_t)sizeof *visit ||
        !platform_leave_file(descriptor))
        return fail(path, problem);
    return STATUS_DONE;
}

enum status seats_take(const char *path, const char *address, int64_t now,
                       const struct host_limits *limits, int *descriptor, struct problem *problem)
{
    struct visit visit = {.time = now};
    snprintf(visit.address, sizeof visit.address, "%s", address);
    if (!file_make_parents(path, problem))
        return STATUS_FAILED;
    *descriptor = file_open(path, O_RDWR | O_CREAT, 0600);
    if (*descriptor < 0)
        return fail(path, problem);
    enum status status = claim_seat(path, *descriptor, &visit, limits, problem);
    if (status != STATUS_DONE)
        close(*descriptor);
    return status;
}
