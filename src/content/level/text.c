/* Reads the lines of a level: settings, legend, areas and the rows of the map. */
#include <string.h>

#include "base/util.h"
#include "content/level/attribute.h"

enum { PAR_LIMIT = 36000, DEFAULT_PAR = 120, DEFAULT_DEPTH = 24, LEAST_DEPTH = 2 };

/* Each is a symbol, a blank, and what a legend line would say of it. */
// clang-format off
static const char *const built_in_legend[] = {
    ". floor", "# wall", "| door", "- door", "? secret", "X exit", "% bars",
    "R door, lock red", "B door, lock blue", "Y door, lock yellow",
    "r red-key", "b blue-key", "y yellow-key",
    "@ player", "^ player, facing north", "> player, facing east", "v player, facing south",
    "< player, facing west",
    "g guard", "G guard, ambush", "s soldier", "S soldier, ambush", "d hound", "D hound, ambush",
    "h heavy", "H heavy, ambush", "m marksman", "M marksman, ambush", "W warden, ambush",
    "a scavenger", "n nest", "o barrel",
    "c coin", "$ treasure", "+ health", "e shells", "u bullets", "i rounds", "! grenades",
    "3 shotgun", "4 machine-gun", "5 sniper", "6 assault-rifle", "7 flamethrower",
    "j fuel", "] vest", "Q fury", "O shield",
    "I column", "T table", "C crate", "U bunk", "P plant", "F brazier", "A armour", "K console",
    "V vat", "L stalagmite", "* lamp", "& chandelier", "x bones", "f fungus",
};
// clang-format on

/* The fields of a style follow these. */
enum level_setting {
    SETTING_NAME,
    SETTING_STORY,
    SETTING_PAR,
    SETTING_DEPTH,
    SETTING_KIT,
    SETTING_SKY,
    SETTING_MAP,
    SETTING_FLOORS,
    SETTING_CEILINGS
};
static const char *const setting_names[] = {"name", "story", "par",    "depth",   "kit",
                                            "sky",  "map",   "floors", "ceilings"};

struct line_state {
    struct level_parser *parser;
    struct text_grid *grid; /* whose rows are being read, or NULL */
    int setting_lines[COUNT(setting_names) + STYLE_COUNT];
};

static struct span span_after(struct span span, int count)
{
    return span_trim((struct span){span.start + count, span.length - count});
}

static bool is_one_of(char character, const char *set)
{
    return character != '\0' && strchr(set, character) != NULL;
}

static void read_sky(struct level_parser *parser, struct span name)
{
    if (!attribute_is_name(parser, name))
        return;
    if (span_is((struct span){name.start, int_min(name.length, 3)}, "sky"))
        parser->sky = name;
    else
        parser_reject(parser, name, "is not a sky: their names begin with 'sky'");
    parser->sky_place = parser_word_place(parser, name);
}

static void begin_grid(struct line_state *state, struct text_grid *grid, struct span key,
                       struct span value)
{
    state->grid = grid;
    grid->place = parser_word_place(state->parser, key);
    if (value.length > 0)
        parser_reject(state->parser, value, "belongs on the next line");
}

static void apply_setting(struct line_state *state, int setting, struct span key, struct span value)
{
    struct level_parser *parser = state->parser;
    struct level *level = parser->level;
    switch (setting) {
    case SETTING_NAME:
        parser_copy_text(parser, value, level->name, sizeof level->name);
        break;
    case SETTING_STORY:
        parser_copy_text(parser, value, level->story, sizeof level->story);
        break;
    case SETTING_PAR:
        level->par_seconds = attribute_number(parser, value, 1, PAR_LIMIT);
        break;
    case SETTING_DEPTH:
        level->depth = attribute_number(parser, value, LEAST_DEPTH, LEVEL_SIDE_LIMIT);
        break;
    case SETTING_KIT:
        parser_read_kit(parser, value);
        break;
    case SETTING_SKY:
        read_sky(parser, value);
        break;
    case SETTING_MAP:
        begin_grid(state, &parser->map, key, value);
        break;
    case SETTING_FLOORS:
        begin_grid(state, &parser->floors, key, value);
        break;
    case SETTING_CEILINGS:
        begin_grid(state, &parser->ceilings, key, value);
        break;
    default:
        parser_read_style(parser, (enum style_field)(setting - COUNT(setting_names)), value,
                          &parser->style);
    }
}

/* -1 if there is none of that name. */
static int find_setting(struct span key)
{
    int field = span_find(key, style_field_names, STYLE_COUNT);
    return field >= 0 ? COUNT(setting_names) + field
                      : span_find(key, setting_names, COUNT(setting_names));
}

static bool is_grid(int setting)
{
    return setting >= SETTING_MAP && setting <= SETTING_CEILINGS;
}

