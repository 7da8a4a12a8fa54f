/* Reads the comma-separated attributes that describe a symbol of the legend. */
#include "base/util.h"
#include "content/level/attribute.h"

enum { DAMAGE_LIMIT = 100 };

static const char *const tile_names[] = {
    [TILE_FLOOR] = "floor",   [TILE_WALL] = "wall", [TILE_DOOR] = "door", [TILE_SECRET] = "secret",
    [TILE_SWITCH] = "switch", [TILE_EXIT] = "exit", [TILE_BARS] = "bars",
};

const char *const level_compass[] = {"east", "south-east", "south", "south-west",
                                     "west", "north-west", "north", "north-east"};

static const char *const option_words[] = {
    "facing",  "ambush", "sentry",  "stay", "on",    "phase-2", "phase-3", "skill", "lock",
    "channel", "floor",  "ceiling", "step", "light", "lava",    "acid",    "lift",  "teleport"};

bool level_is_thing(enum kind kind)
{
    return kind != KIND_NONE && !kind_is_missile(kind) && !kind_traits[kind].hazard;
}

/* Bars are drawn as lines, so no picture could show on them. */
static void read_bars(struct level_parser *parser, struct span pattern, struct legend_entry *symbol)
{
    symbol->grate = span_is(pattern, "grate");
    if (!symbol->grate && pattern.length > 0)
        parser_reject(parser, pattern, "cannot be drawn on bars: write 'bars' or 'bars grate'");
}

/* If it is misspelt, the likeliest is taken, so that the rest of the line can still be judged. */
static struct span find_subject(struct level_parser *parser, struct span word,
                                struct suggestion *suggestion)
{
    int kind = span_find(word, kind_names, KIND_COUNT);
    if (span_find(word, tile_names, COUNT(tile_names)) >= 0 ||
        (kind >= 0 && level_is_thing((enum kind)kind)))
        return word;
    *suggestion = (struct suggestion){.typed = word};
    suggestion_offer_all(suggestion, tile_names, COUNT(tile_names));
    for (enum kind other = 0; other < KIND_COUNT; other++)
        if (level_is_thing(other))
            suggestion_offer(suggestion, kind_names[other]);
    parser_suggest(parser, suggestion, "is not a kind of tile, enemy, pickup or prop");
    return span_of(suggestion->word);
}

/* The first is a kind of tile with perhaps its texture, or a thing that stands on a floor. */
static bool read_subject(struct level_parser *parser, struct attribute attribute,
                         struct legend_entry *symbol)
{
    struct suggestion suggestion;
    struct span name = find_subject(parser, attribute.word, &suggestion);
    int tile = span_find(name, tile_names, COUNT(tile_names));
    if (tile >= 0) {
        symbol->tile = (uint8_t)tile;
        if (tile == TILE_BARS)
            read_bars(parser, attribute.value, symbol);
        else if (attribute.value.length > 0)
            parser_read_style(parser, tile == TILE_FLOOR ? STYLE_FLOOR : STYLE_WALL,
                              attribute.value, &symbol->style);
        return true;
    }
    if (name.length == 0)
        return false;
    symbol->kind = (uint8_t)span_find(name, kind_names, KIND_COUNT);
    attribute_flag(parser, attribute);
    return true;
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
        symbol->lift_end = attribute_height(parser, value);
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
        int eighths = attribute_choice(parser, attribute.value, level_compass, COUNT(level_compass),
                                       "is not a direction: one such as north or south-east");
        symbol->facing = (angle)(eighths * ANGLE_QUARTER / 2);
        symbol->has_facing = true;
    } else if (!(kind_is_enemy(symbol->kind) && read_enemy_option(parser, attribute, symbol)) &&
               !(symbol->tile == TILE_FLOOR && read_floor_option(parser, attribute, symbol))) {
        attribute_refuse(parser, attribute.word, option_words, COUNT(option_words),
                         "is not an option of this kind of tile or thing");
    }
}

void parser_read_symbol(struct level_parser *parser, struct span attributes,
                        struct legend_entry *symbol)
{
    struct attribute subject = attribute_take(&attributes);
    bool known = read_subject(parser, subject, symbol);
    while (attributes.length > 0) {
        struct attribute option = attribute_take(&attributes);
        if (known || span_find(option.word, style_field_names, STYLE_COUNT) >= 0)
            read_option(parser, option, symbol);
    }
    if (symbol->tile == TILE_SWITCH && !symbol->channel)
        parser_reject(parser, subject.word, "needs a channel to fire");
    if (symbol->ambush && symbol->sentry)
        parser_reject(parser, subject.word, "can be in ambush or a sentry, but not both");
    if (symbol->lock && symbol->channel)
        parser_reject(parser, subject.word, "can have a lock or a channel, but not both");
}
