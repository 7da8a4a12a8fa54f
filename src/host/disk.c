#include "host/disk.h"

#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"

enum { BLOCK_SIZE = 512, OPEN_FOLDERS = 4 };

static int remove_one(const char *path, const struct stat *facts, int type, struct FTW *place)
{
    (void)facts;
    (void)type;
    (void)place;
    return remove(path);
}

/* The next name in a folder, and what it is; links are not followed. NULL at the end. */
static const char *next_name(DIR *folder, struct stat *facts)
{
    for (const struct dirent *item; (item = readdir(folder));)
        if (strcmp(item->d_name, ".") != 0 && strcmp(item->d_name, "..") != 0 &&
            fstatat(dirfd(folder), item->d_name, facts, AT_SYMLINK_NOFOLLOW) == 0)
            return item->d_name;
    return NULL;
}

/* Adds a file or a whole folder to `size`. True if all of it could be seen, and is stale. */
static bool measure(const char *path, struct stat facts, time_t expiry, int64_t *size)
{
    if (!S_ISREG(facts.st_mode) && !S_ISDIR(facts.st_mode))
        return true;
    *size += (int64_t)facts.st_blocks * BLOCK_SIZE;
    bool stale = facts.st_mtime < expiry;
    if (S_ISREG(facts.st_mode))
        return stale;
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const char *name; (name = next_name(folder, &facts));) {
        char *below = memory_format("%s/%s", path, name);
        stale &= measure(below, facts, expiry, size);
        free(below);
    }
    closedir(folder);
    return stale;
}

struct disk_use guest_disk_sweep(const char *root, const char *own, time_t expiry)
{
    struct disk_use use = {0};
    DIR *guests = opendir(root);
    if (!guests)
        return use;
    struct stat facts;
    for (const char *name; (name = next_name(guests, &facts));) {
        char *path = memory_format("%s/%s", root, name);
        int64_t size = 0;
        bool stale = measure(path, facts, expiry, &size) && S_ISDIR(facts.st_mode);
        if (strcmp(name, own) == 0)
            use.own = size;
        else if (stale && nftw(path, remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0)
            size = 0;
        use.all += size;
        free(path);
    }
    closedir(guests);
    return use;
}
