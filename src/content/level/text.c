/* Reads the lines of a level: settings, legend, areas and the rows of the map. */
#include "content/level/parser.h"

#include <stdio.h>
#include <string.h>

#include "base/util.h"

enum { PAR_LIMIT = 36000, DEFAULT_PAR = 120, DEFAULT_DEPTH = 24, LEAST_DEPTH = 2 };

/* Each is a symbol, a blank, and what a legend line would say of it. */
// clang-format off
static const char *const built_in_legend[] = {
    ". floor", "# wall", "| door", "- door", "? secret", "X exit",
    "R door, lock red", "B door, lock blue", "Y door, lock yellow",
    "r red-key", "b blue-key", "y yellow-key",
    "@ player", "^ player, facing north", "> player, facing east", "v player, facing south",
    "< player, facing west",
    "g guard", "G guard, ambush", "s soldier", "S soldier, ambush", "d hound", "D hound, ambush",
    "h heavy", "H heavy, ambush", "m marksman", "M marksman, ambush", "W warden, ambush",
    "a scavenger", "n nest", "o barrel",
    "c coin", "$ treasure", "+ health", "e shells", "u bullets", "i rounds", "! grenades",
    "3 shotgun", "4 machine-gun", "5 sniper", "6 assault-rifle",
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
    SETTING_MAP
};
static const char *const setting_names[] = {"name", "story", "par", "depth", "kit", "map"};

struct line_state {
    struct level_parser *parser;
    bool in_map, too_large, bad_rows;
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

/* Takes a word that commas end as well as blanks. */
static struct span take_item(struct span *rest)
{
    while (rest->length > 0 && is_one_of(rest->start[0], ", \t"))
        *rest = span_after(*rest, 1);
    struct span item = {rest->start, 0};
    while (item.length < rest->length && !is_one_of(rest->start[item.length], ", \t"))
        item.length++;
    *rest = span_after(*rest, item.length);
    return item;
}

static int read_number(struct level_parser *parser, struct span word, int low, int high)
{
    long long number = 0;
    if (span_to_integer(word, low, high, &number))
        return (int)number;
    char complaint[64];
    snprintf(complaint, sizeof complaint, "is not a whole number from %d to %d", low, high);
    parser_reject(parser, word, complaint);
    return low;
}

static void read_kit(struct level_parser *parser, struct span rest)
{
    for (struct span item = take_item(&rest); item.length > 0; item = take_item(&rest)) {
        int weapon = span_find(item, weapon_names, WEAPON_COUNT);
        if (weapon < 0)
            parser_reject(parser, item,
                          "is not a weapon: shotgun, machine-gun, sniper or assault-rifle");
        else
            parser->level->kit |= (uint16_t)(1 << weapon);
    }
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
        level->par_seconds = read_number(parser, value, 1, PAR_LIMIT);
        break;
    case SETTING_DEPTH:
        level->depth = read_number(parser, value, LEAST_DEPTH, LEVEL_SIDE_LIMIT);
        break;
    case SETTING_KIT:
        read_kit(parser, value);
        break;
    case SETTING_MAP:
        state->in_map = true;
        parser->map_place = parser_word_place(parser, key);
        if (value.length > 0)
            parser_reject(parser, value, "belongs on the next line");
        break;
    default:
        parser_read_style(parser, (enum style_field)(setting - COUNT(setting_names)), value,
                          &parser->style);
    }
}

static void read_setting(struct line_state *state, struct span key, struct span value)
{
    struct level_parser *parser = state->parser;
    int field = span_find(key, style_field_names, STYLE_COUNT);
    int setting = field >= 0 ? COUNT(setting_names) + field
                             : span_find(key, setting_names, COUNT(setting_names));
    if (setting < 0) {
        parser_reject(parser, key,
                      "is not one of name, story, par, depth, kit, wall, door, floor, ceiling, "
                      "light, area and map");
        return;
    }
    if (parser->strict && state->setting_lines[setting])
        parser_fault(parser, parser_word_place(parser, key), "this was already set on line %d",
                     state->setting_lines[setting]);
    state->setting_lines[setting] = parser->line_number;
    apply_setting(state, setting, key, value);
}

/* "X,Y" or "X,Y to X,Y", with the corners in either order. */
static void read_corners(struct level_parser *parser, struct span rest, struct zone *zone)
{
    int x = read_number(parser, take_item(&rest), 0, LEVEL_SIDE_LIMIT - 1);
    int y = read_number(parser, take_item(&rest), 0, LEVEL_SIDE_LIMIT - 1);
    int far_x = x;
    int far_y = y;
    struct span after_to = rest;
    if (span_is(take_item(&after_to), "to")) {
        rest = after_to;
        far_x = read_number(parser, take_item(&rest), 0, LEVEL_SIDE_LIMIT - 1);
        far_y = read_number(parser, take_item(&rest), 0, LEVEL_SIDE_LIMIT - 1);
    }
    if (rest.length > 0)
        parser_reject(parser, rest, "does not belong here: write 'area X,Y to X,Y: ...'");
    zone->left = (uint8_t)int_min(x, far_x);
    zone->right = (uint8_t)int_max(x, far_x);
    zone->top = (uint8_t)int_min(y, far_y);
    zone->bottom = (uint8_t)int_max(y, far_y);
}

static void read_area(struct level_parser *parser, struct span corners, struct span attributes)
{
    struct text_place place = parser_word_place(parser, corners);
    if (parser->area_count == PARSER_AREA_LIMIT) {
        parser_fault(parser, place, "a level can have at most %d areas", PARSER_AREA_LIMIT);
        return;
    }
    struct level_area *area = &parser->areas[parser->area_count++];
    area->place = place;
    read_corners(parser, corners, &area->zone);
    parser_read_area(parser, attributes, area);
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

static bool read_row(struct line_state *state, struct span line)
{
    struct level_parser *parser = state->parser;
    struct level *level = parser->level;
    struct text_place place = parser_word_place(parser, line);
    if (state->too_large)
        return false;
    state->too_large = level->height == LEVEL_SIDE_LIMIT || line.length > LEVEL_SIDE_LIMIT;
    if (state->too_large)
        return parser_fault(parser, place, "a map can have at most %d rows of %d tiles",
                            LEVEL_SIDE_LIMIT, LEVEL_SIDE_LIMIT);
    for (int x = 0; x < line.length; x++)
        if ((unsigned char)line.start[x] > '~' || line.start[x] <= ' ')
            return parser_fault(parser, (struct text_place){place.line, place.column + x},
                                "a tile is one visible ASCII character, such as '.' for a floor; "
                                "to write settings below the map, close it with 'end'");
    if (level->height == 0)
        level->width = line.length;
    parser->rows[level->height++] = (struct map_row){place, line.start};
    return line.length == level->width ||
           parser_fault(parser, place, "this row has %d tiles, but the first has %d", line.length,
                        level->width);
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
    struct span corners = key;
    if (span_is(span_take_word(&corners), "area"))
        read_area(parser, span_trim(corners), value);
    else
        read_setting(state, span_trim(key), value);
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
        if (line.length == 0 || line.start[0] == ';')
            continue;
        if (!state.in_map)
            read_statement(&state, line);
        else if (span_is(line, "end"))
            state.in_map = false;
        else if (!read_row(&state, line))
            state.bad_rows = true;
    }
    if (state.bad_rows)
        return false;
    return parser->level->height > 0 ||
           parser_fault(parser, parser->map_place,
                        "there is no map: write 'map:' and then its rows");
}
