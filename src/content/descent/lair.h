/* A floor that is one hall, with a boss in it. */
#pragma once

#include "content/maze/layout.h"

/* `maze` has its theme and its random stream, and nothing built. The caller frees the bytes. */
struct text lair_text(struct maze *maze, int number);
