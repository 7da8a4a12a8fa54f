#include "host/limits.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/schema.h"

enum { FILE_LIMIT = 64 * 1024 };

static const struct config_type integer = {NUMBER_INTEGER, .unit = "a whole number"};

#define LIMIT(name, member, low, high, absent)                                                     \
    {                                                                                              \
        name, CONFIG_FIELD(struct host_limits, member), &integer, low, high, absent                \
    }

static const struct config_key keys[] = {
    LIMIT("games", games, 1, HOST_GAME_LIMIT, "64"),
    LIMIT("games-per-address", games_per_address, 1, HOST_GAME_LIMIT, "8"),
    LIMIT("starts-per-minute", starts_per_minute, 1, 1000, "20"),
    LIMIT("columns", columns, 40, 1000, "200"),
    LIMIT("rows", rows, 12, 300, "60"),
    LIMIT("idle-seconds", idle_seconds, 1, 86400, "600"),
    LIMIT("stall-seconds", stall_seconds, 1, 86400, "45"),
    LIMIT("disk-mib", disk_mib, 0, 1 << 20, "512"),
    LIMIT("guest-disk-mib", guest_disk_mib, 0, 1 << 20, "32"),
    LIMIT("keep-days", keep_days, 1, 36500, "30"),
    {0},
};

static const struct config_part part = {.keys = keys};
static const struct config_schema schema = {&part, 1, .noun = "limit", .manual = "hosting.md"};

bool host_limits_read(const char *path, struct host_limits *limits, struct problem *problem)
{
    struct text text;
    if (!file_read_if_present(path, FILE_LIMIT, &text, problem))
        return false;
    struct lines lines = lines_start(text.bytes ? text.bytes : "", text.size);
    bool read = config_read(path, lines, &schema, limits, problem);
    free(text.bytes);
    return read;
}
