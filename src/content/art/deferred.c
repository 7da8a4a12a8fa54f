/* Notes where each built-in picture is, and reads it when it is first wanted. */
#include <string.h>

#include "content/art/reader.h"

static struct span first_word(struct art_reader *reader)
{
    reader->rest = reader->line;
    return art_next_word(reader);
}

static bool starts_picture(struct span word)
{
    return span_is(word, "picture") || span_is(word, "copy");
}

/* Rows are nearly all of the text, and lines_next looks at every byte. */
static bool next_statement(struct art_reader *reader)
{
    struct lines *lines = &reader->lines;
    for (const char *end; *lines->next == '|' && (end = strchr(lines->next, '\n')); lines->number++)
        lines->next = end + 1;
    return lines_next(lines, &reader->line);
}

/* Pictures share a copy of the reader until the legend changes. */
static bool defer_picture(struct art_reader *reader, const struct art_reader **kept)
{
    char name[ART_NAME_LIMIT + 1];
    if (!art_read_new_name(reader, name))
        return false;
    if (!*kept || memcmp((*kept)->legend, reader->legend, sizeof reader->legend) != 0)
        *kept = memcpy(art_allocate(reader->art, sizeof *reader), reader, sizeof *reader);
    art_defer(reader->art, (struct deferred_picture){reader->line.start, *kept}, name);
    return true;
}

bool art_index(struct art *art, struct source source, struct problem *problem)
{
    struct art_reader reader = art_reader_start(art, source, problem);
    const struct art_reader *kept = NULL;
    reader.built_in = true;
    while (next_statement(&reader)) {
        struct span word = first_word(&reader);
        if (starts_picture(word) ? !defer_picture(&reader, &kept)
                                 : art_word_is_color(word) && !art_read_statement(&reader))
            return false;
    }
    return true;
}

/* The one fault that can come is a copy of what a user's file left out; it is then missing too. */
void art_read_deferred(struct deferred_picture deferred)
{
    struct problem ignored;
    struct art_reader reader = *deferred.reader;
    reader.problem = &ignored;
    reader.lines.next = deferred.statement;
    bool more = lines_next(&reader.lines, &reader.line);
    while (more && art_read_statement(&reader))
        more = lines_next(&reader.lines, &reader.line) && !starts_picture(first_word(&reader));
}
