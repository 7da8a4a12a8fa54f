#include "host/folder.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/directory.h"
#include "base/memory.h"
#include "host/guest.h"
#include "journal/journal.h"
#include "journal/saves.h"
#include "journal/writer.h"

enum { BLOCK_SIZE = 512, OPEN_FOLDERS = 4 };

static void measure(const char *path, void *context)
{
    struct folder_use *use = context;
    struct stat facts;
    if (lstat(path, &facts) != 0 || !(S_ISREG(facts.st_mode) || S_ISDIR(facts.st_mode)))
        return;
    use->bytes += (int64_t)facts.st_blocks * BLOCK_SIZE;
    if (facts.st_mtime > use->changed)
        use->changed = facts.st_mtime;
    if (S_ISDIR(facts.st_mode) && !directory_visit(path, measure, use))
        use->changed = time(NULL);
}

struct folder_use folder_measure(const char *path)
{
    struct folder_use use = {0};
    measure(path, &use);
    return use;
}

static int remove_one(const char *path, const struct stat *facts, int type, struct FTW *place)
{
    (void)facts;
    (void)type;
    (void)place;
    return remove(path);
}

bool folder_remove(const char *path)
{
    return nftw(path, remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0;
}

static void drop_if_trivial(const char *path, void *context)
{
    (void)context;
    struct header header;
    struct mark mark;
    struct problem ignored;
    const char *suffix = strrchr(path, '.');
    if (suffix && strcmp(suffix, ".journal") == 0 && journal_peek(path, &header, &mark, &ignored) &&
        mark.score == 0 && mark.levels_finished == 0 && !writer_holds(path))
        saves_delete(path, &ignored);
}

void folder_drop_trivial_runs(const char *path)
{
    char *runs = memory_format("%s/" GUEST_RUNS, path);
    directory_visit(runs, drop_if_trivial, NULL);
    free(runs);
}

static void count_others(const char *path, void *context)
{
    *(int *)context += strcmp(strrchr(path, '/') + 1, GUEST_SETTINGS) != 0;
}

void folder_drop_if_runless(const char *path)
{
    char *runs = memory_format("%s/" GUEST_RUNS, path);
    rmdir(runs);
    free(runs);
    int others = 0;
    if (directory_visit(path, count_others, &others) && others == 0)
        folder_remove(path);
}

struct merger {
    const char *to;
    int error;
};

static void merge(const char *from, const char *to, int *error);

static void move_item(const char *path, void *context)
{
    struct merger *merger = context;
    char *target = memory_format("%s%s", merger->to, strrchr(path, '/'));
    merge(path, target, &merger->error);
    free(target);
}

static void merge(const char *from, const char *to, int *error)
{
    struct merger merger = {to, 0};
    if (access(to, F_OK) != 0)
        merger.error = rename(from, to) == 0 ? 0 : errno;
    else if (directory_visit(from, move_item, &merger))
        rmdir(from);
    *error = merger.error ? merger.error : *error;
}

bool folder_merge(const char *from, const char *to, struct problem *problem)
{
    int error = 0;
    merge(from, to, &error);
    folder_drop_if_runless(from);
    return !error || problem_set(problem, "cannot move %s: %s", from, strerror(error));
}
