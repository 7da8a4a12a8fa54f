/* The compiled-in copy of data/, which tools/embed.sh writes. Read it through assets.h. */
#pragma once

#include "content/assets.h"

/* All the files, end to end. */
extern const unsigned char embedded_bytes[];
extern const size_t embedded_size;

/* Ends with a NULL name. */
extern const struct source embedded_files[];
