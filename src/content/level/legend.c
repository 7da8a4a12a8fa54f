/* Reads the comma-separated attributes that describe a symbol of the legend, or an area. */
#include "content/level/parser.h"

#include <string.h>

#include "base/util.h"

static const char *const tile_names[] = {
    [TILE_FLOOR] = "floor",   [TILE_WALL] = "wall",     [TILE_DOOR] = "door",
    [TILE_SECRET] = "secret", [TILE_SWITCH] = "switch", [TILE_EXIT] = "exit",
};

static const char *const compass[] = {"east", "south-east", "south", "south-west",
                                      "west", "north-west", "north", "north-east"};

struct attribute {
    struct span word, value;
};

static struct attribute take_attribute(struct span *rest)
{
    const char *comma = memchr(rest->start, ',', rest->length);
    int length = comma ? (int)(comma - rest->start) : rest->length;
    struct span value = {rest->start, length};
    int taken = length + (comma != NULL);
    *rest = span_trim((struct span){rest->start + taken, rest->length - taken});
    struct span word = span_take_word(&value);
    return (struct attribute){word, span_trim(value)};
}

static bool check_name(struct level_parser *parser, struct span name)
{
    static const char letters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";
    bool good = name.length > 0 && name.length < LEVEL_NAME_SIZE;
    for (int i = 0; good && i < name.length; i++)
        good = memchr(letters, name.start[i], sizeof letters - 1) != NULL;
    return good || parser_reject(parser, name,
                                 "is not a name: one word of up to 31 letters, digits and hyphens");
}

void parser_read_style(struct level_parser *parser, enum style_field field, struct span value,
                       struct style *style)
{
    style->has[field] = true;
    if (field != STYLE_LIGHT) {
        if (check_name(parser, value))
            style->value[field] = parser_surface(parser, value, parser_word_place(parser, value));
        return;
    }
    long long percent = 0;
    if (value.length > 1 && value.start[value.length - 1] == '%')
        value.length--;
    if (span_to_integer(span_trim(value), 0, 100, &percent))
        style->value[field] = (uint8_t)(percent * UINT8_MAX / 100);
    else
        parser_reject(parser, value, "is not a light: give a whole number from 0 to 100");
}

static uint8_t read_channel(struct level_parser *parser, struct span name)
{
    if (!check_name(parser, name))
        return 0;
    char wanted[LEVEL_NAME_SIZE] = {0};
    memcpy(wanted, name.start, name.length);
    for (int i = 0; i < parser->channel_count; i++)
        if (span_is(parser->channels[i], wanted))
            return (uint8_t)(i + 1);
    if (parser->channel_count == LEVEL_CHANNEL_LIMIT) {
        parser_fault(parser, parser_word_place(parser, name),
                     "a level can have at most %d channels", LEVEL_CHANNEL_LIMIT);
        return 0;
    }
    parser->channels[parser->channel_count++] = name;
    return (uint8_t)parser->channel_count;
}

static uint8_t read_choice(struct level_parser *parser, struct span value, const char *const *words,
                           int count, const char *complaint)
{
    int index = span_find(value, words, count);
    if (index < 0)
        parser_reject(parser, value, complaint);
    return (uint8_t)int_max(index, 0);
}

/* The first is a kind of tile with perhaps its texture, or a thing that stands on a floor. */
static bool read_subject(struct level_parser *parser, struct attribute attribute,
                         struct legend_entry *symbol)
{
    int tile = span_find(attribute.word, tile_names, COUNT(tile_names));
    if (tile >= 0) {
        symbol->tile = (uint8_t)tile;
        if (attribute.value.length > 0)
            parser_read_style(parser, tile == TILE_FLOOR ? STYLE_FLOOR : STYLE_WALL,
                              attribute.value, &symbol->style);
        return true;
    }
    int kind = span_find(attribute.word, kind_names, KIND_COUNT);
    if (kind < 0 || kind == KIND_NONE || kind_is_missile((enum kind)kind))
        return parser_reject(parser, attribute.word,
                             "is not a kind of tile, enemy, pickup or prop");
    symbol->kind = (uint8_t)kind;
    return attribute.value.length == 0 ||
           parser_reject(parser, attribute.value, "needs a comma before it");
}

