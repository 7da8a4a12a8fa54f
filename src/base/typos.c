#include "base/typos.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/util.h"

/* A short word with more typos than this is some other word. */
enum { TYPO_LIMIT = 2 };

static bool are_alike(char a, char b)
{
    return letter_lower(a) == letter_lower(b);
}

int typos_count(struct span typed, const char *word)
{
    int length = (int)strlen(word), rows[3][TYPO_WORD_SIZE] = {0};
    assert(length < TYPO_WORD_SIZE);
    for (int j = 0; j <= length; j++)
        rows[0][j] = j;
    for (int i = 1; i <= typed.length; i++) {
        int *costs = rows[i % 3], *last = rows[(i + 2) % 3], *earlier = rows[(i + 1) % 3];
        const char *letter = &typed.start[i - 1];
        costs[0] = i;
        for (int j = 1; j <= length; j++) {
            costs[j] = int_min(last[j - 1] + !are_alike(*letter, word[j - 1]),
                               1 + int_min(last[j], costs[j - 1]));
            if (i > 1 && j > 1 && are_alike(*letter, word[j - 2]) &&
                are_alike(letter[-1], word[j - 1]))
                costs[j] = int_min(costs[j], earlier[j - 2] + 1);
        }
    }
    return rows[typed.length % 3][length];
}

static bool holds(const char *word, struct span part)
{
    for (; *word && part.length > TYPO_LIMIT; word++)
        if (strncasecmp(word, part.start, (size_t)part.length) == 0)
            return true;
    return false;
}

void suggestion_offer(struct suggestion *suggestion, const char *word)
{
    struct span typed = suggestion->typed;
    if (!word || typed.length >= TYPO_WORD_SIZE || strlen(word) >= TYPO_WORD_SIZE)
        return;
    int typos = typos_count(typed, word);
    bool is_part = typos >= TYPO_LIMIT && holds(word, typed);
    int counted = is_part ? TYPO_LIMIT : typos;
    /* A part of a word is nearer than another word with as many typos. */
    int distance = (2 * counted - is_part) * TYPO_WORD_SIZE + typos;
    if (counted >= typed.length || counted > int_max(TYPO_LIMIT, 2 * typed.length / 5) ||
        (suggestion->word[0] && distance >= suggestion->distance))
        return;
    suggestion->distance = distance;
    snprintf(suggestion->word, sizeof suggestion->word, "%s", word);
    /* The word is right, then, and only its place is wrong. */
    snprintf(suggestion->question, sizeof suggestion->question,
             typos ? "; did you mean '%s'?" : "%.0s", word);
}

void suggestion_offer_all(struct suggestion *suggestion, const char *const *words, int count)
{
    for (int index = 0; index < count; index++)
        suggestion_offer(suggestion, words[index]);
}
