/* Reads the lines of the form "setting: value". */
#include <string.h>

#include "base/util.h"
#include "content/level/attribute.h"

enum { PAR_LIMIT = 36000, DEFAULT_PAR = 120, DEFAULT_DEPTH = 24, LEAST_DEPTH = 2 };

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
static const char *const setting_names[PARSER_SETTINGS] = {
    "name", "story", "par", "depth", "kit", "sky", "map", "floors", "ceilings"};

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

static void begin_grid(struct level_parser *parser, struct text_grid *grid, struct span key,
                       struct span value)
{
    parser->open_grid = grid;
    grid->place = parser_word_place(parser, key);
    if (value.length > 0)
        parser_reject(parser, value, "belongs on the next line");
}

static void apply_setting(struct level_parser *parser, int setting, struct span key,
                          struct span value)
{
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
        begin_grid(parser, &parser->map, key, value);
        break;
    case SETTING_FLOORS:
        begin_grid(parser, &parser->floors, key, value);
        break;
    case SETTING_CEILINGS:
        begin_grid(parser, &parser->ceilings, key, value);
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

bool parser_is_setting(struct span key)
{
    return find_setting(key) >= 0;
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

void parser_read_setting(struct level_parser *parser, struct span key, struct span value)
{
    int setting = find_setting(key);
    if (setting < 0 && (setting = refuse_setting(parser, key, value)) < 0)
        return;
    if (parser->strict && parser->setting_lines[setting])
        parser_fault(parser, parser_word_place(parser, key), "this was already set on line %d",
                     parser->setting_lines[setting]);
    parser->setting_lines[setting] = parser->line_number;
    apply_setting(parser, setting, key, value);
}

void parser_default_settings(struct level_parser *parser)
{
    strcpy(parser->level->name, "Untitled");
    parser->level->par_seconds = DEFAULT_PAR;
    parser->level->depth = DEFAULT_DEPTH;
}
