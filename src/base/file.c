#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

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

static bool read_rest(int descriptor, size_t limit, struct text *out)
{
    *out = (struct text){0};
    if (descriptor >= 0 && read_all(descriptor, limit, out))
        return true;
    int cause = errno;
    free(out->bytes);
    *out = (struct text){0};
    errno = cause;
    return false;
}

static bool read_path(const char *path, size_t limit, struct text *out)
{
    int descriptor = file_open(path, O_RDONLY, 0);
    bool whole = read_rest(descriptor, limit, out);
    int cause = errno;
    if (descriptor >= 0)
        close(descriptor);
    errno = cause;
    return whole;
}

static bool fail(const char *path, size_t limit, struct problem *problem)
{
    if (errno == EFBIG)
        return problem_set(problem, "%s is larger than the limit of %zu KiB", path, limit / 1024);
    return problem_set(problem, "cannot read %s: %s", path, strerror(errno));
}

bool file_read(const char *path, size_t limit, struct text *out, struct problem *problem)
{
    return read_path(path, limit, out) || fail(path, limit, problem);
}

bool file_read_rest(int descriptor, const char *name, size_t limit, struct text *out,
                    struct problem *problem)
{
    return read_rest(descriptor, limit, out) || fail(name, limit, problem);
}

bool file_read_if_present(const char *path, size_t limit, struct text *out, struct problem *problem)
{
    return read_path(path, limit, out) || errno == ENOENT || errno == ENOTDIR ||
           fail(path, limit, problem);
}

bool file_read_plain(const char *path, size_t limit, struct text *out, struct problem *problem)
{
    struct stat status;
    *out = (struct text){0};
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode))
        return problem_set(problem, "%s is not a plain file", path);
    return file_read(path, limit, out, problem);
}

bool file_read_text(const char *path, size_t limit, struct text *out, struct problem *problem)
{
    bool read = file_read_if_present(path, limit, out, problem);
    if (!out->bytes)
        out->bytes = memory_new(1, 1);
    if (strlen(out->bytes) == out->size)
        return read;
    out->size = 0;
    return problem_at(problem, path, 0, 0, "this is not UTF-8 text; save it as UTF-8");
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