static bool takes_channel(const struct legend_entry *symbol)
{
    if (symbol->kind == KIND_NONE)
        return symbol->tile == TILE_DOOR || symbol->tile == TILE_SECRET ||
               symbol->tile == TILE_SWITCH;
    return symbol->kind != KIND_PLAYER && !kind_is_prop(symbol->kind);
}

static void read_option(struct level_parser *parser, struct attribute attribute,
                        struct legend_entry *symbol)
{
    int field = span_find(attribute.word, style_field_names, STYLE_COUNT);
    if (field >= STYLE_FLOOR) {
        parser_read_style(parser, (enum style_field)field, attribute.value, &symbol->style);
    } else if (span_is(attribute.word, "channel") && takes_channel(symbol)) {
        symbol->channel = read_channel(parser, attribute.value);
    } else if (span_is(attribute.word, "lock") && symbol->tile == TILE_DOOR) {
        symbol->lock = read_choice(parser, attribute.value, lock_names, LOCK_COUNT,
                                   "is not a lock: red, blue or yellow");
    } else if (span_is(attribute.word, "skill") && symbol->kind != KIND_NONE &&
               symbol->kind != KIND_PLAYER) {
        symbol->least_skill = read_choice(parser, attribute.value, skill_names, SKILL_COUNT,
                                          "is not a skill: easy, normal or hard");
    } else if (span_is(attribute.word, "facing") && symbol->kind != KIND_NONE) {
        int eighths = read_choice(parser, attribute.value, compass, COUNT(compass),
                                  "is not a direction, such as north or south-east");
        symbol->facing = (angle)(eighths * ANGLE_QUARTER / 2);
        symbol->has_facing = true;
    } else if (span_is(attribute.word, "ambush") && kind_is_enemy(symbol->kind)) {
        symbol->ambush = true;
        if (attribute.value.length > 0)
            parser_reject(parser, attribute.value, "needs a comma before it");
    } else {
        parser_reject(parser, attribute.word, "is not an option of this kind of tile or thing");
    }
}

void parser_read_symbol(struct level_parser *parser, struct span attributes,
                        struct legend_entry *symbol)
{
    struct attribute subject = take_attribute(&attributes);
    if (!read_subject(parser, subject, symbol))
        return;
    while (attributes.length > 0)
        read_option(parser, take_attribute(&attributes), symbol);
    if (symbol->tile == TILE_SWITCH && !symbol->channel)
        parser_reject(parser, subject.word, "needs a channel to fire");
    if (symbol->lock && symbol->channel)
        parser_reject(parser, subject.word, "can have a lock or a channel, but not both");
}

void parser_read_area(struct level_parser *parser, struct span attributes, struct level_area *area)
{
    while (attributes.length > 0) {
        struct span rest = attributes;
        struct attribute attribute = take_attribute(&attributes);
        int field = span_find(attribute.word, style_field_names, STYLE_COUNT);
        if (field >= 0) {
            parser_read_style(parser, (enum style_field)field, attribute.value, &area->style);
        } else if (span_is(attribute.word, "channel")) {
            area->zone.channel = read_channel(parser, attribute.value);
        } else if (span_is(attribute.word, "hint")) {
            /* A hint has commas of its own, so it takes the rest of the line. */
            span_take_word(&rest);
            parser_copy_text(parser, span_trim(rest), area->zone.hint, LEVEL_LINE_SIZE);
            return;
        } else {
            parser_reject(parser, attribute.word,
                          "is not one of wall, door, floor, ceiling, light, channel and hint");
        }
    }
}
