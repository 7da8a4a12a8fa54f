/* The word of a private match. */
#pragma once

#include <stdint.h>

#include "base/problem.h"

enum { WORD_LETTERS = 6, WORD_SIZE = WORD_LETTERS + 1, WORD_TRIES = 5, WORD_RETRY_SECONDS = 30 };

void word_draw(char word[WORD_SIZE]);

/* Forgives letter case and blanks. */
bool word_read(const char *typed, char word[WORD_SIZE], struct problem *problem);

/*
 * Whether a try from `address`, at Unix time `now`, lets its player in. Wrong ones are counted
 * across the account's games, and past the limit a right one is refused just the same.
 */
bool word_try(const char *address, int64_t now, bool right, struct problem *problem);

/* For the name of a socket, which every local user can list. Only this account can work it out. */
uint64_t word_digest(const char *word);
