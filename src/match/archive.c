#include "match/archive.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "journal/journal.h"
#include "journal/listing.h"
#include "journal/writer.h"

#define FOLDER "matches"

static const struct {
    const char *word;
    int kept;
} modes[MODE_COUNT] = {
    [MODE_SOLO] = {"-solo-", 0},
    [MODE_COOP] = {"-coop-", ARCHIVE_PARTIES},
    [MODE_DEATHMATCH] = {"-deathmatch-", ARCHIVE_DEATHMATCHES},
};

void archive_name(const struct header *header, char name[ARCHIVE_NAME_SIZE])
{
    char stamp[24];
    const uint8_t *id = header->id;
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S",
             gmtime_r(&(time_t){(time_t)header->started}, &(struct tm){0}));
    snprintf(name, ARCHIVE_NAME_SIZE, "%s%s%02x%02x%02x%02x" JOURNAL_SUFFIX, stamp,
             modes[header->plan.mode].word, id[0], id[1], id[2], id[3]);
}

char *archive_path(const char *name)
{
    char below[sizeof FOLDER + ARCHIVE_NAME_SIZE];
    snprintf(below, sizeof below, FOLDER "/%s", name);
    return *name && *name != '.' && !strchr(name, '/') ? file_home_path(HOME_DATA, below) : NULL;
}

bool archive_peek_open_ended(const char *name, struct header *header, struct mark *mark)
{
    struct problem ignored;
    char *path = archive_path(name);
    bool found = path && journal_peek(path, header, mark, &ignored) && mark->result != RUN_WON &&
                 !writer_holds(path);
    free(path);
    return found;
}

void archive_prune(enum game_mode mode)
{
    char *folder = file_home_path(HOME_DATA, FOLDER);
    struct listing listing = listing_read(folder);
    struct problem ignored;
    int64_t bytes = 0;
    for (int i = 0, count = 0; i < listing.count; i++) {
        const struct listed_file *file = &listing.files[i];
        if (!strstr(strrchr(file->path, '/'), modes[mode].word))
            continue;
        bytes += file->facts.st_size;
        if ((++count > modes[mode].kept || bytes > ARCHIVE_MIB << 20) && !writer_holds(file->path))
            saves_delete(file->path, &ignored);
    }
    listing_free(&listing);
    free(folder);
}
