/* How far a typed word is from a known one, for "did you mean". */
#pragma once

#include "base/lines.h"

/* A word with more typos than this is some other word. */
enum { TYPO_LIMIT = 2, TYPO_WORD_SIZE = 40 };

/* The fewest letters to add, drop or change, in any case. `word` is shorter than TYPO_WORD_SIZE. */
int typos_count(struct span typed, const char *word);

/* Which of `count` words is nearest. */
int typos_nearest(struct span typed, const char *(*word)(int index), int count);
