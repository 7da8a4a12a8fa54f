/* The compiled-in copy of data/, which tools/embed.sh writes. Read it through assets.h. */
#pragma once

#include "content/assets.h"

/* Ends with a NULL name. */
extern const struct source embedded_files[];
