/* A player's name: UTF-8 text that is safe to show anywhere, whatever the locale. */
#pragma once

#include <stdint.h>

#include "base/problem.h"

enum { NAME_COLUMNS = 16, NAME_SIZE = 65 };

/*
 * For a name that is in a file already, where it may have been put under looser rules. Refuses an
 * empty or overlong name, bad UTF-8, and control and direction characters.
 */
bool name_check_stored(const char *name, struct problem *problem);

/* Whether `code`, where it follows `before`, cannot be seen or looks like a space. */
bool name_hides(uint32_t code, uint32_t before);

/* For a new name. It must also hide no character, and not end in anything like "(bot)". */
bool name_check(const char *name, struct problem *problem);
