/* Reads the comma-separated phrases that describe a symbol of the legend, or an area. */
#include "content/level/draft.h"

#include <string.h>

#include "base/util.h"

static const char *const tile_names[] = {
    [TILE_FLOOR] = "floor",   [TILE_WALL] = "wall",     [TILE_DOOR] = "door",
    [TILE_SECRET] = "secret", [TILE_SWITCH] = "switch", [TILE_EXIT] = "exit",
};

static const char *const compass[] = {"east", "south-east", "south", "south-west",
                                      "west", "north-west", "north", "north-east"};

struct phrase {
    struct span word, value;
};

static struct phrase take_phrase(struct span *rest)
{
    const char *comma = memchr(rest->start, ',', rest->length);
    int length = comma ? (int)(comma - rest->start) : rest->length;
    struct span value = {rest->start, length};
    int taken = length + (comma != NULL);
    *rest = span_trim((struct span){rest->start + taken, rest->length - taken});
    struct span word = span_take_word(&value);
    return (struct phrase){word, span_trim(value)};
}

static bool check_name(struct draft *draft, struct span name)
{
    static const char letters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";
    bool good = name.length > 0 && name.length < LEVEL_NAME_SIZE;
    for (int i = 0; good && i < name.length; i++)
        good = memchr(letters, name.start[i], sizeof letters - 1) != NULL;
    return good || draft_reject(draft, name,
                                "is not a name: one word of up to 31 letters, digits and hyphens");
}

void draft_read_trait(struct draft *draft, enum trait trait, struct span value, struct style *style)
{
    style->has[trait] = true;
    if (trait != TRAIT_LIGHT) {
        if (check_name(draft, value))
            style->value[trait] = draft_surface(draft, value, draft_word_place(draft, value));
        return;
    }
    long long percent = 0;
    if (value.length > 1 && value.start[value.length - 1] == '%')
        value.length--;
    if (span_to_integer(span_trim(value), 0, 100, &percent))
        style->value[trait] = (uint8_t)(percent * UINT8_MAX / 100);
    else
        draft_reject(draft, value, "is not a light: give a whole number from 0 to 100");
}

static uint8_t read_channel(struct draft *draft, struct span name)
{
    if (!check_name(draft, name))
        return 0;
    char wanted[LEVEL_NAME_SIZE] = {0};
    memcpy(wanted, name.start, name.length);
    for (int i = 0; i < draft->channel_count; i++)
        if (span_is(draft->channels[i], wanted))
            return (uint8_t)(i + 1);
    if (draft->channel_count == LEVEL_CHANNEL_LIMIT) {
        draft_fault(draft, draft_word_place(draft, name), "a level can have at most %d channels",
                    LEVEL_CHANNEL_LIMIT);
        return 0;
    }
    draft->channels[draft->channel_count++] = name;
    return (uint8_t)draft->channel_count;
}

static uint8_t read_choice(struct draft *draft, struct span value, const char *const *words,
                           int count, const char *complaint)
{
    int index = span_find(value, words, count);
    if (index < 0)
        draft_reject(draft, value, complaint);
    return (uint8_t)int_max(index, 0);
}

/* The first phrase: a kind of tile with perhaps its texture, or a thing that stands on a floor. */
static bool read_subject(struct draft *draft, struct phrase phrase, struct symbol *symbol)
{
    int tile = span_find(phrase.word, tile_names, COUNT(tile_names));
    if (tile >= 0) {
        symbol->tile = (uint8_t)tile;
        if (phrase.value.length > 0)
            draft_read_trait(draft, tile == TILE_FLOOR ? TRAIT_FLOOR : TRAIT_WALL, phrase.value,
                             &symbol->style);
        return true;
    }
    int kind = span_find(phrase.word, kind_names, KIND_COUNT);
    if (kind < 0 || kind == KIND_NONE || kind_is_missile((enum kind)kind))
        return draft_reject(draft, phrase.word, "is not a kind of tile, enemy, pickup or prop");
    symbol->kind = (uint8_t)kind;
    return phrase.value.length == 0 || draft_reject(draft, phrase.value, "needs a comma before it");
}

static bool takes_channel(const struct symbol *symbol)
{
    if (symbol->kind == KIND_NONE)
        return symbol->tile == TILE_DOOR || symbol->tile == TILE_SECRET ||
               symbol->tile == TILE_SWITCH;
    return symbol->kind != KIND_PLAYER && !kind_is_prop(symbol->kind);
}

static void read_option(struct draft *draft, struct phrase phrase, struct symbol *symbol)
{
    int trait = span_find(phrase.word, trait_names, TRAIT_COUNT);
    if (trait >= TRAIT_FLOOR) {
        draft_read_trait(draft, (enum trait)trait, phrase.value, &symbol->style);
    } else if (span_is(phrase.word, "channel") && takes_channel(symbol)) {
        symbol->channel = read_channel(draft, phrase.value);
    } else if (span_is(phrase.word, "lock") && symbol->tile == TILE_DOOR) {
        symbol->lock = read_choice(draft, phrase.value, lock_names, LOCK_COUNT,
                                   "is not a lock: red, blue or yellow");
    } else if (span_is(phrase.word, "skill") && symbol->kind != KIND_NONE &&
               symbol->kind != KIND_PLAYER) {
        symbol->least_skill = read_choice(draft, phrase.value, skill_names, SKILL_COUNT,
                                          "is not a skill: easy, normal or hard");
    } else if (span_is(phrase.word, "facing") && symbol->kind != KIND_NONE) {
        int eighths = read_choice(draft, phrase.value, compass, COUNT(compass),
                                  "is not a direction, such as north or south-east");
        symbol->facing = (angle)(eighths * ANGLE_QUARTER / 2);
        symbol->has_facing = true;
    } else if (span_is(phrase.word, "ambush") && kind_is_enemy(symbol->kind)) {
        symbol->ambush = true;
        if (phrase.value.length > 0)
            draft_reject(draft, phrase.value, "needs a comma before it");
    } else {
        draft_reject(draft, phrase.word, "is not an option of this kind of tile or thing");
    }
}

void draft_read_symbol(struct draft *draft, struct span phrases, struct symbol *symbol)
{
    struct phrase subject = take_phrase(&phrases);
    if (!read_subject(draft, subject, symbol))
        return;
    while (phrases.length > 0)
        read_option(draft, take_phrase(&phrases), symbol);
    if (symbol->tile == TILE_SWITCH && !symbol->channel)
        draft_reject(draft, subject.word, "needs a channel to fire");
    if (symbol->lock && symbol->channel)
        draft_reject(draft, subject.word, "can have a lock or a channel, but not both");
}

void draft_read_area(struct draft *draft, struct span phrases, struct area *area)
{
    while (phrases.length > 0) {
        struct span rest = phrases;
        struct phrase phrase = take_phrase(&phrases);
        int trait = span_find(phrase.word, trait_names, TRAIT_COUNT);
        if (trait >= 0) {
            draft_read_trait(draft, (enum trait)trait, phrase.value, &area->style);
        } else if (span_is(phrase.word, "channel")) {
            area->zone.channel = read_channel(draft, phrase.value);
        } else if (span_is(phrase.word, "hint")) {
            /* A hint has commas of its own, so it takes the rest of the line. */
            span_take_word(&rest);
            draft_copy_text(draft, span_trim(rest), area->zone.hint, LEVEL_LINE_SIZE);
            return;
        } else {
            draft_reject(draft, phrase.word,
                         "is not one of wall, door, floor, ceiling, light, channel and hint");
        }
    }
}
