#include "base/meter.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

struct meter meter_start(void)
{
    return (struct meter){.due = clock_now() + 2 * METER_INTERVAL};
}

/* A job in the background must not write over the shell's line. */
static bool has_terminal(void)
{
    return tcgetpgrp(STDERR_FILENO) == getpgrp();
}

void meter_show(struct meter *meter, const char *format, ...)
{
    if (clock_now() < meter->due)
        return;
    meter->due = clock_now() + METER_INTERVAL;
    if (!has_terminal())
        return;
    char text[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    meter->width = fprintf(stderr, "\r%-*s", meter->width, text) - 1;
}

void meter_end(struct meter *meter)
{
    if (meter->width > 0 && has_terminal())
        fprintf(stderr, "\r%*s\r", meter->width, "");
    meter->width = 0;
}
