/* Reads the comma-separated attributes that describe a symbol of the legend. */
#include "base/util.h"
#include "content/level/attribute.h"

enum { DAMAGE_LIMIT = 100 };

static const char *const tile_names[] = {
    [TILE_FLOOR] = "floor",   [TILE_WALL] = "wall", [TILE_DOOR] = "door", [TILE_SECRET] = "secret",
    [TILE_SWITCH] = "switch", [TILE_EXIT] = "exit", [TILE_BARS] = "bars",
};

static const char *const compass[] = {"east", "south-east", "south", "south-west",
                                      "west", "north-west", "north", "north-east"};

/* Bars are drawn as lines, so no picture could show on them. */
static bool read_bars(struct level_parser *parser, struct span pattern, struct legend_entry *symbol)
{
    symbol->grate = span_is(pattern, "grate");
    return symbol->grate || pattern.length == 0 ||
           parser_reject(parser, pattern, "cannot be drawn on bars: write 'bars' or 'bars grate'");
}

/* The first is a kind of tile with perhaps its texture, or a thing that stands on a floor. */
static bool read_subject(struct level_parser *parser, struct attribute attribute,
                         struct legend_entry *symbol)
{
    int tile = span_find(attribute.word, tile_names, COUNT(tile_names));
    if (tile >= 0) {
        symbol->tile = (uint8_t)tile;
        if (tile == TILE_BARS)
            return read_bars(parser, attribute.value, symbol);
        if (attribute.value.length > 0)
            parser_read_style(parser, tile == TILE_FLOOR ? STYLE_FLOOR : STYLE_WALL,
                              attribute.value, &symbol->style);
        return true;
    }
    int kind = span_find(attribute.word, kind_names, KIND_COUNT);
    if (kind < 0 || kind == KIND_NONE || kind_is_missile((enum kind)kind) ||
        kind_traits[kind].hazard)
        return parser_reject(parser, attribute.word,
                             "is not a kind of tile, enemy, pickup or prop");
    symbol->kind = (uint8_t)kind;
    return attribute_flag(parser, attribute);
}

static bool takes_channel(const struct legend_entry *symbol)
{
    if (symbol->kind == KIND_NONE)
        return symbol->tile == TILE_DOOR || symbol->tile == TILE_SECRET ||
               symbol->tile == TILE_SWITCH;
    return symbol->kind != KIND_PLAYER && !kind_is_prop(symbol->kind);
}

/* This and the next say whether the word was theirs. */
static bool read_enemy_option(struct level_parser *parser, struct attribute attribute,
                              struct legend_entry *symbol)
{
    static const char *const phases[BOSS_PHASES - 1] = {"phase-2", "phase-3"};
    int phase = span_find(attribute.word, phases, COUNT(phases));
    if (phase >= 0 && kind_is_boss(symbol->kind))
        symbol->phase_channels[phase] = attribute_channel(parser, attribute.value);
    else if (span_is(attribute.word, "ambush"))
        symbol->ambush = attribute_flag(parser, attribute);
    else if (span_is(attribute.word, "sentry") && kind_is_fighter(symbol->kind))
        symbol->sentry = attribute_flag(parser, attribute);
    else if (span_is(attribute.word, "stay"))
        symbol->stays = attribute_flag(parser, attribute);
    else if (span_is(attribute.word, "on"))
        symbol->summons = attribute_channel(parser, attribute.value);
    else
        return false;
    return true;
}

static bool read_floor_option(struct level_parser *parser, struct attribute attribute,
                              struct legend_entry *symbol)
{
    struct span value = attribute.value;
    int kind = span_find(attribute.word, kind_names, KIND_COUNT);
    if (kind >= 0 && kind_traits[kind].hazard) {
        symbol->hazard = (uint8_t)kind;
        symbol->damage = (uint8_t)attribute_number(parser, value, 1, DAMAGE_LIMIT);
    } else if (span_is(attribute.word, "lift")) {
        symbol->lift = true;
        symbol->lift_end = (uint8_t)attribute_number(parser, value, 0, HIGHEST_EIGHTHS);
    } else if (span_is(attribute.word, "teleport") && symbol->kind == KIND_NONE) {
        if (value.length == 1 && value.start[0] > ' ' && value.start[0] <= '~')
            symbol->destination = value.start[0];
        else
            parser_reject(parser, value, "is not a symbol of the map to teleport to");
    } else {
        return false;
    }
    return true;
}

static void read_option(struct level_parser *parser, struct attribute attribute,
                        struct legend_entry *symbol)
{
    int field = span_find(attribute.word, style_field_names, STYLE_COUNT);
    if (field >= STYLE_FLOOR) {
        parser_read_style(parser, (enum style_field)field, attribute.value, &symbol->style);
    } else if (span_is(attribute.word, "channel") && takes_channel(symbol)) {
        symbol->channel = attribute_channel(parser, attribute.value);
    } else if (span_is(attribute.word, "lock") && symbol->tile == TILE_DOOR) {
        symbol->lock = attribute_choice(parser, attribute.value, lock_names, LOCK_COUNT,
                                        "is not a lock: red, blue or yellow");
    } else if (span_is(attribute.word, "skill") && symbol->kind != KIND_NONE &&
               symbol->kind != KIND_PLAYER) {
        symbol->least_skill = attribute_choice(parser, attribute.value, skill_names, SKILL_COUNT,
                                               "is not a skill: easy, normal or hard");
    } else if (span_is(attribute.word, "facing") && symbol->tile == TILE_FLOOR) {
        int eighths = attribute_choice(parser, attribute.value, compass, COUNT(compass),
                                       "is not a direction, such as north or south-east");
        symbol->facing = (angle)(eighths * ANGLE_QUARTER / 2);
        symbol->has_facing = true;
    } else if (!(kind_is_enemy(symbol->kind) && read_enemy_option(parser, attribute, symbol)) &&
               !(symbol->tile == TILE_FLOOR && read_floor_option(parser, attribute, symbol))) {
        parser_reject(parser, attribute.word, "is not an option of this kind of tile or thing");
    }
}

void parser_read_symbol(struct level_parser *parser, struct span attributes,
                        struct legend_entry *symbol)
{
    struct attribute subject = attribute_take(&attributes);
    if (!read_subject(parser, subject, symbol))
        return;
    while (attributes.length > 0)
        read_option(parser, attribute_take(&attributes), symbol);
    if (symbol->tile == TILE_SWITCH && !symbol->channel)
        parser_reject(parser, subject.word, "needs a channel to fire");
    if (symbol->ambush && symbol->sentry)
        parser_reject(parser, subject.word, "can be in ambush or a sentry, but not both");
    if (symbol->lock && symbol->channel)
        parser_reject(parser, subject.word, "can have a lock or a channel, but not both");
}
