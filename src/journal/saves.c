#include "journal/saves.h"

#include <assert.h>
#include <errno.h>
#include <glob.h>
#include <limits.h>
#include <md5.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/util.h"
#include "journal/listing.h"

#define OLD_COPIES ".[0-9]*.old"

char *saves_home(void)
{
    return file_home_path(HOME_DATA, "runs");
}

bool saves_any(const char *directory)
{
    return listing_any(directory);
}

static bool can_resume(const struct save *save)
{
    return !save->fault && save->summary.result == RUN_UNFINISHED;
}

static bool has_play_to_resume(const struct listing *listing)
{
    for (int i = 0; i < listing->count; i++) {
        struct save save = listing_open(&listing->files[i]);
        if (can_resume(&save) && !save.empty)
            return true;
    }
    return false;
}

/* Stops after `limit` saves or, if `to_interrupted`, after the first that can be resumed. */
static struct saves list(const char *directory, int limit, bool to_interrupted)
{
    struct listing listing = listing_read(directory);
    struct saves saves = {
        .items = memory_new((size_t)int_min(listing.count, limit), sizeof(struct save))};
    for (int i = 0; i < listing.count; i++) {
        struct save save = listing_open(&listing.files[i]);
        if (save.empty && (i > 0 || has_play_to_resume(&listing)))
            continue;
        saves.more = saves.count == limit;
        if (saves.more)
            break;
        saves.items[saves.count++] = save;
        listing.files[i].path = NULL;
        if (to_interrupted && can_resume(&save))
            break;
    }
    listing_free(&listing);
    return saves;
}

struct saves saves_list_newest(const char *directory, int limit)
{
    return list(directory, limit, false);
}

struct saves saves_list_to_interrupted(const char *directory)
{
    return list(directory, INT_MAX, true);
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
        if (can_resume(&saves->items[i]))
            return &saves->items[i];
    return NULL;
}

const char *saves_name(const struct save *save)
{
    return strrchr(save->path, '/') + 1;
}

struct problem saves_describe_fault(const struct save *save)
{
    static const char *const faults[] = {[SAVE_DAMAGED] = "is damaged",
                                         [SAVE_NEWER] = "was made by a newer glyphfire",
                                         [SAVE_UNREADABLE] = "cannot be read: permission denied",
                                         [SAVE_OF_A_MATCH] = "is the journal of a match"};
    assert(save->fault);
    struct problem words;
    problem_set(&words, "the saved run %s %s", saves_name(save), faults[save->fault]);
    return words;
}

bool saves_is_awaiting(const char *path)
{
    return listing_open(&(struct listed_file){.path = (char *)path}).awaiting;
}

/* If this fails, the run is offered once more, and is refused as a repeat. */
void saves_settle(const char *directory, const char *path)
{
    struct stat wanted;
    if (stat(path, &wanted) != 0)
        return;
    struct listing listing = listing_read(directory);
    for (int i = 0; i < listing.count; i++) {
        const struct listed_file *file = &listing.files[i];
        if (file->facts.st_ino == wanted.st_ino && file->facts.st_dev == wanted.st_dev &&
            saves_is_awaiting(file->path)) {
            char *settled = listing_settled_path(file->path);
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
    char *settled = listing_settled_path(path);
    unlink(settled);
    free(settled);
    delete_old_copies(path);
    return true;
}

/* The clock's fraction and the process id keep two names of one second apart. */
char *saves_fresh_path(const char *directory)
{
    struct timespec now;
    struct tm date;
    char stamp[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", gmtime_r(&now.tv_sec, &date));
    return memory_format("%s/%s-%09ld-%d" JOURNAL_SUFFIX, directory, stamp, now.tv_nsec,
                         (int)getpid());
}

/* Named after its target, so that recording to the same place again leaves one link. */
bool saves_link(const char *directory, const char *file)
{
    char target[PATH_MAX], digest[MD5_DIGEST_STRING_LENGTH];
    if (!realpath(file, target))
        return false;
    MD5Data((const uint8_t *)target, strlen(target), digest);
    char *link = memory_format("%s/recorded-%.16s" JOURNAL_SUFFIX, directory, digest);
    struct problem ignored;
    bool done = file_make_parents(link, &ignored) && saves_delete(link, &ignored) &&
                symlink(target, link) == 0;
    free(link);
    return done;
}
