#include "journal/writer.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/platform.h"

static bool fail(const char *path, struct problem *problem)
{
    if (errno == EEXIST)
        return problem_set(problem, "%s exists already, and a journal never overwrites", path);
    return problem_set(problem, "cannot write %s: %s", path, strerror(errno));
}

static void close_file(struct writer *writer)
{
    int cause = errno;
    if (writer->open)
        close(writer->descriptor);
    writer->open = false;
    errno = cause;
}

/* Fails with EAGAIN if another game has the file. A file system without locks still saves runs. */
static bool open_locked(struct writer *writer, int flags)
{
    writer->descriptor = file_open(writer->path, O_WRONLY | O_APPEND | flags, 0666);
    writer->open = writer->descriptor >= 0;
    if (writer->open && !platform_lock_file(writer->descriptor) && errno == EAGAIN)
        close_file(writer);
    return writer->open;
}

static bool append(struct writer *writer, struct problem *problem)
{
    const struct buffer *journal = &writer->journal;
    while (writer->written < journal->size) {
        ssize_t count = write(writer->descriptor, journal->bytes + writer->written,
                              journal->size - writer->written);
        if (count < 0)
            return fail(writer->path, problem);
        writer->written += (size_t)count;
    }
    return true;
}

static bool create(struct writer *writer, struct problem *problem)
{
    writer->written = 0;
    writer->file = (struct stat){0};
    if (!open_locked(writer, O_CREAT | O_EXCL))
        return fail(writer->path, problem);
    if (append(writer, problem) && fstat(writer->descriptor, &writer->file) == 0)
        return true;
    unlink(writer->path);
    close_file(writer);
    return false;
}

bool writer_create(struct writer *writer, const char *path, struct problem *problem)
{
    assert(!writer->path);
    writer->path = memory_format("%s", path);
    if (create(writer, problem))
        return true;
    free(writer->path);
    writer->path = NULL;
    return false;
}

/*
 * The game that holds the lock may be stopped or hung, so it is never asked or waited for. A copy
 * is renamed over the file instead, which leaves that game appending to a file with no name.
 */
bool writer_continue(struct writer *writer, const char *path, struct text kept,
                     struct problem *problem)
{
    assert(!writer->path && writer->journal.size == 0);
    writer->path = memory_format("%s", path);
    buffer_add(&writer->journal, kept.bytes, kept.size);
    writer->written = kept.size;
    bool ours = !writer_holds(path) || file_replace(path, kept.bytes, kept.size, problem);
    stat(path, &writer->file);
    return ours && writer_flush(writer, problem);
}

static bool create_again(struct writer *writer, struct problem *problem)
{
    close_file(writer);
    unlink(writer->path); /* it may be a link to the file that has gone */
    return file_make_parents(writer->path, problem) && create(writer, problem);
}

static bool give_way(struct writer *writer, struct problem *problem)
{
    writer->taken_over = true;
    close_file(writer);
    return problem_set(problem, "the run has been resumed in another game");
}

/* Without the lock, only the size shows that another game has written to the file. */
static bool is_own(const struct writer *writer, const struct stat *named)
{
    return named->st_ino == writer->file.st_ino && named->st_dev == writer->file.st_dev &&
           (writer->open || named->st_size == writer->file.st_size);
}

/* Leaves the file open, and holding what has been written: no torn tail, and no gap. */
static bool line_up(struct writer *writer, size_t size, struct problem *problem)
{
    if (writer->open && size >= writer->written)
        return true;
    if (!writer->open && !open_locked(writer, 0))
        return errno == EAGAIN ? give_way(writer, problem) : fail(writer->path, problem);
    writer->written = size < writer->written ? size : writer->written;
    if (ftruncate(writer->descriptor, (off_t)writer->written) == 0)
        return true;
    writer->file.st_size = (off_t)size;
    close_file(writer);
    return fail(writer->path, problem);
}

bool writer_flush(struct writer *writer, struct problem *problem)
{
    struct stat named;
    if (writer->taken_over)
        return give_way(writer, problem);
    if (stat(writer->path, &named) != 0)
        return errno == ENOENT ? create_again(writer, problem) : fail(writer->path, problem);
    if (!is_own(writer, &named))
        return give_way(writer, problem);
    return line_up(writer, (size_t)named.st_size, problem) && append(writer, problem);
}

void writer_free(struct writer *writer)
{
    close_file(writer);
    free(writer->journal.bytes);
    free(writer->path);
}

bool writer_holds(const char *path)
{
    int descriptor = file_open(path, O_RDONLY | O_NONBLOCK, 0);
    if (descriptor < 0)
        return false;
    bool held = platform_file_is_locked(descriptor);
    close(descriptor);
    return held;
}
