#include "base/problem.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/name.h"
#include "base/utf8.h"

static problem_filter *filter;

void problem_set_filter(problem_filter *function)
{
    filter = function;
}

/*
 * A message often quotes a user's file, whose bytes must not reach a terminal as commands. A
 * character that cannot be seen, such as a no-break space, may be the very fault, so it is spelled.
 */
static void store_printable(struct problem *problem, const char *raw)
{
    size_t length = 0;
    for (uint32_t before = ' ', code; *raw && length + sizeof "<U+10FFFF>" < sizeof problem->text;
         before = code) {
        code = utf8_next(&raw);
        bool printable = code != UTF8_INVALID && utf8_code_width(code) >= 0;
        if (printable && name_hides(code, before))
            length += (size_t)snprintf(problem->text + length, sizeof problem->text - length,
                                       "<U+%04X>", code);
        else
            length += utf8_put(printable ? code : '?', problem->text + length);
    }
    problem->text[length] = '\0';
}

__attribute__((format(printf, 3, 0))) static void store(struct problem *problem, const char *prefix,
                                                        const char *format, va_list arguments)
{
    int cause = errno;
    char raw[2 * sizeof problem->text];
    size_t length = (size_t)snprintf(raw, sizeof problem->text, "%.400s", prefix);
    vsnprintf(raw + length, sizeof raw - length, format, arguments);
    store_printable(problem, raw);
    if (filter)
        filter(problem, *prefix);
    errno = cause;
}

bool problem_set(struct problem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    store(problem, "", format, arguments);
    va_end(arguments);
    return false;
}

bool problem_at(struct problem *problem, const char *file, int line, int column, const char *format,
                ...)
{
    char prefix[400];
    if (line == 0)
        snprintf(prefix, sizeof prefix, "%.300s: ", file);
    else if (column == 0)
        snprintf(prefix, sizeof prefix, "%.300s:%d: ", file, line);
    else
        snprintf(prefix, sizeof prefix, "%.300s:%d:%d: ", file, line, column);

    va_list arguments;
    va_start(arguments, format);
    store(problem, prefix, format, arguments);
    va_end(arguments);
    return false;
}
