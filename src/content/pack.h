/* A pack is a folder of levels, which are played in the order of their names. */
#pragma once

#include "base/directory.h"
#include "content/assets.h"

enum { PACK_LEVEL_LIMIT = 99, PACK_SIZE_LIMIT = ASSET_SIZE_LIMIT };

/* `fault` is NULL, or says why there is no level to be had from that file. */
typedef void level_visitor(struct source level, const struct problem *fault, void *context);

/* Each file that looks like a level, in turn. False if there is none, or it passes a limit. */
bool pack_visit(const char *folder, level_visitor *visitor, void *context, struct problem *problem);

/*
 * Copies a folder's levels into one text, in which each one's file name and then its content end
 * in a NUL. The caller frees `out->bytes`.
 */
bool pack_read(const char *folder, struct text *out, struct problem *problem);

/* These take such a copy, and any bytes are safe. */
int pack_count(struct source pack);

/*
 * Level `number`, from 1: the folder's file of that name as it is now, or the copy if that has
 * gone. The caller frees the text and the name.
 */
bool pack_level_text(const char *folder, struct source pack, int number, struct text *text,
                     char **name, struct problem *problem);

/* The names of the packs and lone levels that the menu offers, and where one is. The caller frees
 * each. */
struct directory pack_list_installed(void);
char *pack_installed_path(const char *name);
