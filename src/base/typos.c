#include "base/typos.h"

#include <assert.h>
#include <string.h>

#include "base/util.h"

int typos_count(struct span typed, const char *word)
{
    int length = (int)strlen(word), costs[TYPO_WORD_SIZE];
    assert(length < TYPO_WORD_SIZE);
    for (int j = 0; j <= length; j++)
        costs[j] = j;
    for (int i = 0; i < typed.length; i++) {
        int diagonal = costs[0]++;
        for (int j = 1; j <= length; j++) {
            int changed = diagonal + (letter_lower(typed.start[i]) != letter_lower(word[j - 1]));
            diagonal = costs[j];
            costs[j] = int_min(changed, 1 + int_min(costs[j], costs[j - 1]));
        }
    }
    return costs[length];
}

int typos_nearest(struct span typed, const char *(*word)(int index), int count)
{
    int best = 0;
    for (int index = 1; index < count; index++)
        if (typos_count(typed, word(index)) < typos_count(typed, word(best)))
            best = index;
    return best;
}
