#include "server/admission.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/rate.h"

#define MINUTE (60 * SECOND)

static bool same(const struct address *a, const struct address *b)
{
    return strcmp(a->text, b->text) == 0;
}

/*
 * An address that takes another's place starts afresh, so none is ever refused for another's rate.
 */
static microseconds *rate_of(struct admission *admission, const struct address *address)
{
    unsigned index = 0;
    for (const char *letter = address->text; *letter; letter++)
        index = (index * 33 + (unsigned char)*letter) % ADMISSION_RATES;
    if (!same(&admission->rates[index].address, address)) {
        admission->rates[index].address = *address;
        admission->rates[index].full_at = 0;
    }
    return &admission->rates[index].full_at;
}

bool admission_try(struct admission *admission, const struct address *address,
                   const struct host_limits *limits, microseconds now)
{
    struct rate rate = {limits->connections_per_minute, MINUTE / limits->connections_per_minute};
    return rate_take(rate, rate_of(admission, address), now);
}

static int count_pending(const struct admission *admission)
{
    int count = 0;
    for (int i = 0; i < admission->count; i++)
        count += admission->connections[i].pending;
    return count;
}

static int count_held(const struct admission *admission, const struct address *address)
{
    int count = 0;
    for (int i = 0; i < admission->count; i++)
        count +=
            admission->connections[i].pending && same(&admission->connections[i].address, address);
    return count;
}

pid_t admission_make_room(struct admission *admission, const struct address *address,
                          const struct host_limits *limits)
{
    bool own = count_held(admission, address) >= limits->pending_logins_per_address;
    if (!own && count_pending(admission) < limits->pending_logins)
        return 0;
    struct admitted *chosen = NULL;
    for (int i = 0, most = 0; i < admission->count; i++) {
        struct admitted *connection = &admission->connections[i];
        if (!connection->pending || (own && !same(&connection->address, address)))
            continue;
        int held = count_held(admission, &connection->address);
        if (held > most) {
            most = held;
            chosen = connection;
        }
    }
    if (!chosen)
        return 0;
    chosen->pending = false;
    return chosen->relay;
}

void admission_add(struct admission *admission, pid_t relay, const struct address *address)
{
    admission->connections = memory_resize(admission->connections, (size_t)admission->count + 1,
                                           sizeof *admission->connections);
    admission->connections[admission->count++] = (struct admitted){relay, *address, true};
}

static struct admitted *find(struct admission *admission, pid_t relay)
{
    for (int i = 0; i < admission->count; i++)
        if (admission->connections[i].relay == relay)
            return &admission->connections[i];
    return NULL;
}

void admission_set_pending(struct admission *admission, pid_t relay, bool pending)
{
    struct admitted *connection = find(admission, relay);
    if (connection)
        connection->pending = pending;
}

void admission_remove(struct admission *admission, pid_t relay)
{
    struct admitted *connection = find(admission, relay);
    if (!connection)
        return;
    const struct admitted *end = admission->connections + --admission->count;
    memmove(connection, connection + 1, (size_t)(end - connection) * sizeof *connection);
}

void admission_free(struct admission *admission)
{
    free(admission->connections);
}
