#include "match/archive.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "journal/journal.h"
#include "journal/listing.h"
#include "journal/writer.h"

#define FOLDER "matches"

void archive_name(const struct header *header, char name[ARCHIVE_NAME_SIZE])
{
    char stamp[24];
    const uint8_t *id = header->id;
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S",
             gmtime_r(&(time_t){(time_t)header->started}, &(struct tm){0}));
    snprintf(name, ARCHIVE_NAME_SIZE, "%s-%s-%02x%02x%02x%02x" JOURNAL_SUFFIX, stamp,
             header->plan.mode == MODE_COOP ? "coop" : "deathmatch", id[0], id[1], id[2], id[3]);
}

char *archive_path(const char *name)
{
    char below[sizeof FOLDER + ARCHIVE_NAME_SIZE];
    snprintf(below, sizeof below, FOLDER "/%s", name);
    return *name && *name != '.' && !strchr(name, '/') ? file_home_path(HOME_DATA, below) : NULL;
}

bool archive_is_writable(struct problem *problem)
{
    char *folder = file_home_path(HOME_DATA, FOLDER "/");
    bool writable = file_make_parents(folder, problem) &&
                    (access(folder, W_OK | X_OK) == 0 ||
                     problem_set(problem, "cannot write in %s: %s", folder, strerror(errno)));
    free(folder);
    return writable;
}

/* Each competes only with its kind, so that many beginnings or retries push out no party's save. */
enum journal_kind {
    JOURNAL_BRIEF,
    JOURNAL_PARTY,
    JOURNAL_ENDED_PARTY,
    JOURNAL_DEATHMATCH,
    JOURNAL_KIND_COUNT
};

static enum journal_kind kind_of(const char *path)
{
    struct header header;
    struct mark mark;
    struct problem ignored;
    if (!journal_peek(path, &header, &mark, &ignored) ||
        (mark.ticks < ARCHIVE_BRIEF_SECONDS * TICKS_PER_SECOND && mark.levels_finished == 0))
        return JOURNAL_BRIEF;
    if (header.plan.mode != MODE_COOP)
        return JOURNAL_DEATHMATCH;
    return mark.result == RUN_UNFINISHED ? JOURNAL_PARTY : JOURNAL_ENDED_PARTY;
}

void archive_prune(void)
{
    char *folder = file_home_path(HOME_DATA, FOLDER);
    struct listing listing = listing_read(folder);
    struct problem ignored;
    int64_t counts[JOURNAL_KIND_COUNT] = {0}, bytes[JOURNAL_KIND_COUNT] = {0};
    for (int i = 0; i < listing.count; i++) {
        const struct listed_file *file = &listing.files[i];
        enum journal_kind kind = kind_of(file->path);
        bytes[kind] += file->facts.st_size;
        if ((++counts[kind] > ARCHIVE_KEPT || bytes[kind] > ARCHIVE_MIB << 20) &&
            !writer_holds(file->path))
            saves_delete(file->path, &ignored);
    }
    listing_free(&listing);
    free(folder);
}
