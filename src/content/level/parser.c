#include "content/level/parser.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "base/util.h"

enum { QUOTED_BYTES = 40 };

const char *const style_field_names[STYLE_COUNT] = {"wall",    "door", "floor",
                                                    "ceiling", "step", "light"};

bool parser_fault(struct level_parser *parser, struct text_place place, const char *format, ...)
{
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    level_report_add(parser->report, place, cause);
    return false;
}

bool parser_reject(struct level_parser *parser, struct span word, const char *complaint)
{
    char quoted[QUOTED_BYTES + 1];
    span_quote(word, quoted, sizeof quoted);
    return parser_fault(parser, parser_word_place(parser, word), "'%s' %s", quoted, complaint);
}

bool parser_suggest(struct level_parser *parser, const struct suggestion *suggestion,
                    const char *complaint)
{
    char words[256];
    int kept = (int)strcspn(complaint, suggestion->question[0] ? ":" : "");
    snprintf(words, sizeof words, "%.*s%s", kept, complaint, suggestion->question);
    return parser_reject(parser, suggestion->typed, words);
}

struct text_place parser_word_place(const struct level_parser *parser, struct span word)
{
    return (struct text_place){parser->line_number, (int)(word.start - parser->line_start) + 1};
}

struct text_place parser_tile_place(const struct level_parser *parser, int x, int y)
{
    struct text_place row = parser->map.rows[y].place;
    return (struct text_place){row.line, row.column + x};
}

void parser_name_surface(struct level_parser *parser, int index, struct span name,
                         struct text_place place)
{
    char *copy = memset(parser->level->surfaces[index], 0, LEVEL_NAME_SIZE);
    for (int i = 0; i < int_min(name.length, LEVEL_NAME_SIZE - 1); i++)
        copy[i] = letter_lower(name.start[i]);
    parser->surface_places[index] = place;
}

uint8_t parser_surface(struct level_parser *parser, struct span name, struct text_place place)
{
    struct level *level = parser->level;
    for (int i = 0; i < level->surface_count; i++)
        if (span_is(name, level->surfaces[i]))
            return (uint8_t)i;
    if (level->surface_count == LEVEL_SURFACE_LIMIT) {
        parser_fault(parser, place, "a level can use at most %d textures", LEVEL_SURFACE_LIMIT);
        return 0;
    }
    parser_name_surface(parser, level->surface_count, name, place);
    return (uint8_t)level->surface_count++;
}

void parser_copy_text(struct level_parser *parser, struct span text, char *out, int size)
{
    if (text.length >= size) {
        parser_fault(parser, parser_word_place(parser, text),
                     "this text has %d bytes; the limit is %d", text.length, size - 1);
        return;
    }
    for (int i = 0; i < text.length; i++)
        out[i] = (char)(text.start[i] == '\t' ? ' ' : text.start[i]);
    out[text.length] = '\0';
    for (const char *next = out; next < out + text.length;) {
        struct span rest = {text.start + (next - out), 0};
        uint32_t code = utf8_next(&next);
        if (code == 0 || code == UTF8_INVALID || utf8_code_width(code) < 0) {
            parser_fault(parser, parser_word_place(parser, rest),
                         "this character is not printable UTF-8");
            return;
        }
    }
}
