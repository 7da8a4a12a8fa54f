/* The files of data/: the compiled-in copy, with a directory's files laid over it by name. */
#pragma once

#include "base/file.h"

enum { ASSET_SIZE_LIMIT = 1 << 20 };

/* A file as the readers see it. `name` is what messages call it. */
struct source {
    const char *name;
    const char *bytes; /* with a NUL after them */
    size_t size;
};

static inline struct source source_of_text(const char *name, struct text text)
{
    return (struct source){name, text.bytes, text.size};
}

/* The caller frees its bytes. */
struct text source_copy(struct source source);

struct assets;

/* `directory` may be NULL, for the built-in files alone; that cannot fail. */
struct assets *assets_open(const char *directory, struct problem *problem);
void assets_close(struct assets *assets);

/* As it was given; NULL for the built-in files alone. */
const char *assets_directory(const struct assets *assets);

/* Whether that has any file that is read. */
bool assets_are_overridden(const struct assets *assets);

/* `name` is a path below data/, such as "levels/01.level". Valid until the next assets_refresh. */
bool assets_read(struct assets *assets, const char *name, struct source *out,
                 struct problem *problem);

/* If so, it stays valid for good. */
bool assets_is_built_in(struct source source);

/* Stops the built-in files, half a megabyte, from taking up memory. They stay valid. */
void assets_page_out(void);

/*
 * The built-in files, then the directory's own art files by name; NULL past the last. One of those
 * that has since been removed reads as empty.
 */
const char *assets_name(const struct assets *assets, int index);

bool assets_include(const struct assets *assets, const char *name);
bool assets_is_art(const char *name);

/* Whether any file of the directory has appeared, changed or gone since it was last read. */
bool assets_refresh(struct assets *assets);
