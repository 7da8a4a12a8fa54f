#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "host/limits.h"
#include "journal/saves.h"
#include "settings/file.h"
#include "support/describe.h"

/* Only what differs from the defaults, so that a new setting changes no expectation. */
static bool describe_settings(const char *path, FILE *out, struct problem *problem)
{
    struct settings usual = settings_default(), loaded = usual;
    struct text text = {memory_new(1, 1), 0};
    bool good = settings_load(path, true, &loaded, problem) &&
                settings_edit(path, &text, &usual, &loaded, problem);
    fwrite(text.bytes, 1, text.size, out);
    free(text.bytes);
    return good;
}

static bool describe_limits(const char *path, FILE *out, struct problem *problem)
{
    struct host_limits limits;
    if (!host_limits_read(path, &limits, problem))
        return false;
    fprintf(out, "%d games, %d an address, %d starts a minute\n", limits.games,
            limits.games_per_address, limits.starts_per_minute);
    fprintf(out, "%dx%d, idle after %d s\n", limits.columns, limits.rows, limits.idle_seconds);
    fprintf(out, "%d MiB, %d a guest, for %d days\n", limits.disk_mib, limits.guest_disk_mib,
            limits.keep_days);
    /* The first release's file has none of these, and later ones have them all. */
    if (!limits.chat)
        fprintf(
            out,
            "no chat; stall %d s; %d connections, %d and %d logins in %d s; %d KiB, %d MiB, %d s\n",
            limits.stall_seconds, limits.connections_per_minute, limits.pending_logins,
            limits.pending_logins_per_address, limits.login_seconds, limits.input_kib,
            limits.guest_memory_mib, limits.guest_cpu_seconds);
    return true;
}

/* The list is in the order of the files' times, which a checkout does not keep. */
static int by_path_descending(const void *a, const void *b)
{
    return strcmp(((const struct save *)b)->path, ((const struct save *)a)->path);
}

static bool describe_guest(const char *path, FILE *out, struct problem *problem)
{
    char *runs = memory_format("%s/runs", path);
    char *settings = memory_format("%s/settings.ini", path);
    struct saves saves = saves_list_newest(runs, INT_MAX);
    qsort(saves.items, (size_t)saves.count, sizeof *saves.items, by_path_descending);
    for (const struct save *save = saves.items; save < saves.items + saves.count; save++)
        fprintf(out, "%s: %s, tick %d, score %d%s\n", strrchr(save->path, '/') + 1,
                save->summary.level_name, save->summary.ticks, save->summary.score,
                save == saves_interrupted(&saves) ? ", to be resumed" : "");
    bool good = describe_settings(settings, out, problem);
    saves_free(&saves);
    free(settings);
    free(runs);
    return good;
}

bool describe_profile(const char *path, FILE *out, struct problem *problem)
{
    if (strstr(path, "settings.ini"))
        return describe_settings(path, out, problem);
    if (strstr(path, "hosted.ini"))
        return describe_limits(path, out, problem);
    return describe_guest(path, out, problem);
}
