#include "base/config.h"

#include <ini.h>
#include <string.h>

#include "base/util.h"

struct walk {
    struct lines lines;
    struct span text;
    config_handler *handler;
    void *context;
    struct problem cause;
    int failed_line;
};

/* Unindented, so that inih takes no line for a continuation; and cut to fit its buffer. */
static char *give_line(char *buffer, int size, void *context)
{
    struct walk *walk = context;
    if (walk->failed_line || !lines_next(&walk->lines, &walk->text))
        return NULL;
    struct span line = span_trim(walk->text);
    snprintf(buffer, (size_t)size, "%.*s\n", int_min(line.length, size - 4), line.start);
    return buffer;
}

static int take_pair(void *context, const char *section, const char *name, const char *value)
{
    struct walk *walk = context;
    struct config_line line = {walk->lines.number, walk->text, section, name, value};
    if (!walk->handler(walk->context, &line, &walk->cause))
        walk->failed_line = line.number;
    return !walk->failed_line;
}

bool config_walk(const char *path, struct lines lines, config_handler *handler, void *context,
                 struct problem *problem)
{
    if (memchr(lines.next, '\0', (size_t)(lines.end - lines.next)))
        return problem_at(problem, path, 0, 0, "this is not UTF-8 text; save it as UTF-8");
    struct walk walk = {.lines = lines, .handler = handler, .context = context};
    int bad_line = ini_parse_stream(give_line, &walk, take_pair, &walk);
    if (bad_line == 0)
        return true;
    return problem_at(problem, path, bad_line, 0, "%s",
                      bad_line == walk.failed_line
                          ? walk.cause.text
                          : "expected 'name = value', a [section], or a comment after ; or #");
}
