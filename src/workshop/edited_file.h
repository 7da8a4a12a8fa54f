/* Follows a file that an editor saves, whether in place or by renaming another over it. */
#pragma once

#include "base/clock.h"
#include "base/file.h"

struct edited_file {
    const char *path;
    struct text text;       /* as last read; no bytes if it could not be */
    struct problem failure; /* and then why */
    microseconds due;       /* when that will count as saved; NEVER once it has */
};

/* The first look, for which nothing need settle. */
void edited_file_start(struct edited_file *file, const char *path);
void edited_file_free(struct edited_file *file);

/* True, once, when the file has changed and then stayed so: it is not caught half written. */
bool edited_file_look(struct edited_file *file, microseconds now);

microseconds edited_file_next_look(const struct edited_file *file, microseconds now);
