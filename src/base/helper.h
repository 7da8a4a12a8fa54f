/* Starts another of the project's programs. */
#pragma once

#include <sys/types.h>

#include "base/problem.h"

/*
 * `arguments` ends with NULL, and begins with the program's name, which is looked for beside this
 * executable and then in pkglibexecdir. `input` and `output` become its stdin and stdout; -1 gives
 * /dev/null, as stderr always is. It is out of reach of the terminal's signals.
 * Open other descriptors with O_CLOEXEC. Returns its process id, or -1.
 */
pid_t helper_start(const char *const *arguments, int input, int output, struct problem *problem);

/* The path that it would start. The caller frees it. */
char *helper_find(const char *name);

/* A place to look for one that is not beside this executable, before pkglibexecdir. */
void helper_look_in(const char *directory);

/* As helper_start, for any other program, which is looked for in PATH. */
pid_t helper_start_command(const char *const *arguments, int input, int output,
                           struct problem *problem);
