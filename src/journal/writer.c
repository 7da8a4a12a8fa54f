#include "journal/writer.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/platform.h"

static bool fail(const char *path, struct problem *problem)
{
    if (errno == EEXIST)
        return problem_set(problem, "%s exists already, and a journal never overwrites", path);
    return problem_set(problem, "cannot write %s: %s", path, strerror(errno));
}

/* Fails with EAGAIN if another game has the file. A file system without locks still saves runs. */
static bool open_locked(struct writer *writer, int flags)
{
    writer->descriptor = open(writer->path, O_WRONLY | O_APPEND | O_CLOEXEC | flags, 0666);
    writer->open = writer->descriptor >= 0;
    if (writer->open && !platform_lock_file(writer->descriptor) && errno == EAGAIN)
        writer_close(writer);
    return writer->open;
}

bool writer_create(struct writer *writer, const char *path, struct problem *problem)
{
    writer->path = memory_format("%s", path);
    if (!open_locked(writer, O_CREAT | O_EXCL))
        fail(path, problem);
    else if (writer_flush(writer, problem))
        return true;
    else
        unlink(path);
    writer_close(writer);
    free(writer->path);
    writer->path = NULL;
    return false;
}

/*
 * The game that holds the lock may be stopped or hung, so it is never asked or waited for. A copy
 * is renamed over the file instead, which leaves that game appending to a file with no name.
 */
bool writer_continue(struct writer *writer, struct text kept, struct problem *problem)
{
    if (!open_locked(writer, 0)) {
        if (errno != EAGAIN)
            return fail(writer->path, problem);
        if (!file_replace(writer->path, kept.bytes, kept.size, problem))
            return false;
        if (!open_locked(writer, 0)) {
            writer->taken_over = errno == EAGAIN;
            return fail(writer->path, problem);
        }
    }
    writer->written = kept.size;
    if (ftruncate(writer->descriptor, (off_t)kept.size) == 0)
        return true;
    fail(writer->path, problem);
    writer_close(writer);
    return false;
}

/* A file that was only moved is still written to. */
static bool check_name(struct writer *writer, struct problem *problem)
{
    struct stat own, named;
    if (!writer->open || fstat(writer->descriptor, &own) != 0)
        return true;
    bool exists = stat(writer->path, &named) == 0;
    writer->taken_over = exists && (own.st_ino != named.st_ino || own.st_dev != named.st_dev);
    bool deleted = !exists && own.st_nlink == 0;
    if (writer->taken_over || deleted)
        writer_close(writer);
    return !deleted ||
           problem_set(problem, "%s was deleted, so the run is no longer saved", writer->path);
}

bool writer_flush(struct writer *writer, struct problem *problem)
{
    if (!check_name(writer, problem))
        return false;
    struct buffer *pending = &writer->pending;
    while (writer->open && pending->size > 0) {
        ssize_t count = write(writer->descriptor, pending->bytes, pending->size);
        if (count < 0)
            return fail(writer->path, problem);
        writer->written += (size_t)count;
        pending->size -= (size_t)count;
        memmove(pending->bytes, pending->bytes + count, pending->size);
    }
    return true;
}

void writer_close(struct writer *writer)
{
    int cause = errno;
    if (writer->open)
        close(writer->descriptor);
    writer->open = false;
    free(writer->pending.bytes);
    writer->pending = (struct buffer){0};
    errno = cause;
}

bool writer_holds(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    bool held = platform_file_is_locked(descriptor);
    close(descriptor);
    return held;
}
