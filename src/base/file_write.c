/* Making and changing files, so that they stay their owner's. */
#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/platform.h"

enum { LINK_LIMIT = 40, ANY_WRITER = S_IWUSR | S_IWGRP | S_IWOTH };

static bool fail(struct problem *problem, const char *verb, const char *path)
{
    return problem_set(problem, "cannot %s %s: %s", verb, path, strerror(errno));
}

static bool copy_owner(int descriptor, const struct stat *model)
{
    struct stat own;
    return fstat(descriptor, &own) == 0 &&
           ((own.st_uid == model->st_uid && own.st_gid == model->st_gid) ||
            fchown(descriptor, model->st_uid, model->st_gid) == 0);
}

/* Under sudo, HOME may still be the user's, who could never again use what root made there. */
static void give_to_directory_owner(int descriptor, const char *path)
{
    char *copy = memory_format("%s", path);
    struct stat directory;
    if (geteuid() == 0 && stat(dirname(copy), &directory) == 0 && directory.st_uid != 0)
        copy_owner(descriptor, &directory);
    free(copy);
}

int file_open(const char *path, int flags, mode_t mode)
{
    flags |= O_CLOEXEC | O_NOCTTY;
    if (!(flags & O_CREAT))
        return open(path, flags);
    int descriptor = open(path, flags | O_EXCL, mode);
    if (descriptor >= 0)
        give_to_directory_owner(descriptor, path);
    else if (errno == EEXIST && !(flags & O_EXCL))
        descriptor = open(path, flags, mode);
    return descriptor;
}

/* Whoever was waited for may have deleted it, and then what was written to it would be lost. */
int file_open_locked(const char *path, int flags, mode_t mode)
{
    for (struct stat facts;;) {
        int descriptor = file_open(path, flags, mode);
        if (descriptor < 0 || !platform_enter_file(descriptor) || fstat(descriptor, &facts) != 0 ||
            facts.st_nlink > 0)
            return descriptor;
        close(descriptor);
    }
}

bool file_create(const char *path, mode_t mode)
{
    int descriptor = file_open(path, O_WRONLY | O_CREAT | O_EXCL, mode);
    return descriptor < 0 ? errno == EEXIST : close(descriptor) == 0;
}

static bool make_directory(const char *path)
{
    if (mkdir(path, 0700) != 0)
        return errno == EEXIST;
    int descriptor = file_open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW, 0);
    if (descriptor < 0)
        return false;
    give_to_directory_owner(descriptor, path);
    return close(descriptor) == 0;
}

bool file_make_parents(const char *path, struct problem *problem)
{
    char *copy = memory_format("%s", path);
    bool done = true;
    for (char *slash = strchr(copy, '/'); slash && done; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (*copy && access(copy, F_OK) != 0 && !make_directory(copy))
            done = fail(problem, "create", copy);
        *slash = '/';
    }
    free(copy);
    return done;
}

/* Unlike realpath, it also follows a link to a file that is yet to be made. */
static char *follow_links(const char *path)
{
    char *place = memory_format("%s", path), target[PATH_MAX];
    for (int count = 0; count < LINK_LIMIT; count++) {
        int length = (int)readlink(place, target, sizeof target);
        if (length <= 0)
            break;
        char *next = target[0] == '/' ? memory_format("%.*s", length, target)
                                      : memory_format("%s/%.*s", dirname(place), length, target);
        free(place);
        place = next;
    }
    return place;
}

static bool take_place_of(int descriptor, const char *path)
{
    struct stat old;
    if (stat(path, &old) == 0)
        return copy_owner(descriptor, &old) && fchmod(descriptor, old.st_mode & 07777) == 0;
    if (errno != ENOENT)
        return false;
    give_to_directory_owner(descriptor, path);
    return true;
}

static bool fill_and_rename(char *draft, const char *path, const void *bytes, size_t size)
{
    int descriptor = mkstemp(draft);
    if (descriptor < 0)
        return false;
    bool done = take_place_of(descriptor, path) && file_write_all(descriptor, bytes, size) &&
                fsync(descriptor) == 0 && rename(draft, path) == 0;
    int cause = errno;
    close(descriptor);
    if (!done)
        unlink(draft);
    errno = cause;
    return done;
}

static bool replace(const char *path, const void *bytes, size_t size)
{
    char *target = follow_links(path), *draft = memory_format("%s.XXXXXX", target);
    bool done = fill_and_rename(draft, target, bytes, size);
    free(draft);
    free(target);
    return done;
}

bool file_replace(const char *path, const void *bytes, size_t size, struct problem *problem)
{
    return replace(path, bytes, size) || fail(problem, "write", path);
}

/* The file grows first, so that a full disk stops this before any of the old text is touched. */
static bool overwrite(int descriptor, off_t old_size, const char *bytes, size_t size)
{
    size_t shared = (off_t)size < old_size ? size : (size_t)old_size;
    bool done = lseek(descriptor, (off_t)shared, SEEK_SET) >= 0 &&
                file_write_all(descriptor, bytes + shared, size - shared) &&
                lseek(descriptor, 0, SEEK_SET) == 0 && file_write_all(descriptor, bytes, shared);
    return ftruncate(descriptor, done ? (off_t)size : old_size) == 0 && done &&
           fsync(descriptor) == 0;
}

/* Root may write anything, but a file with no write bit was made so on purpose. */
static bool is_writable(int descriptor, struct stat *facts)
{
    if (fstat(descriptor, facts) != 0)
        return false;
    errno = EACCES;
    return facts->st_mode & ANY_WRITER;
}

static bool update(int descriptor, const char *path, const void *bytes, size_t size)
{
    struct stat old;
    if (!is_writable(descriptor, &old))
        return false;
    if (!S_ISREG(old.st_mode))
        return file_write_all(descriptor, bytes, size);
    if (old.st_nlink > 1)
        return overwrite(descriptor, old.st_size, bytes, size);
    /* These say that its directory is closed to us, its owner is another, or it is a mount. */
    return replace(path, bytes, size) ||
           ((errno == EACCES || errno == EROFS || errno == EPERM || errno == EBUSY) &&
            overwrite(descriptor, old.st_size, bytes, size));
}

bool file_update(const char *path, const void *bytes, size_t size, struct problem *problem)
{
    int descriptor = file_open(path, O_WRONLY | O_NONBLOCK, 0);
    if (descriptor < 0)
        return (errno == ENOENT && replace(path, bytes, size)) || fail(problem, "write", path);
    bool done = update(descriptor, path, bytes, size) || fail(problem, "write", path);
    close(descriptor);
    return done;
}
