#include "host/disk.h"

#include <fts.h>
#include <ftw.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { BLOCK_SIZE = 512, OPEN_FOLDERS = 4 };

static int remove_one(const char *path, const struct stat *facts, int type, struct FTW *place)
{
    (void)facts;
    (void)type;
    (void)place;
    return remove(path);
}

struct disk_use guest_disk_sweep(const char *root, const char *own, time_t expiry)
{
    struct disk_use use = {0};
    FTS *walk =
        fts_open((char *[]){(char *)root, NULL}, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, NULL);
    if (!walk)
        return use;
    int64_t size = 0;
    bool fresh = false;
    for (const FTSENT *entry; (entry = fts_read(walk));) {
        if (entry->fts_level > 0 && (entry->fts_info == FTS_F || entry->fts_info == FTS_D)) {
            size += (int64_t)entry->fts_statp->st_blocks * BLOCK_SIZE;
            fresh |= entry->fts_statp->st_mtime >= expiry;
        }
        if (entry->fts_level != 1 || entry->fts_info != FTS_DP)
            continue;
        if (strcmp(entry->fts_name, own) == 0)
            use.own = size;
        else if (!fresh &&
                 nftw(entry->fts_path, remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0)
            size = 0;
        use.all += size;
        size = 0;
        fresh = false;
    }
    fts_close(walk);
    return use;
}