/* Gives the grid that was meant, if any: each of its rows would be a fault too. Otherwise -1. */
static int refuse_setting(struct level_parser *parser, struct span key, struct span value)
{
    static const char *const others[] = {"area", "channel"};
    struct suggestion suggestion = {.typed = span_take_word(&key)};
    suggestion_offer_all(&suggestion, others, COUNT(others));
    if (value.length > 0)
        suggestion_offer_all(&suggestion, style_field_names, STYLE_COUNT);
    suggestion_offer_all(&suggestion, setting_names, COUNT(setting_names));
    int meant = find_setting(span_of(suggestion.word));
    if (span_is(suggestion.typed, suggestion.word))
        parser_reject(parser, key, "does not belong before the colon");
    else
        parser_suggest(parser, &suggestion,
                       "is not a setting: name, story, par, depth, kit, sky, wall, door, floor, "
                       "ceiling, step, light, area, channel, map, floors or ceilings");
    return is_grid(meant) && value.length == 0 ? meant : -1;
}

static void read_setting(struct line_state *state, struct span key, struct span value)
{
    struct level_parser *parser = state->parser;
    int setting = find_setting(key);
    if (setting < 0 && (setting = refuse_setting(parser, key, value)) < 0)
        return;
    if (parser->strict && state->setting_lines[setting])
        parser_fault(parser, parser_word_place(parser, key), "this was already set on line %d",
                     state->setting_lines[setting]);
    state->setting_lines[setting] = parser->line_number;
    apply_setting(state, setting, key, value);
}

static void read_legend(struct level_parser *parser, struct span character, struct span attributes)
{
    unsigned char code = (unsigned char)character.start[0];
    if (code <= ' ' || code > '~') {
        parser_reject(parser, character, "cannot be a symbol: use a printable ASCII character");
        return;
    }
    struct legend_entry *symbol = &parser->symbols[code];
    if (parser->strict && symbol->line > 0)
        parser_fault(parser, parser_word_place(parser, character),
                     "'%c' was already defined on line %d", code, symbol->line);
    *symbol = (struct legend_entry){.line = parser->line_number};
    parser_read_symbol(parser, attributes, symbol);
}

static void read_statement(struct line_state *state, struct span line)
{
    struct level_parser *parser = state->parser;
    struct span after_first = span_after(line, 1);
    bool is_legend = after_first.length > 1 && after_first.start[0] == '=';
    if (line.start[0] == '#') {
        struct span attributes = span_after(after_first, is_legend);
        if (parser->strict && is_legend && span_is(span_take_word(&attributes), "wall"))
            parser_reject(parser, line, "cannot be: '#' begins a comment. Use 'wall: TEXTURE'");
        return;
    }
    if (is_legend) {
        read_legend(parser, (struct span){line.start, 1}, span_after(after_first, 1));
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
        read_setting(state, span_trim(key), value);
}

/* Whether it cannot be a row of the grid, and reads as a setting, an area or a legend line. */
static bool is_after_grid(const struct line_state *state, struct span line)
{
    const struct text_grid *grid = state->grid;
    const char *colon = memchr(line.start, ':', (size_t)line.length);
    bool has_blank = memchr(line.start, ' ', (size_t)line.length);
    if (!(has_blank && grid == &state->parser->map) &&
        (grid->height == 0 || line.length == grid->rows[0].length))
        return false;
    struct span key = {line.start, colon ? (int)(colon - line.start) : 0};
    struct span word = span_take_word(&key);
    return find_setting(word) >= 0 || span_is(word, "area") || span_is(word, "channel") ||
           (line.length > 4 && memcmp(line.start + 1, " = ", 3) == 0);
}

static void read_line(struct line_state *state, struct span line)
{
    if (state->grid && is_after_grid(state, line)) {
        parser_fault(state->parser, parser_word_place(state->parser, line),
                     "the grid above needs a line that says 'end' before this");
        state->grid = NULL;
    }
    if (!state->grid)
        read_statement(state, line);
    else if (span_is(line, "end"))
        state->grid = NULL;
    else
        parser_read_row(state->parser, state->grid, line);
}

static void set_defaults(struct level_parser *parser)
{
    parser->line_number = -1;
    for (int i = 0; i < COUNT(built_in_legend); i++) {
        struct span entry = span_of(built_in_legend[i]);
        parser->line_start = entry.start;
        read_legend(parser, entry, span_after(entry, 1));
    }
    strcpy(parser->level->name, "Untitled");
    parser->level->par_seconds = DEFAULT_PAR;
    parser->level->depth = DEFAULT_DEPTH;
}

bool parser_read_text(struct level_parser *parser)
{
    set_defaults(parser);
    struct line_state state = {.parser = parser};
    struct lines lines = lines_start(parser->source.bytes, parser->source.size);
    for (struct span line; lines_next(&lines, &line);) {
        parser->line_number = lines.number;
        parser->line_start = line.start;
        line = span_trim(line);
        if (line.length > 0 && line.start[0] != ';')
            read_line(&state, line);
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
