#include "journal/saves.h"

#include <dirent.h>
#include <errno.h>
#include <glob.h>
#include <md5.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "journal/ranking.h"
#include "journal/writer.h"

#define SUFFIX ".journal"
#define OLD_COPIES ".[0-9]*.old"

/* A save, with what only this file needs to know of it. */
struct listed_save {
    struct save save;
    struct stat file;
    bool touched;
};

struct listing {
    struct listed_save *items;
    int count;
};

char *saves_home(void)
{
    return file_home_path(HOME_DATA, "runs");
}

/* An empty file beside a save says that it is settled, so a finished journal never changes. */
static char *settled_path(const char *path)
{
    return memory_format("%s.settled", path);
}

static bool is_awaiting(const char *path, const struct mark *mark)
{
    if (mark->result == RUN_UNFINISHED || !mark->ranked ||
        time(NULL) - mark->time > RANKING_AGE_LIMIT)
        return false;
    char *settled = settled_path(path);
    bool awaiting = access(settled, F_OK) != 0;
    free(settled);
    return awaiting;
}

static bool read_item(char *path, struct listed_save *out)
{
    struct stat file;
    struct header header;
    struct mark mark;
    struct problem ignored;
    if (stat(path, &file) != 0 || !journal_peek(path, &header, &mark, &ignored))
        return false;
    *out = (struct listed_save){
        .save = {.path = path,
                 .summary = format_summary(&header, &mark),
                 .played = file.st_mtim.tv_sec,
                 .size = (size_t)file.st_size,
                 .in_play = mark.result == RUN_UNFINISHED && writer_holds(path),
                 .awaiting = is_awaiting(path, &mark)},
        .file = file,
        .touched = mark.touched || mark.result != RUN_UNFINISHED,
    };
    out->save.summary.plan.course.path = NULL;
    return true;
}

static int newest_first(const void *first, const void *second)
{
    const struct listed_save *a = first, *b = second;
    if (a->save.played != b->save.played)
        return a->save.played < b->save.played ? 1 : -1;
    if (a->file.st_mtim.tv_nsec != b->file.st_mtim.tv_nsec)
        return a->file.st_mtim.tv_nsec < b->file.st_mtim.tv_nsec ? 1 : -1;
    return strcmp(b->save.path, a->save.path);
}

static int is_journal(const struct dirent *entry)
{
    const char *dot = strrchr(entry->d_name, '.');
    return dot && strcmp(dot, SUFFIX) == 0;
}

/* A file that cannot be read as a journal is passed over, and so is never pruned. */
static struct listing listing_read(const char *directory)
{
    struct dirent **entries = NULL;
    int count = scandir(directory, &entries, is_journal, NULL);
    struct listing listing = {memory_new(count > 0 ? (size_t)count : 0, sizeof(struct listed_save)),
                              0};
    for (int i = 0; i < count; i++) {
        char *path = memory_format("%s/%s", directory, entries[i]->d_name);
        if (read_item(path, &listing.items[listing.count]))
            listing.count++;
        else
            free(path);
        free(entries[i]);
    }
    free(entries);
    qsort(listing.items, (size_t)listing.count, sizeof *listing.items, newest_first);
    return listing;
}

static void listing_free(struct listing *listing)
{
    for (int i = 0; i < listing->count; i++)
        free(listing->items[i].save.path);
    free(listing->items);
}

static bool is_to_be_resumed(const struct listed_save *item)
{
    return item->touched && item->save.summary.result == RUN_UNFINISHED;
}

struct saves saves_list(const char *directory)
{
    struct listing listing = listing_read(directory);
    bool any_to_resume = false;
    for (int i = 0; i < listing.count; i++)
        any_to_resume |= is_to_be_resumed(&listing.items[i]);

    struct saves saves = {memory_new((size_t)listing.count, sizeof(struct save)), 0};
    for (int i = 0; i < listing.count; i++) {
        struct listed_save *item = &listing.items[i];
        if (item->touched || (i == 0 && !any_to_resume)) {
            saves.items[saves.count++] = item->save;
            item->save.path = NULL;
        }
    }
    listing_free(&listing);
    return saves;
}

void saves_free(struct saves *saves)
{
    for (int i = 0; i < saves->count; i++)
        free(saves->items[i].path);
    free(saves->items);
    *saves = (struct saves){0};
}

const struct save *saves_interrupted(const struct saves *saves)
{
    for (int i = 0; i < saves->count; i++)
        if (saves->items[i].summary.result == RUN_UNFINISHED)
            return &saves->items[i];
    return NULL;
}

/* If this fails, the run is offered once more, and is refused as a repeat. */
void saves_settle(const char *directory, const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return;
    struct listing listing = listing_read(directory);
    for (int i = 0; i < listing.count; i++) {
        const struct listed_save *item = &listing.items[i];
        if (item->save.awaiting && item->file.st_ino == file.st_ino &&
            item->file.st_dev == file.st_dev) {
            char *settled = settled_path(item->save.path);
            file_create(settled, 0666);
            free(settled);
        }
    }
    listing_free(&listing);
}

/* Resuming leaves these beside a journal that it had to mend. */
static void delete_old_copies(const char *path)
{
    struct buffer pattern = {0};
    for (const char *next = path; *next; next++) {
        if (strchr("*?[\\", *next))
            buffer_add(&pattern, "\\", 1);
        buffer_add(&pattern, next, 1);
    }
    buffer_add(&pattern, OLD_COPIES, strlen(OLD_COPIES));
    glob_t copies = {0};
    glob(pattern.bytes, GLOB_NOSORT, NULL, &copies);
    for (size_t i = 0; i < copies.gl_pathc; i++)
        unlink(copies.gl_pathv[i]);
    globfree(&copies);
    free(pattern.bytes);
}

bool saves_delete(const char *path, struct problem *problem)
{
    if (unlink(path) != 0 && errno != ENOENT)
        return problem_set(problem, "cannot delete %s: %s", path, strerror(errno));
    char *settled = settled_path(path);
    unlink(settled);
    free(settled);
    delete_old_copies(path);
    return true;
}

void saves_prune(const char *directory)
{
    struct listing listing = listing_read(directory);
    struct problem ignored;
    for (int i = 0, kept = 0; i < listing.count; i++) {
        const struct listed_save *item = &listing.items[i];
        bool needed = is_to_be_resumed(item) || item->save.awaiting || item->save.in_play;
        if (!needed && ++kept > SAVES_KEPT)
            saves_delete(item->save.path, &ignored);
    }
    listing_free(&listing);
}

/* The clock's fraction and the process id keep two names of one second apart. */
char *saves_fresh_path(const char *directory)
{
    struct timespec now;
    struct tm date;
    char stamp[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", gmtime_r(&now.tv_sec, &date));
    return memory_format("%s/%s-%09ld-%d" SUFFIX, directory, stamp, now.tv_nsec, (int)getpid());
}

/* Named after its target, so that recording to the same place again leaves one link. */
bool saves_link(const char *directory, const char *file)
{
    char target[PATH_MAX], digest[MD5_DIGEST_STRING_LENGTH];
    if (!realpath(file, target))
        return false;
    MD5Data((const uint8_t *)target, strlen(target), digest);
    char *link = memory_format("%s/recorded-%.16s" SUFFIX, directory, digest);
    struct problem ignored;
    bool done = file_make_parents(link, &ignored) && saves_delete(link, &ignored) &&
                symlink(target, link) == 0;
    free(link);
    return done;
}
