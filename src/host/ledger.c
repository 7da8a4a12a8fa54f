#include "host/ledger.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/platform.h"

_Static_assert(sizeof(struct ledger_entry) == 128, "games of other versions share the ledger");

#define LARGEST_FOLDER (INT64_C(1) << 40)

/* Files are deleted on its word, so a damaged entry is dropped. */
static bool is_sound(const struct ledger_entry *entry)
{
    return !entry->folder[sizeof entry->folder - 1] && !entry->address[sizeof entry->address - 1] &&
           entry->folder[0] && entry->folder[0] != '.' && !strchr(entry->folder, '/') &&
           entry->bytes >= 0 && entry->bytes < LARGEST_FOLDER;
}

static bool read_entries(struct disk_ledger *ledger)
{
    struct stat facts;
    if (!platform_enter_file(ledger->descriptor) || fstat(ledger->descriptor, &facts) != 0)
        return false;
    ledger->count = (int)((size_t)facts.st_size / sizeof *ledger->entries);
    size_t size = (size_t)ledger->count * sizeof *ledger->entries;
    ledger->entries = memory_new((size_t)ledger->count, sizeof *ledger->entries);
    if (pread(ledger->descriptor, ledger->entries, size, 0) < 0)
        return false;
    for (int index = 0; index < ledger->count; index++)
        if (!is_sound(&ledger->entries[index]))
            ledger->entries[index] = (struct ledger_entry){0};
    return true;
}

bool ledger_open(struct disk_ledger *ledger, struct problem *problem)
{
    char *path = file_home_path(HOME_STATE, "ledger");
    *ledger = (struct disk_ledger){.descriptor = -1};
    bool good = file_make_parents(path, problem);
    if (good && ((ledger->descriptor = file_open(path, O_RDWR | O_CREAT, 0600)) < 0 ||
                 !read_entries(ledger))) {
        good = problem_set(problem, "cannot use %s: %s", path, strerror(errno));
        ledger_close(ledger);
    }
    free(path);
    return good;
}

void ledger_close(struct disk_ledger *ledger)
{
    if (ledger->descriptor >= 0)
        close(ledger->descriptor);
    free(ledger->entries);
}

int ledger_find(const struct disk_ledger *ledger, const char *folder)
{
    int unused = ledger->count;
    for (int index = 0; index < ledger->count; index++) {
        if (strcmp(ledger->entries[index].folder, folder) == 0)
            return index;
        if (!ledger->entries[index].folder[0])
            unused = index;
    }
    return unused;
}

struct ledger_entry ledger_get(const struct disk_ledger *ledger, const char *folder)
{
    int index = ledger_find(ledger, folder);
    return index < ledger->count ? ledger->entries[index] : (struct ledger_entry){0};
}

/* What a full disk keeps out of the file, a later survey puts in. */
void ledger_put(struct disk_ledger *ledger, int index, struct ledger_entry entry)
{
    assert(index >= 0 && index <= ledger->count);
    if (index == ledger->count)
        ledger->entries = memory_resize(ledger->entries, (size_t)++ledger->count, sizeof entry);
    else if (memcmp(&ledger->entries[index], &entry, sizeof entry) == 0)
        return;
    ledger->entries[index] = entry;
    if (lseek(ledger->descriptor, (off_t)index * (off_t)sizeof entry, SEEK_SET) >= 0)
        file_write_all(ledger->descriptor, &entry, sizeof entry);
}

int64_t ledger_bytes(const struct disk_ledger *ledger, const char *address)
{
    int64_t bytes = 0;
    for (int index = 0; index < ledger->count; index++)
        if (!address || strcmp(ledger->entries[index].address, address) == 0)
            bytes += ledger->entries[index].bytes;
    return bytes;
}

static bool is_untidied(const struct ledger_entry *entry)
{
    return entry->bytes > 0 && !entry->tidied;
}

int ledger_oldest_untidied(const struct disk_ledger *ledger, const char *address,
                           const char *spared)
{
    int oldest = -1;
    for (int index = 0; index < ledger->count; index++) {
        const struct ledger_entry *entry = &ledger->entries[index];
        if (is_untidied(entry) && (oldest < 0 || entry->used < ledger->entries[oldest].used) &&
            strcmp(entry->address, address) == 0 && strcmp(entry->folder, spared) != 0)
            oldest = index;
    }
    return oldest;
}

static int by_address(const void *first, const void *second)
{
    const struct ledger_entry *a = first, *b = second;
    return strcmp(a->address, b->address);
}

struct ledger_entry ledger_largest_holder(const struct disk_ledger *ledger)
{
    size_t count = (size_t)ledger->count;
    struct ledger_entry *sorted = memory_new(count, sizeof *sorted), largest = {0};
    qsort(memcpy(sorted, ledger->entries, count * sizeof *sorted), count, sizeof *sorted,
          by_address);
    for (size_t first = 0, next = 0; first < count; first = next) {
        struct ledger_entry sum = {0};
        bool untidied = false;
        memcpy(sum.address, sorted[first].address, sizeof sum.address);
        for (; next < count && by_address(&sum, &sorted[next]) == 0; next++) {
            sum.bytes += sorted[next].bytes;
            untidied |= is_untidied(&sorted[next]);
        }
        largest = untidied && sum.bytes > largest.bytes ? sum : largest;
    }
    free(sorted);
    return largest;
}
