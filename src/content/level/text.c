/* Reads the lines of a level: settings, legend, areas and the rows of the map. */
#include "content/level/draft.h"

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

/* The traits follow these. */
enum setting { SETTING_NAME, SETTING_STORY, SETTING_PAR, SETTING_DEPTH, SETTING_KIT, SETTING_MAP };
static const char *const setting_names[] = {"name", "story", "par", "depth", "kit", "map"};

struct reader {
    struct draft *draft;
    bool in_map, too_large, bad_rows;
    int setting_lines[COUNT(setting_names) + TRAIT_COUNT];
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

static int read_number(struct draft *draft, struct span word, int low, int high)
{
    long long number = 0;
    if (span_to_integer(word, low, high, &number))
        return (int)number;
    char complaint[64];
    snprintf(complaint, sizeof complaint, "is not a whole number from %d to %d", low, high);
    draft_reject(draft, word, complaint);
    return low;
}

static void read_kit(struct draft *draft, struct span rest)
{
    for (struct span item = take_item(&rest); item.length > 0; item = take_item(&rest)) {
        int weapon = span_find(item, weapon_names, WEAPON_COUNT);
        if (weapon < 0)
            draft_reject(draft, item,
                         "is not a weapon: shotgun, machine-gun, sniper or assault-rifle");
        else
            draft->level->kit |= (uint16_t)(1 << weapon);
    }
}

static void apply_setting(struct reader *reader, int setting, struct span key, struct span value)
{
    struct draft *draft = reader->draft;
    struct level *level = draft->level;
    switch (setting) {
    case SETTING_NAME:
        draft_copy_text(draft, value, level->name, sizeof level->name);
        break;
    case SETTING_STORY:
        draft_copy_text(draft, value, level->story, sizeof level->story);
        break;
    case SETTING_PAR:
        level->par_seconds = read_number(draft, value, 1, PAR_LIMIT);
        break;
    case SETTING_DEPTH:
        level->depth = read_number(draft, value, LEAST_DEPTH, LEVEL_SIDE_LIMIT);
        break;
    case SETTING_KIT:
        read_kit(draft, value);
        break;
    case SETTING_MAP:
        reader->in_map = true;
        draft->map_place = draft_word_place(draft, key);
        if (value.length > 0)
            draft_reject(draft, value, "belongs on the next line");
        break;
    default:
        draft_read_trait(draft, (enum trait)(setting - COUNT(setting_names)), value, &draft->style);
    }
}

static void read_setting(struct reader *reader, struct span key, struct span value)
{
    struct draft *draft = reader->draft;
    int trait = span_find(key, trait_names, TRAIT_COUNT);
    int setting = trait >= 0 ? COUNT(setting_names) + trait
                             : span_find(key, setting_names, COUNT(setting_names));
    if (setting < 0) {
        draft_reject(draft, key,
                     "is not one of name, story, par, depth, kit, wall, door, floor, ceiling, "
                     "light, area and map");
        return;
    }
    if (draft->strict && reader->setting_lines[setting])
        draft_fault(draft, draft_word_place(draft, key), "this was already set on line %d",
                    reader->setting_lines[setting]);
    reader->setting_lines[setting] = draft->line_number;
    apply_setting(reader, setting, key, value);
}

/* "X,Y" or "X,Y to X,Y", with the corners in either order. */
static void read_corners(struct draft *draft, struct span rest, struct zone *zone)
{
    int x = read_number(draft, take_item(&rest), 0, LEVEL_SIDE_LIMIT - 1);
    int y = read_number(draft, take_item(&rest), 0, LEVEL_SIDE_LIMIT - 1);
    int far_x = x;
    int far_y = y;
    struct span after_to = rest;
    if (span_is(take_item(&after_to), "to")) {
        rest = after_to;
        far_x = read_number(draft, take_item(&rest), 0, LEVEL_SIDE_LIMIT - 1);
        far_y = read_number(draft, take_item(&rest), 0, LEVEL_SIDE_LIMIT - 1);
    }
    if (rest.length > 0)
        draft_reject(draft, rest, "does not belong here: write 'area X,Y to X,Y: ...'");
    zone->left = (uint8_t)int_min(x, far_x);
    zone->right = (uint8_t)int_max(x, far_x);
    zone->top = (uint8_t)int_min(y, far_y);
    zone->bottom = (uint8_t)int_max(y, far_y);
}

static void read_area(struct draft *draft, struct span corners, struct span phrases)
{
    struct place place = draft_word_place(draft, corners);
    if (draft->area_count == DRAFT_AREA_LIMIT) {
        draft_fault(draft, place, "a level can have at most %d areas", DRAFT_AREA_LIMIT);
        return;
    }
    struct area *area = &draft->areas[draft->area_count++];
    area->place = place;
    read_corners(draft, corners, &area->zone);
    draft_read_area(draft, phrases, area);
}

static void read_legend(struct draft *draft, struct span character, struct span phrases)
{
    unsigned char code = (unsigned char)character.start[0];
    if (code <= ' ' || code > '~') {
        draft_reject(draft, character, "cannot be a symbol: use a printable ASCII character");
        return;
    }
    struct symbol *symbol = &draft->symbols[code];
    if (draft->strict && symbol->line > 0)
        draft_fault(draft, draft_word_place(draft, character),
                    "'%c' was already defined on line %d", code, symbol->line);
    *symbol = (struct symbol){.line = draft->line_number};
    draft_read_symbol(draft, phrases, symbol);
}

static bool read_row(struct reader *reader, struct span line)
{
    struct draft *draft = reader->draft;
    struct level *level = draft->level;
    struct place place = draft_word_place(draft, line);
    if (reader->too_large)
        return false;
    reader->too_large = level->height == LEVEL_SIDE_LIMIT || line.length > LEVEL_SIDE_LIMIT;
    if (reader->too_large)
        return draft_fault(draft, place, "a map can have at most %d rows of %d tiles",
                           LEVEL_SIDE_LIMIT, LEVEL_SIDE_LIMIT);
    for (int x = 0; x < line.length; x++)
        if ((unsigned char)line.start[x] > '~' || line.start[x] <= ' ')
            return draft_fault(draft, (struct place){place.line, place.column + x},
                               "a tile is one visible ASCII character, such as '.' for a floor; "
                               "to write settings below the map, close it with 'end'");
    if (level->height == 0)
        level->width = line.length;
    draft->rows[level->height++] = (struct row){place, line.start};
    return line.length == level->width ||
           draft_fault(draft, place, "this row has %d tiles, but the first has %d", line.length,
                       level->width);
}

static void read_statement(struct reader *reader, struct span line)
{
    struct draft *draft = reader->draft;
    struct span after_first = span_after(line, 1);
    bool is_legend = after_first.length > 1 && after_first.start[0] == '=';
    if (line.start[0] == '#') {
        struct span phrases = span_after(after_first, is_legend);
        if (draft->strict && is_legend && span_is(span_take_word(&phrases), "wall"))
            draft_reject(draft, line, "cannot be: '#' begins a comment. Use 'wall: TEXTURE'");
        return;
    }
    if (is_legend) {
        read_legend(draft, (struct span){line.start, 1}, span_after(after_first, 1));
        return;
    }
    struct span key = {line.start, 0};
    while (key.length < line.length && !is_one_of(line.start[key.length], ":="))
        key.length++;
    if (key.length == line.length) {
        draft_reject(draft, line, "is not 'setting: value' or 'symbol = meaning'");
        return;
    }
    struct span value = span_after(line, key.length + 1);
    struct span corners = key;
    if (span_is(span_take_word(&corners), "area"))
        read_area(draft, span_trim(corners), value);
    else
        read_setting(reader, span_trim(key), value);
}

static void set_defaults(struct draft *draft)
{
    draft->line_number = -1;
    for (int i = 0; i < COUNT(built_in_legend); i++) {
        struct span entry = span_of(built_in_legend[i]);
        draft->line_start = entry.start;
        read_legend(draft, entry, span_after(entry, 1));
    }
    strcpy(draft->level->name, "Untitled");
    draft->level->par_seconds = DEFAULT_PAR;
    draft->level->depth = DEFAULT_DEPTH;
}

bool draft_read_text(struct draft *draft)
{
    set_defaults(draft);
    struct reader reader = {.draft = draft};
    struct lines lines = lines_start(draft->source.bytes, draft->source.size);
    for (struct span line; lines_next(&lines, &line);) {
        draft->line_number = lines.number;
        draft->line_start = line.start;
        line = span_trim(line);
        if (line.length == 0 || line.start[0] == ';')
            continue;
        if (!reader.in_map)
            read_statement(&reader, line);
        else if (span_is(line, "end"))
            reader.in_map = false;
        else if (!read_row(&reader, line))
            reader.bad_rows = true;
    }
    if (reader.bad_rows)
        return false;
    return draft->level->height > 0 ||
           draft_fault(draft, draft->map_place, "there is no map: write 'map:' and then its rows");
}
