/* Makes one of two guests' folders' records, for a guest who brings earlier runs to their key. */
#pragma once

#include "base/problem.h"

/* `to` gets the best of the two, and `from` is left with none. On failure neither is changed. */
bool records_join(const char *from, const char *to, struct problem *problem);
