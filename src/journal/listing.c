#include "journal/listing.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "journal/ranking.h"
#include "journal/writer.h"

/* NULL at the end. A link whose journal has gone is passed over. */
static const char *next_journal(DIR *folder, struct stat *facts)
{
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        const char *dot = strrchr(entry->d_name, '.');
        if (dot && strcmp(dot, JOURNAL_SUFFIX) == 0 &&
            fstatat(dirfd(folder), entry->d_name, facts, 0) == 0 && S_ISREG(facts->st_mode))
            return entry->d_name;
    }
    return NULL;
}

static int newest_first(const void *first, const void *second)
{
    const struct listed_file *a = first, *b = second;
    if (a->facts.st_mtim.tv_sec != b->facts.st_mtim.tv_sec)
        return a->facts.st_mtim.tv_sec < b->facts.st_mtim.tv_sec ? 1 : -1;
    if (a->facts.st_mtim.tv_nsec != b->facts.st_mtim.tv_nsec)
        return a->facts.st_mtim.tv_nsec < b->facts.st_mtim.tv_nsec ? 1 : -1;
    return strcmp(b->path, a->path);
}

struct listing listing_read(const char *directory)
{
    struct buffer files = {0};
    struct listed_file file;
    DIR *folder = opendir(directory);
    for (const char *name; (name = next_journal(folder, &file.facts));) {
        file.path = memory_format("%s/%s", directory, name);
        buffer_add(&files, &file, sizeof file);
    }
    if (folder)
        closedir(folder);
    if (files.size > 0)
        qsort(files.bytes, files.size / sizeof file, sizeof file, newest_first);
    return (struct listing){(void *)files.bytes, (int)(files.size / sizeof file)};
}

void listing_free(struct listing *listing)
{
    for (int i = 0; i < listing->count; i++)
        free(listing->files[i].path);
    free(listing->files);
}

bool listing_any(const char *directory)
{
    struct stat facts;
    DIR *folder = opendir(directory);
    bool any = next_journal(folder, &facts);
    if (folder)
        closedir(folder);
    return any;
}

char *listing_settled_path(const char *path)
{
    return memory_format("%s.settled", path);
}

static bool is_awaiting(const char *path, const struct mark *mark)
{
    if (mark->result == RUN_UNFINISHED || !mark->ranked ||
        time(NULL) - mark->time > RANKING_AGE_LIMIT)
        return false;
    char *settled = listing_settled_path(path);
    bool awaiting = access(settled, F_OK) != 0;
    free(settled);
    return awaiting;
}

static enum save_fault fault_of(const char *path, const struct header *header)
{
    if (format_is_newer(header->version))
        return SAVE_NEWER;
    return access(path, R_OK) == 0 ? SAVE_DAMAGED : SAVE_UNREADABLE;
}

struct save listing_open(const struct listed_file *file)
{
    struct save save = {.path = file->path, .played = file->facts.st_mtime};
    struct header header = {0};
    struct mark mark;
    struct problem ignored;
    if (!journal_peek(file->path, &header, &mark, &ignored))
        save.fault = fault_of(file->path, &header);
    else if (header.plan.mode != MODE_SOLO)
        save.fault = SAVE_OF_A_MATCH;
    if (save.fault)
        return save;
    save.summary = format_summary(&header, &mark);
    save.summary.plan.course.path = NULL;
    save.empty = mark.result == RUN_UNFINISHED && !mark.touched;
    save.in_play = writer_holds(file->path);
    save.awaiting = is_awaiting(file->path, &mark);
    return save;
}
