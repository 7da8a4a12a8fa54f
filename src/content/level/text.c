/* Tells the lines of a level apart: settings, legend, areas and the rows of its grids. */
#include <string.h>

#include "content/level/parser.h"

static struct span span_after(struct span span, int count)
{
    return span_trim((struct span){span.start + count, span.length - count});
}

static bool is_one_of(char character, const char *set)
{
    return character != '\0' && strchr(set, character) != NULL;
}

static void read_statement(struct level_parser *parser, struct span line)
{
    struct span after_first = span_after(line, 1);
    bool is_legend = after_first.length > 1 && after_first.start[0] == '=';
    if (line.start[0] == '#') {
        struct span attributes = span_after(after_first, is_legend);
        if (parser->strict && is_legend && span_is(span_take_word(&attributes), "wall"))
            parser_reject(parser, line, "cannot be: '#' begins a comment. Use 'wall: TEXTURE'");
        return;
    }
    if (is_legend) {
        parser_read_legend(parser, (struct span){line.start, 1}, span_after(after_first, 1));
        return;
    }
    struct span key = {line.start, 0};
    while (key.length < line.length && !is_one_of(line.start[key.length], ":="))
        key.length++;
    if (key.length == line.length) {
        parser_reject(parser, line, "is not 'setting: value' or 'symbol = meaning'");
        return;
    }
    struct span value = span_after(line, key.length + 1);
    struct span subject = key, word = span_take_word(&subject);
    if (span_is(word, "area"))
        parser_read_area(parser, span_trim(subject), value);
    else if (span_is(word, "channel"))
        parser_read_timer(parser, span_trim(subject), value);
    else
        parser_read_setting(parser, span_trim(key), value);
}

/* Whether it cannot be a row of the grid, and reads as a setting, an area or a legend line. */
static bool is_after_grid(const struct level_parser *parser, struct span line)
{
    const struct text_grid *grid = parser->open_grid;
    const char *colon = memchr(line.start, ':', (size_t)line.length);
    bool has_blank = memchr(line.start, ' ', (size_t)line.length);
    if (!(has_blank && grid == &parser->map) &&
        (grid->height == 0 || line.length == grid->rows[0].length))
        return false;
    struct span key = {line.start, colon ? (int)(colon - line.start) : 0};
    struct span word = span_take_word(&key);
    return parser_is_setting(word) || span_is(word, "area") || span_is(word, "channel") ||
           (line.length > 4 && memcmp(line.start + 1, " = ", 3) == 0);
}

static void read_line(struct level_parser *parser, struct span line)
{
    if (parser->open_grid && is_after_grid(parser, line)) {
        parser_fault(parser, parser_word_place(parser, line),
                     "the grid above needs a line that says 'end' before this");
        parser->open_grid = NULL;
    }
    if (!parser->open_grid)
        read_statement(parser, line);
    else if (span_is(line, "end"))
        parser->open_grid = NULL;
    else
        parser_read_row(parser, parser->open_grid, line);
}

bool parser_read_text(struct level_parser *parser)
{
    parser_default_legend(parser);
    parser_default_settings(parser);
    struct lines lines = lines_start(parser->source.bytes, parser->source.size);
    for (struct span line; lines_next(&lines, &line);) {
        parser->line_number = lines.number;
        parser->line_start = line.start;
        line = span_trim(line);
        if (line.length > 0 && line.start[0] != ';')
            read_line(parser, line);
        if (parser->report->count > REPORT_FAULT_LIMIT)
            return false;
    }
    if (parser->map.too_large || parser->floors.too_large || parser->ceilings.too_large)
        return false;
    parser_square_grid(parser, &parser->map);
    parser_square_grid(parser, &parser->floors);
    parser_square_grid(parser, &parser->ceilings);
    parser->level->width = parser->map.width;
    parser->level->height = parser->map.height;
    return parser->level->height > 0 ||
           parser_fault(parser, parser->map.place,
                        "there is no map: write 'map:' and then its rows");
}
