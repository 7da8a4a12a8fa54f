/* Other forms of a finished journal that has passed ranking_check. The caller frees their bytes. */
#pragma once

#include "journal/journal.h"

/*
 * With the built-in texts in place of those that differ from them only in comments. So a caller's
 * comment is never parsed or stored, and one that did more than comment fails re-simulation.
 */
struct text rewrite_comments(const struct journal *journal);

/* With repeated commands joined, and no mark but the last. Its size depends on the run alone. */
struct text rewrite_shortest(const struct journal *journal);
