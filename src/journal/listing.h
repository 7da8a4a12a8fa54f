/* The files of a directory of saves, newest first. Each is opened only when it is asked for. */
#pragma once

#include <sys/stat.h>

#include "journal/saves.h"

#define JOURNAL_SUFFIX ".journal"

struct listed_file {
    char *path;
    struct stat facts;
};

struct listing {
    struct listed_file *files;
    int count;
};

/* A missing directory is empty. */
struct listing listing_read(const char *directory);
void listing_free(struct listing *listing);

/* Whether a listing would have any file. It stops at the first. */
bool listing_any(const char *directory);

/* From the two ends of the file. The save borrows its path. */
struct save listing_open(const struct listed_file *file);

/* An empty file there says that a save is settled, so a finished journal never changes. */
char *listing_settled_path(const char *path);
