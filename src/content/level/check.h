/* Tells a level's author everything that is wrong with it. */
#pragma once

#include <stdio.h>

#include "content/art/art.h"

/*
 * Counts the faults that level_read refuses, and the textures that `art` lacks. Each is printed to
 * `out` as "FILE:LINE:COLUMN: cause", in the order of the text. The first to be found is put in
 * `first`. Either may be NULL.
 */
int level_check(struct source source, const struct art *art, FILE *out, struct problem *first);
