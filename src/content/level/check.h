/* Tells a level's author everything that is wrong with it, and what it may name. */
#pragma once

#include <stdio.h>

#include "content/art/art.h"
#include "content/level/report.h"

/*
 * Reads a level, and reports the faults that level_read refuses and the textures that `art` lacks.
 * The caller frees the report.
 */
void level_examine(struct source source, const struct art *art, struct level *out,
                   struct level_report *report);

/* Counts the same faults, and prints each as "FILE:LINE:COLUMN: cause". */
int level_check(struct source source, const struct art *art, FILE *out);

/* Whether the picture of that name is one to offer for walls, floors or ceilings. */
bool level_is_texture(const struct art *art, const char *name);

/* Whether a symbol can stand for it. */
bool level_is_thing(enum kind kind);

/* The words for a facing, by eighths of a turn. */
extern const char *const level_compass[8];
