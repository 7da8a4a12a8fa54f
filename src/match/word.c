#include "match/word.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/platform.h"
#include "base/rate.h"

enum { COUNTERS = 256 };

/* Three syllables can be said aloud, and make 512,000 words. */
static const char *const letters[] = {"bdfghjklmnprstvz", "aeiou"};

void word_draw(char word[WORD_SIZE])
{
    uint32_t draws[WORD_LETTERS];
    if (!platform_random(draws, sizeof draws))
        abort();
    for (int i = 0; i < WORD_LETTERS; i++)
        word[i] = letters[i % 2][draws[i] % strlen(letters[i % 2])];
    word[WORD_LETTERS] = '\0';
}

bool word_read(const char *typed, char word[WORD_SIZE], struct problem *problem)
{
    int count = 0;
    for (; *typed; typed++) {
        int letter = tolower((unsigned char)*typed);
        if (letter == ' ')
            continue;
        if (count == WORD_LETTERS || letter < 'a' || letter > 'z')
            break;
        word[count++] = (char)letter;
    }
    word[count] = '\0';
    return (!*typed && count == WORD_LETTERS) ||
           problem_set(problem, "A match's word is six letters, such as tobuna.");
}

/* The salt is a link's target, since a link appears whole however many games race to make it. */
uint64_t word_digest(const char *word)
{
    char salted[128], *path = file_home_path(HOME_STATE, "word-salt");
    uint64_t fresh;
    if (!platform_random(&fresh, sizeof fresh))
        abort();
    snprintf(salted, sizeof salted, "%016" PRIx64, fresh);
    if (file_make_parents(path, &(struct problem){0}) && symlink(salted, path) != 0 &&
        readlink(path, salted, strlen(salted)) < 0)
        salted[0] = '\0';
    free(path);
    strncat(salted, word, WORD_LETTERS);
    return digest_of(salted, strlen(salted));
}

/* Addresses share counters, so the file cannot grow, and many addresses gain only so much. */
static off_t counter_of(const char *address)
{
    return (off_t)(digest_of(address, strlen(address)) % COUNTERS * sizeof(int64_t));
}

static bool count_try(int file, off_t counter, int64_t now, bool right, struct problem *problem)
{
    static const struct rate rate = {WORD_TRIES, WORD_RETRY_SECONDS};
    int64_t full_at = 0;
    /* A time further ahead than the limit allows is from before the clock was set back. */
    if (pread(file, &full_at, sizeof full_at, counter) != sizeof full_at ||
        full_at > now + rate.burst * rate.interval)
        full_at = 0;
    if (!rate_allows(rate, full_at, now))
        return problem_set(problem, "Too many wrong words. Try again in %d s.", WORD_RETRY_SECONDS);
    if (!right)
        rate_take(rate, &full_at, now);
    /* Written either way, so that a full disk does not give tries that are free. */
    if (pwrite(file, &full_at, sizeof full_at, counter) != sizeof full_at)
        return problem_set(problem, "cannot count tries of a word: %s", strerror(errno));
    return right || problem_set(problem, "No match has that word.");
}

bool word_try(const char *address, int64_t now, bool right, struct problem *problem)
{
    char *path = file_home_path(HOME_STATE, "word-tries");
    int file = file_make_parents(path, problem) ? file_open(path, O_RDWR | O_CREAT, 0600) : -1;
    bool admitted = file >= 0 && platform_enter_file(file)
                        ? count_try(file, counter_of(address), now, right, problem)
                        : problem_set(problem, "cannot open %s: %s", path, strerror(errno));
    if (file >= 0)
        close(file);
    free(path);
    return admitted;
}
