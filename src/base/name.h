/* A player's name: UTF-8 text that is safe to show anywhere, whatever the locale. */
#pragma once

#include <stdint.h>

#include "base/problem.h"

enum { NAME_COLUMNS = 16, NAME_SIZE = 65 };

/* Refuses an empty or overlong name, bad UTF-8, and control and direction characters. */
bool name_check(const char *name, struct problem *problem);
