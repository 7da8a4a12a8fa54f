#include "host/limits.h"

#include <stddef.h>
#include <stdlib.h>

#include "base/config.h"
#include "base/file.h"
#include "base/util.h"

static const struct limit {
    const char *name;
    size_t offset;
    int usual, low, high;
} table[] = {
    {"games", offsetof(struct host_limits, games), 64, 1, HOST_GAME_LIMIT},
    {"games-per-address", offsetof(struct host_limits, games_per_address), 8, 1, HOST_GAME_LIMIT},
    {"starts-per-minute", offsetof(struct host_limits, starts_per_minute), 20, 1, 1000},
    {"columns", offsetof(struct host_limits, columns), 200, 40, 1000},
    {"rows", offsetof(struct host_limits, rows), 60, 12, 300},
    {"idle-seconds", offsetof(struct host_limits, idle_seconds), 600, 1, 86400},
    {"disk-mib", offsetof(struct host_limits, disk_mib), 512, 0, 1 << 20},
    {"guest-disk-mib", offsetof(struct host_limits, guest_disk_mib), 32, 0, 1 << 20},
    {"keep-days", offsetof(struct host_limits, keep_days), 30, 1, 36500},
};

enum { FILE_LIMIT = 64 * 1024 };

struct reading {
    struct host_limits *limits;
    int lines[COUNT(table)]; /* where each was set, or 0 */
};

static int *value_of(struct host_limits *limits, const struct limit *limit)
{
    return (int *)((char *)limits + limit->offset);
}

static bool take_limit(void *context, const struct config_line *line, struct problem *cause)
{
    struct reading *reading = context;
    int index = 0;
    while (index < COUNT(table) && !span_is(span_of(line->name), table[index].name))
        index++;
    if (index == COUNT(table))
        return problem_set(cause, "there is no limit '%s'", line->name);
    const struct limit *limit = &table[index];
    if (reading->lines[index])
        return problem_set(cause, "%s is already set on line %d", limit->name,
                           reading->lines[index]);
    reading->lines[index] = line->number;
    long long value;
    if (!span_to_integer(line->value, limit->low, limit->high, &value))
        return problem_set(cause, "%s must be a whole number from %d to %d, not '%.*s'",
                           limit->name, limit->low, limit->high, line->value.length,
                           line->value.start);
    *value_of(reading->limits, limit) = (int)value;
    return true;
}

bool host_limits_read(const char *path, struct host_limits *limits, struct problem *problem)
{
    for (int index = 0; index < COUNT(table); index++)
        *value_of(limits, &table[index]) = table[index].usual;
    struct text text;
    if (!file_read_if_present(path, FILE_LIMIT, &text, problem))
        return false;
    struct reading reading = {.limits = limits};
    bool read = !text.bytes || config_walk(path, lines_start(text.bytes, text.size), take_limit,
                                           &reading, problem);
    free(text.bytes);
    return read;
}
