#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

static bool fail(struct problem *problem, const char *verb, const char *path)
{
    return problem_set(problem, "cannot %s %s: %s", verb, path, strerror(errno));
}

/* Pipes have no size, so this grows as it reads. Sets EFBIG past the limit. */
static bool read_all(int descriptor, size_t limit, struct text *out)
{
    size_t room = 0;
    for (;;) {
        if (out->size == room) {
            room = room ? 2 * room : 4096;
            out->bytes = memory_resize(out->bytes, room + 1, 1);
        }
        ssize_t count = read(descriptor, out->bytes + out->size, room - out->size);
        if (count < 0 && errno == EINTR)
            continue;
        if (count <= 0) {
            out->bytes[out->size] = '\0';
            return count == 0;
        }
        out->size += (size_t)count;
        if (out->size > limit) {
            errno = EFBIG;
            return false;
        }
    }
}

bool file_read(const char *path, size_t limit, struct text *out, struct problem *problem)
{
    *out = (struct text){0};
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (descriptor < 0)
        return fail(problem, "read", path);
    bool whole = read_all(descriptor, limit, out);
    int cause = errno;
    close(descriptor);
    if (whole)
        return true;
    free(out->bytes);
    *out = (struct text){0};
    errno = cause;
    if (cause == EFBIG)
        return problem_set(problem, "%s is larger than the limit of %zu KiB", path, limit / 1024);
    return fail(problem, "read", path);
}

bool file_read_if_present(const char *path, size_t limit, struct text *out, struct problem *problem)
{
    struct problem cause;
    if (file_read(path, limit, out, &cause) || errno == ENOENT || errno == ENOTDIR)
        return true;
    *problem = cause;
    return false;
}

bool file_write_all(int descriptor, const void *bytes, size_t size)
{
    const char *next = bytes;
    while (size > 0) {
        ssize_t count = write(descriptor, next, size);
        if (count < 0 && errno == EINTR)
            continue;
        if (count < 0)
            return false;
        next += count;
        size -= (size_t)count;
    }
    return true;
}

static bool fill_and_rename(char *draft, const char *path, const void *bytes, size_t size)
{
    int descriptor = mkstemp(draft);
    if (descriptor < 0)
        return false;
    struct stat old;
    bool done = (stat(path, &old) != 0 || fchmod(descriptor, old.st_mode & 0777) == 0) &&
                file_write_all(descriptor, bytes, size) && fsync(descriptor) == 0 &&
                rename(draft, path) == 0;
    int cause = errno;
    close(descriptor);
    if (!done)
        unlink(draft);
    errno = cause;
    return done;
}

bool file_replace(const char *path, const void *bytes, size_t size, struct problem *problem)
{
    char *real = realpath(path, NULL);
    const char *target = real ? real : path;
    char *draft = memory_format("%s.XXXXXX", target);
    bool done = fill_and_rename(draft, target, bytes, size) || fail(problem, "write", path);
    free(draft);
    free(real);
    return done;
}

bool file_create(const char *path, mode_t mode)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    return descriptor < 0 ? errno == EEXIST : close(descriptor) == 0;
}

bool file_pipe(int ends[2], int flags)
{
    if (pipe(ends) != 0)
        return false;
    for (int end = 0; end < 2; end++) {
        fcntl(ends[end], F_SETFD, FD_CLOEXEC);
        fcntl(ends[end], F_SETFL, flags);
    }
    return true;
}

bool file_make_parents(const char *path, struct problem *problem)
{
    char *copy = memory_format("%s", path);
    bool done = true;
    for (char *slash = strchr(copy, '/'); slash && done; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (*copy && access(copy, F_OK) != 0 && mkdir(copy, 0700) != 0 && errno != EEXIST)
            done = fail(problem, "create", copy);
        *slash = '/';
    }
    free(copy);
    return done;
}

char *file_home_path(enum file_home home, const char *name)
{
    static const struct {
        const char *variable, *below_home;
    } homes[] = {
        [HOME_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
        [HOME_DATA] = {"XDG_DATA_HOME", ".local/share"},
        [HOME_STATE] = {"XDG_STATE_HOME", ".local/state"},
    };
    const char *base = getenv(homes[home].variable);
    if (base && base[0] == '/')
        return memory_format("%s/glyphfire/%s", base, name);
    base = getenv("HOME");
    /* With no home, a path that cannot be made gives each caller its usual message. */
    return memory_format("%s/%s/glyphfire/%s", base && *base ? base : "/dev/null/no-HOME",
                         homes[home].below_home, name);
}
