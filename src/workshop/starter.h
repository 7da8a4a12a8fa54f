/* The level that a new file begins as. */
#pragma once

#include "base/problem.h"

/* Writes it at `path` if nothing is there. Fails unless `path` is then a file that can be read. */
bool starter_ensure(const char *path, struct problem *problem);
