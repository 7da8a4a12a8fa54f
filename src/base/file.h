/* Whole files, and where they live. */
#pragma once

#include <stddef.h>
#include <sys/types.h>

#include "base/problem.h"

/* Bytes with a NUL after them. */
struct text {
    char *bytes;
    size_t size;
};

/* Reads a file of at most `limit` bytes. The caller frees `out->bytes`. */
bool file_read(const char *path, size_t limit, struct text *out, struct problem *problem);

/* The same for what is left of an open file, which `name` stands for in messages. */
bool file_read_rest(int descriptor, const char *name, size_t limit, struct text *out,
                    struct problem *problem);

/* As file_read, but a missing file is no fault: `out->bytes` is then NULL. */
bool file_read_if_present(const char *path, size_t limit, struct text *out,
                          struct problem *problem);

/* As file_read, but a pipe or a device, which could keep it waiting, is refused. */
bool file_read_plain(const char *path, size_t limit, struct text *out, struct problem *problem);

/* For text that a user may or may not have written: `out->bytes` is never NULL, even on failure. */
bool file_read_text(const char *path, size_t limit, struct text *out, struct problem *problem);

/* Writes all of `bytes`, through short writes and signals. False, with errno, on failure. */
bool file_write_all(int descriptor, const void *bytes, size_t size);

/* As open, closed on exec. What root creates, here and below, goes to its directory's owner. */
int file_open(const char *path, int flags, mode_t mode);

/* The same, but it waits until no other process has the file open in this way. */
int file_open_locked(const char *path, int flags, mode_t mode);

/* Replaces a file in one step, keeping its owner, group and mode, and any symbolic link to it. */
bool file_replace(const char *path, const void *bytes, size_t size, struct problem *problem);

/*
 * The same for a file that is the user's to arrange. A read-only one is refused. One that a new
 * file could not stand in for, such as one with hard links, is written in place.
 */
bool file_update(const char *path, const void *bytes, size_t size, struct problem *problem);

/* Creates an empty file unless there is one. False, with errno, on failure. */
bool file_create(const char *path, mode_t mode);

/*
 * Both ends are closed on exec, and have `flags`: 0 or O_NONBLOCK. False, with errno, on failure.
 */
bool file_pipe(int ends[2], int flags);

/* Creates the missing directories above `path`, for the user alone. */
bool file_make_parents(const char *path, struct problem *problem);

enum file_home { HOME_CONFIG, HOME_DATA, HOME_STATE };

/* The path of `name` under glyphfire/ in an XDG base directory. The caller frees it. */
char *file_home_path(enum file_home home, const char *name);
