#include "base/config.h"

#include <ini.h>
#include <string.h>

#include "base/util.h"

struct config_parser {
    struct lines lines;
    struct span text;
    config_handler *handler;
    void *context;
    struct problem cause;
    int failed_line;
};

/* The part of `text` before the first of `stops`, or all of it. */
static struct span before(struct span text, const char *stops)
{
    int length = 0;
    while (length < text.length && !strchr(stops, text.start[length]))
        length++;
    return (struct span){text.start, length};
}

static struct span after(struct span text, const char *stops)
{
    int skipped = int_min(before(text, stops).length + 1, text.length);
    return (struct span){text.start + skipped, text.length - skipped};
}

struct span config_heading(struct span line)
{
    line = span_trim(line);
    struct span heading = before(line, "]");
    if (heading.length == line.length || line.start[0] != '[')
        return (struct span){0};
    return span_trim(after(heading, "["));
}

/* What inih would pass over in silence. */
static bool check_line(struct span line, struct problem *cause)
{
    if (before(line, "\v\f").length < line.length)
        return problem_set(cause, "this line holds a control character");
    if (config_heading(line).start && span_trim(before(after(line, "]"), ";#")).length > 0)
        return problem_set(cause, "a [section] must have its line to itself");
    return true;
}

/* Unindented, so that inih takes no line for a continuation; and cut to fit its buffer. */
static char *give_line(char *buffer, int size, void *context)
{
    struct config_parser *parser = context;
    if (parser->failed_line || !lines_next(&parser->lines, &parser->text))
        return NULL;
    struct span line = span_trim(parser->text);
    if (!check_line(line, &parser->cause)) {
        parser->failed_line = parser->lines.number;
        return NULL;
    }
    snprintf(buffer, (size_t)size, "%.*s\n", int_min(line.length, size - 4), line.start);
    return buffer;
}

/* inih's value may be cut short, by its buffer or at a semicolon inside quotes. */
static int take_pair(void *context, const char *section, const char *name, const char *value)
{
    (void)value;
    struct config_parser *parser = context;
    struct span rest = after(parser->text, "=:");
    struct config_line line = {parser->lines.number, section, name, rest,
                               span_trim(before(rest, ";#"))};
    if (!parser->handler(parser->context, &line, &parser->cause))
        parser->failed_line = line.number;
    return !parser->failed_line;
}

bool config_walk(const char *path, struct lines lines, config_handler *handler, void *context,
                 struct problem *problem)
{
    if (memchr(lines.next, '\0', (size_t)(lines.end - lines.next)))
        return problem_at(problem, path, 0, 0, "this is not UTF-8 text; save it as UTF-8");
    struct config_parser parser = {.lines = lines, .handler = handler, .context = context};
    int bad_line = ini_parse_stream(give_line, &parser, take_pair, &parser);
    bad_line = bad_line ? bad_line : parser.failed_line;
    if (bad_line == 0)
        return true;
    return problem_at(problem, path, bad_line, 0, "%s",
                      bad_line == parser.failed_line
                          ? parser.cause.text
                          : "expected 'name = value', a [section], or a comment after ; or #");
}
