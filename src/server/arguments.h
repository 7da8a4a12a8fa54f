/* The server's command line. */
#pragma once

#include <stdio.h>

#include "base/address.h"
#include "base/problem.h"

struct server_arguments {
    bool help, version;
    union endpoint listen;
    const char *allow;         /* NULL admits everyone */
    char *const *game_options; /* they end with NULL */
};

bool arguments_parse(int count, char **words, struct server_arguments *arguments,
                     struct problem *problem);

void arguments_print_help(FILE *out);
