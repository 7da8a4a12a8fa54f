/* Reads what an area is like, what channels do to it, and the channels that follow others. */
#include "base/util.h"
#include "content/level/attribute.h"

enum { DELAY_LIMIT_SECONDS = 600 };

static const char *const area_words[] = {"wall",    "door", "floor", "ceiling", "step",   "light",
                                         "channel", "hint", "on",    "until",   "height", "shut"};
static const char *const timer_words[] = {"on", "after"};

/* The attributes of an area that wait for a channel. */
struct area_changes {
    uint8_t on, until, height;
    bool moves, shuts;
};

static bool read_change(struct level_parser *parser, struct attribute attribute,
                        struct area_changes *changes)
{
    if (span_is(attribute.word, "on")) {
        changes->on = attribute_channel(parser, attribute.value);
    } else if (span_is(attribute.word, "until")) {
        changes->until = attribute_channel(parser, attribute.value);
    } else if (span_is(attribute.word, "shut")) {
        changes->shuts = attribute_flag(parser, attribute);
    } else if (span_is(attribute.word, "height")) {
        changes->moves = true;
        changes->height = attribute_height(parser, attribute.value);
    } else {
        return false;
    }
    return true;
}

static void add_change(struct level_parser *parser, const struct level_area *area,
                       const struct area_changes *changes, enum change_kind kind, uint8_t value)
{
    struct terrain *terrain = &parser->level->terrain;
    if (terrain->change_count == TERRAIN_CHANGE_LIMIT) {
        parser_fault(parser, area->place, "channels can make at most %d changes",
                     TERRAIN_CHANGE_LIMIT);
        return;
    }
    parser->change_places[terrain->change_count] = area->place;
    terrain->changes[terrain->change_count++] =
        (struct change){area->zone.box, (uint8_t)kind, value, changes->on, changes->until};
    parser->level->has_terrain = true;
}

static bool says_more_than_light(const struct level_area *area)
{
    for (int field = 0; field < STYLE_LIGHT; field++)
        if (area->style.has[field])
            return true;
    return area->zone.channel || area->zone.hint[0];
}

static void add_changes(struct level_parser *parser, struct level_area *area,
                        const struct area_changes *changes)
{
    bool lights = area->style.has[STYLE_LIGHT];
    if (!changes->on) {
        if (changes->until || changes->moves || changes->shuts)
            parser_fault(parser, area->place, "height, shut and until need 'on CHANNEL'");
        return;
    }
    if (says_more_than_light(area) || !(lights || changes->moves || changes->shuts))
        parser_fault(
            parser, area->place,
            "an area with 'on' takes height, light or shut; give the rest a line of its own");
    if (changes->moves)
        add_change(parser, area, changes, CHANGE_HEIGHT, changes->height);
    if (changes->shuts)
        add_change(parser, area, changes, CHANGE_SHUT, 0);
    if (lights)
        add_change(parser, area, changes, CHANGE_LIGHT, area->style.value[STYLE_LIGHT]);
    area->style.has[STYLE_LIGHT] = false;
}

static void read_options(struct level_parser *parser, struct span attributes,
                         struct level_area *area)
{
    struct area_changes changes = {0};
    while (attributes.length > 0) {
        struct span rest = attributes;
        struct attribute attribute = attribute_take(&attributes);
        int field = span_find(attribute.word, style_field_names, STYLE_COUNT);
        if (field >= 0) {
            parser_read_style(parser, (enum style_field)field, attribute.value, &area->style);
        } else if (span_is(attribute.word, "channel")) {
            area->zone.channel = attribute_channel(parser, attribute.value);
        } else if (span_is(attribute.word, "hint")) {
            /* A hint has commas of its own, so it takes the rest of the line. */
            span_take_word(&rest);
            parser_copy_text(parser, span_trim(rest), area->zone.hint, LEVEL_LINE_SIZE);
            break;
        } else if (!read_change(parser, attribute, &changes)) {
            attribute_refuse(parser, attribute.word, area_words, COUNT(area_words),
                             "is not an option of an area: wall, door, floor, ceiling, step, "
                             "light, channel, hint, "
                             "on, until, height or shut");
        }
    }
    add_changes(parser, area, &changes);
}

/* "X,Y" or "X,Y to X,Y", with the corners in either order. */
static void read_corners(struct level_parser *parser, struct span rest, struct tile_box *box)
{
    int x = attribute_number(parser, attribute_take_item(&rest), 0, LEVEL_SIDE_LIMIT - 1);
    int y = attribute_number(parser, attribute_take_item(&rest), 0, LEVEL_SIDE_LIMIT - 1);
    int far_x = x;
    int far_y = y;
    struct span after_to = rest;
    if (span_is(attribute_take_item(&after_to), "to")) {
        rest = after_to;
        far_x = attribute_number(parser, attribute_take_item(&rest), 0, LEVEL_SIDE_LIMIT - 1);
        far_y = attribute_number(parser, attribute_take_item(&rest), 0, LEVEL_SIDE_LIMIT - 1);
    }
    if (rest.length > 0)
        parser_reject(parser, rest, "does not belong here: write 'area X,Y to X,Y: ...'");
    box->left = (uint8_t)int_min(x, far_x);
    box->right = (uint8_t)int_max(x, far_x);
    box->top = (uint8_t)int_min(y, far_y);
    box->bottom = (uint8_t)int_max(y, far_y);
}

void parser_read_area(struct level_parser *parser, struct span corners, struct span attributes)
{
    struct text_place place = parser_word_place(parser, corners);
    if (parser->area_count == PARSER_AREA_LIMIT) {
        parser_fault(parser, place, "a level can have at most %d areas", PARSER_AREA_LIMIT);
        return;
    }
    struct level_area *area = &parser->areas[parser->area_count++];
    area->place = place;
    read_corners(parser, corners, &area->zone.box);
    read_options(parser, attributes, area);
}

void parser_read_timer(struct level_parser *parser, struct span name, struct span attributes)
{
    struct terrain *terrain = &parser->level->terrain;
    struct text_place place = parser_word_place(parser, name);
    struct timer_plan timer = {.channel = attribute_channel(parser, name)};
    while (attributes.length > 0) {
        struct attribute attribute = attribute_take(&attributes);
        if (span_is(attribute.word, "on"))
            timer.on = attribute_channel(parser, attribute.value);
        else if (span_is(attribute.word, "after"))
            timer.ticks = TICKS_PER_SECOND *
                          attribute_number(parser, attribute.value, 0, DELAY_LIMIT_SECONDS);
        else
            attribute_refuse(parser, attribute.word, timer_words, COUNT(timer_words),
                             "is not 'on' or 'after'");
    }
    if (!timer.on) {
        parser_fault(parser, place, "write 'channel NAME: on CHANNEL, after SECONDS'");
    } else if (terrain->timer_count == TERRAIN_TIMER_LIMIT) {
        parser_fault(parser, place, "a level can have at most %d channel lines",
                     TERRAIN_TIMER_LIMIT);
    } else {
        parser->timer_places[terrain->timer_count] = place;
        terrain->timers[terrain->timer_count++] = timer;
    }
}
