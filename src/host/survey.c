#include "host/survey.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <utime.h>

#include "base/directory.h"
#include "base/file.h"
#include "base/memory.h"
#include "host/folder.h"
#include "host/ledger.h"
#include "journal/ranking.h"

struct survey {
    const struct guest *guest;
    time_t began;
    struct ledger_entry *found; /* with no addresses */
    size_t count;
};

/* If the turn cannot be noted, the disk may be full, and then a survey is the way out. */
static bool take_turn(time_t now)
{
    char *stamp = file_home_path(HOME_STATE, "surveyed");
    struct stat facts;
    bool due = stat(stamp, &facts) != 0 || llabs(now - facts.st_mtime) >= SURVEY_INTERVAL_SECONDS;
    if (due && file_create(stamp, 0600))
        utime(stamp, &(struct utimbuf){now, now});
    free(stamp);
    return due;
}

static void look_at(const char *path, void *context)
{
    struct survey *survey = context;
    const char *name = strrchr(path, '/') + 1;
    struct stat facts;
    struct ledger_entry entry = {0};
    if (lstat(path, &facts) != 0 || !S_ISDIR(facts.st_mode) || strlen(name) >= sizeof entry.folder)
        return;
    struct folder_use use = folder_measure(path);
    time_t expiry = survey->began - (time_t)survey->guest->limits.keep_days * DAY_SECONDS;
    if (use.changed < expiry && strcmp(name, survey->guest->folder) != 0 && folder_remove(path))
        return;
    memcpy(entry.folder, name, strlen(name));
    entry.bytes = use.bytes;
    entry.used = use.changed;
    survey->found = memory_resize(survey->found, survey->count + 1, sizeof entry);
    survey->found[survey->count++] = entry;
}

static int by_folder(const void *first, const void *second)
{
    const struct ledger_entry *a = first, *b = second;
    return strcmp(a->folder, b->folder);
}

/* `seen` may be NULL: the folder is gone, or its guest has only just been given room for it. */
static struct ledger_entry corrected(struct ledger_entry entry, const struct ledger_entry *seen,
                                     time_t began)
{
    if (!seen && entry.used < began - SURVEY_INTERVAL_SECONDS)
        return (struct ledger_entry){0};
    int64_t bytes = seen ? seen->bytes : 0;
    entry.tidied = entry.tidied && entry.bytes == bytes;
    entry.bytes = bytes;
    return entry;
}

static void merge(struct disk_ledger *ledger, struct ledger_entry *found, size_t count,
                  time_t began)
{
    bool *listed = memory_new(count, sizeof *listed);
    qsort(found, count, sizeof *found, by_folder);
    for (int index = 0; index < ledger->count; index++) {
        struct ledger_entry entry = ledger->entries[index];
        const struct ledger_entry *seen = bsearch(&entry, found, count, sizeof *found, by_folder);
        if (seen)
            listed[seen - found] = true;
        ledger_put(ledger, index, corrected(entry, seen, began));
    }
    for (size_t index = 0; index < count; index++)
        if (!listed[index])
            ledger_put(ledger, ledger->count, found[index]);
    free(listed);
}

void survey_if_due(const struct guest *guest, time_t now)
{
    if (!take_turn(now))
        return;
    struct survey survey = {
        .guest = guest, .began = now, .found = memory_new(0, sizeof *survey.found)};
    /* Before the ledger is opened, so that no other game waits for it. */
    directory_visit(guest->root, look_at, &survey);
    struct disk_ledger ledger;
    struct problem ignored;
    if (ledger_open(&ledger, &ignored)) {
        merge(&ledger, survey.found, survey.count, now);
        ledger_close(&ledger);
    }
    free(survey.found);
}
