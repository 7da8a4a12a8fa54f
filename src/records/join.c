#include "records/join.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/util.h"
#include "host/folder.h"
#include "records/ghost_file.h"

enum { LOG_LIMIT = 1 << 20 };

/* Two logs of bests are one when they are put end to end. */
static void join_bests(const char *from, const char *to)
{
    struct text log = {0};
    struct problem left_behind;
    int file = file_open(to, O_WRONLY | O_APPEND, 0);
    if (file < 0)
        return;
    if (file_read_if_present(from, LOG_LIMIT, &log, &left_behind) && log.bytes &&
        file_write_all(file, log.bytes, log.size))
        unlink(from);
    close(file);
    free(log.bytes);
}

/* A damaged ghost is slower than any. */
static int ticks_of(const char *path)
{
    struct journal ghost;
    struct problem unsound;
    bool sound = journal_read(path, &ghost, &unsound) && journal_check(&ghost, path, &unsound) &&
                 ghost.segment_count == 1;
    int ticks = sound ? ghost.ticks - ghost.segments->checkpoint.ticks : INT_MAX;
    journal_free(&ghost);
    return ticks;
}

static void join_ghost(const char *path, void *folder)
{
    char *rival = memory_format("%s%s", (const char *)folder, strrchr(path, '/'));
    if (access(rival, F_OK) == 0) {
        if (ticks_of(path) < ticks_of(rival))
            rename(path, rival);
        else
            unlink(path);
    }
    free(rival);
}

void records_join(const char *from, const char *to)
{
    char *paths[] = {memory_format("%s/" GUEST_BESTS, from), memory_format("%s/" GUEST_BESTS, to),
                     memory_format("%s/" GHOST_FOLDER, from),
                     memory_format("%s/" GHOST_FOLDER, to)};
    join_bests(paths[0], paths[1]);
    folder_visit(paths[2], join_ghost, paths[3]);
    for (int index = 0; index < COUNT(paths); index++)
        free(paths[index]);
}
