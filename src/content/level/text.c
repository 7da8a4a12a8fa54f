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
    bool bad_rows;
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

static void read_kit(struct level_parser *parser, struct span rest)
{
    for (struct span item = take_item(&rest); item.length > 0; item = take_item(&rest)) {
        int weapon = span_find(item, weapon_names, WEAPON_COUNT);
        if (weapon < 0)
            parser_reject(
                parser, item,
                "is not a weapon: shotgun, machine-gun, sniper, assault-rifle or flamethrower");
        else
            parser->level->kit |= (uint16_t)(1 << weapon);
    }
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
        read_kit(parser, value);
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

static void read_setting(struct line_state *state, struct span key, struct span value)
{
    struct level_parser *parser = state->parser;
    int field = span_find(key, style_field_names, STYLE_COUNT);
    int setting = field >= 0 ? COUNT(setting_names) + field
                             : span_find(key, setting_names, COUNT(setting_names));
    if (setting < 0) {
        parser_reject(
            parser, key,
            "is not one of name, story, par, depth, kit, sky, wall, door, floor, ceiling, "
            "step, light, area, channel, map, floors and ceilings");
        return;
    }
    if (parser->strict && state->setting_lines[setting])
        parser_fault(parser, parser_word_place(parser, key), "this was already set on line %d",
                     state->setting_lines[setting]);
    state->setting_lines[setting] = parser->line_number;
    apply_setting(state, setting, key, value);
}

/* "X,Y" or "X,Y to X,Y", with the corners in either order. */
static void read_corners(struct level_parser *parser, struct span rest, struct tile_box *box)
{
    int x = attribute_number(parser, take_item(&rest), 0, LEVEL_SIDE_LIMIT - 1);
    int y = attribute_number(parser, take_item(&rest), 0, LEVEL_SIDE_LIMIT - 1);
    int far_x = x;
    int far_y = y;
    struct span after_to = rest;
    if (span_is(take_item(&after_to), "to")) {
        rest = after_to;
        far_x = attribute_number(parser, take_item(&rest), 0, LEVEL_SIDE_LIMIT - 1);
        far_y = attribute_number(parser, take_item(&rest), 0, LEVEL_SIDE_LIMIT - 1);
    }
    if (rest.length > 0)
        parser_reject(parser, rest, "does not belong here: write 'area X,Y to X,Y: ...'");
    box->left = (uint8_t)int_min(x, far_x);
    box->right = (uint8_t)int_max(x, far_x);
    box->top = (uint8_t)int_min(y, far_y);
    box->bottom = (uint8_t)int_max(y, far_y);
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
    read_corners(parser, corners, &area->zone.box);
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
        read_area(parser, span_trim(subject), value);
    else if (span_is(word, "channel"))
        parser_read_timer(parser, span_trim(subject), value);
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
        if (!state.grid)
            read_statement(&state, line);
        else if (span_is(line, "end"))
            state.grid = NULL;
        else if (!parser_read_row(parser, state.grid, line))
            state.bad_rows = true;
    }
    if (state.bad_rows)
        return false;
    parser->level->width = parser->map.width;
    parser->level->height = parser->map.height;
    return parser->level->height > 0 ||
           parser_fault(parser, parser->map.place,
                        "there is no map: write 'map:' and then its rows");
}
