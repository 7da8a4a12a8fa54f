/* Finds the locks that have no key, and the channels that nothing fires. */
#include "content/level/parser.h"

/* What the level has to open its doors with. */
struct openers {
    bool keys[LOCK_COUNT];
    bool channels[LEVEL_CHANNEL_LIMIT + 1];
};

static struct openers find_openers(const struct level *level)
{
    struct openers openers = {.keys = {true}, .channels = {true}};
    for (const struct spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count;
         spawn++) {
        if (kind_is_key(spawn->kind))
            openers.keys[kind_traits[spawn->kind].lock] = true;
        openers.channels[spawn->channel] = true;
        for (int i = 0; i < BOSS_PHASES - 1; i++)
            openers.channels[spawn->phase_channels[i]] = true;
    }
    for (int i = 0; i < level->zone_count; i++)
        openers.channels[level->zones[i].channel] = true;
    for (int i = 0; i < level->width * level->height; i++)
        openers.channels[level->tiles[i].channel] = true;
    for (int i = 0; i < level->terrain.timer_count; i++)
        openers.channels[level->terrain.timers[i].channel] = true;
    return openers;
}

static void check_channel(struct level_parser *parser, const struct openers *openers, int channel,
                          struct text_place place, const char *owner)
{
    if (openers->channels[channel])
        return;
    struct suggestion suggestion = {.typed = parser->channels[channel - 1]};
    for (int i = 0; i < parser->channel_count; i++) {
        char name[LEVEL_NAME_SIZE];
        snprintf(name, sizeof name, "%.*s", parser->channels[i].length, parser->channels[i].start);
        if (openers->channels[i + 1])
            suggestion_offer(&suggestion, name);
    }
    parser_fault(parser, place, "nothing fires this %s's channel, '%.*s'%s", owner,
                 suggestion.typed.length, suggestion.typed.start, suggestion.question);
}

void parser_check_openers(struct level_parser *parser)
{
    const struct level *level = parser->level;
    const struct terrain *terrain = &level->terrain;
    struct openers openers = find_openers(level);
    for (const struct door_plan *door = level->doors; door < level->doors + level->door_count;
         door++) {
        struct text_place place = parser_tile_place(parser, door->x, door->y);
        if (!openers.keys[door->lock])
            parser_fault(parser, place, "this door needs a %s key, and the map has none",
                         lock_names[door->lock]);
        check_channel(parser, &openers, door->channel, place, "door");
    }
    for (const struct spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count;
         spawn++)
        check_channel(parser, &openers, spawn->summons,
                      parser_tile_place(parser, spawn->x, spawn->y), "enemy");
    for (int i = 0; i < terrain->change_count; i++) {
        check_channel(parser, &openers, terrain->changes[i].on, parser->change_places[i], "area");
        check_channel(parser, &openers, terrain->changes[i].until, parser->change_places[i],
                      "area");
    }
    for (int i = 0; i < terrain->timer_count; i++)
        check_channel(parser, &openers, terrain->timers[i].on, parser->timer_places[i], "line");
}
