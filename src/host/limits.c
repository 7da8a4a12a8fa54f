#include "host/limits.h"

#include <stdlib.h>
#include <string.h>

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
    LIMIT("connections-per-minute", connections_per_minute, 1, 100000, "300"),
    LIMIT("pending-logins", pending_logins, 1, 1000, "128"),
    LIMIT("pending-logins-per-address", pending_logins_per_address, 1, 1000, "32"),
    LIMIT("login-seconds", login_seconds, 1, 600, "60"),
    LIMIT("input-kib", input_kib, 1, 1 << 16, "64"),
    LIMIT("guest-memory-mib", guest_memory_mib, 0, 1 << 16, "256"),
    LIMIT("guest-cpu-seconds", guest_cpu_seconds, 0, 1 << 20, "1800"),
    {"chat", CONFIG_FIELD(struct host_limits, chat), &config_switch, .absent = "on"},
    {0},
};

static const struct config_part part = {.keys = keys};
static const struct config_schema schema = {&part, 1, .noun = "limit", .manual = "hosting.md"};

static bool parse(const char *path, struct text text, struct host_limits *limits,
                  struct problem *problem)
{
    return config_read(path, lines_start(text.bytes, text.size), &schema, limits, problem);
}

bool host_limits_read(const char *path, struct host_limits *limits, struct problem *problem)
{
    struct text text;
    bool read =
        file_read_text(path, FILE_LIMIT, &text, problem) && parse(path, text, limits, problem);
    free(text.bytes);
    return read;
}

static void keep_copy(const char *path, struct text good)
{
    struct problem ignored; /* without it, a later mistake falls back on an older copy */
    struct text kept;
    file_read_text(path, FILE_LIMIT, &kept, &ignored);
    bool same = kept.size == good.size && memcmp(kept.bytes, good.bytes, good.size) == 0;
    if (!same && file_make_parents(path, &ignored))
        file_replace(path, good.bytes, good.size, &ignored);
    free(kept.bytes);
}

bool host_limits_load(struct host_limits *limits, struct problem *problem)
{
    char *path = file_home_path(HOME_CONFIG, HOST_LIMITS_FILE);
    char *copy = file_home_path(HOME_STATE, "last-good.ini");
    struct text text;
    struct problem ignored;
    bool good =
        file_read_text(path, FILE_LIMIT, &text, problem) && parse(path, text, limits, problem);
    if (good)
        keep_copy(copy, text);
    else if (!host_limits_read(copy, limits, &ignored))
        parse(path, (struct text){(char[]){""}, 0}, limits, &ignored);
    free(text.bytes);
    free(copy);
    free(path);
    return good;
}

bool host_limits_differ(const struct host_limits *a, const struct host_limits *b)
{
    for (const struct config_key *key = keys; key->name; key++)
        if (config_key_get(key, a) != config_key_get(key, b))
            return true;
    return false;
}
