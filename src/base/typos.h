/* How far a typed word is from a known one, for "did you mean". */
#pragma once

#include "base/lines.h"

enum { TYPO_WORD_SIZE = 40 };

/* The fewest letters to add, drop, change or swap, in any case. `word` is shorter than
 * TYPO_WORD_SIZE. */
int typos_count(struct span typed, const char *word);

/* The nearest of the words offered so far, if any is near. Starts zeroed, but for `typed`. */
struct suggestion {
    struct span typed;
    int distance;
    char word[TYPO_WORD_SIZE];          /* or empty */
    char question[TYPO_WORD_SIZE + 20]; /* "; did you mean 'WORD'?", or empty */
};

/* NULL is passed over. A word that holds the typed one is near: "grass" suggests "floor-grass". */
void suggestion_offer(struct suggestion *suggestion, const char *word);
void suggestion_offer_all(struct suggestion *suggestion, const char *const *words, int count);
