#include "support/failure.h"

#include <stdio.h>
#include <stdlib.h>

#include "support/test.h"

void harness_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    fail();
    abort();
}
