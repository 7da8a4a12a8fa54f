/* Text as JSON. */
#pragma once

#include <stdio.h>

/* Writes valid UTF-8 as a string, with its quotes. */
void json_put_string(FILE *out, const char *text);
