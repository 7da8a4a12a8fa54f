/* Tells a level's author everything that is wrong with it. */
#pragma once

#include <stdio.h>

#include "content/art.h"

/* Prints each fault as "FILE:LINE:COLUMN: cause" and returns their count. These are the faults that
 * level_read refuses, and the textures that `art` lacks. */
int level_check(struct source source, const struct art *art, FILE *out);
