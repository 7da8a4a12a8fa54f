/* The code that stands for a guest who has no key, such as 7K2M-X9QD. */
#pragma once

#include <stdbool.h>

enum { GUEST_CODE_SIZE = sizeof "XXXX-XXXX" };

/* False, with errno, if the system has no randomness to give. */
bool code_draw(char code[GUEST_CODE_SIZE]);

/* Forgives letter case, spaces, a missing hyphen, and O, I and L for 0 and 1. */
bool code_read(const char *typed, char code[GUEST_CODE_SIZE]);

/* Whether some guest's folder has that name. */
bool code_is_known(const char *code);

/*
 * Puts stars over each code in `text`, as when a guest has typed theirs for a name. One that has no
 * folder yet is recognised only if it is spelt as the game shows it.
 */
void code_hide(char *text);
