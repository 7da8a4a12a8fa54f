/* Reads an INI file into a struct, by a table of its sections and keys. */
#pragma once

#include "base/key.h"

/* A section of the file is made of every part that has its name. */
struct config_part {
    const char *section;           /* NULL if headings do not matter */
    size_t offset;                 /* of the struct that the keys' offsets are in */
    const struct config_key *keys; /* they end with a NULL name */
};

struct config_schema {
    const struct config_part *parts;
    int part_count;
    const char *noun, *manual; /* for messages: what a key is called, and where they are listed */
    /* INI text, or NULL. A section in it stands in for one of which a file sets nothing. */
    const char *absent_sections;
};

/* Sets every key's field. On failure some of them may have been set. `path` is for messages. */
bool config_read(const char *path, struct lines lines, const struct config_schema *schema,
                 void *object, struct problem *problem);
