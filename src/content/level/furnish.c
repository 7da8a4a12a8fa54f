/* Lists the doors, starts and things of a map whose tiles are laid. */
#include "base/util.h"
#include "content/level/parser.h"

static bool is_jamb(const struct level *level, int x, int y)
{
    return tile_is_solid(level_tile(level, x, y));
}

static bool add_door(struct level_parser *parser, int x, int y)
{
    struct level *level = parser->level;
    struct text_place place = parser_tile_place(parser, x, y);
    if (level->door_count == LEVEL_DOOR_LIMIT)
        return parser_fault(parser, place, "a level can have at most %d doors", LEVEL_DOOR_LIMIT);
    int beside = is_jamb(level, x - 1, y) + is_jamb(level, x + 1, y);
    int above_and_below = is_jamb(level, x, y - 1) + is_jamb(level, x, y + 1);
    const struct map_row *row = &parser->map.rows[y];
    bool in_doubt = row[-1].spoiled || row->spoiled || row[1].spoiled;
    if (!in_doubt && (beside + above_and_below != 2 || beside == 1))
        parser_fault(parser, place,
                     "a door must stand between two walls, and be open to both sides");
    const struct legend_entry *symbol = parser_symbol(parser, x, y);
    level->tiles[y * level->width + x].door = (uint16_t)level->door_count;
    level->doors[level->door_count++] = (struct door_plan){
        .x = (uint8_t)x,
        .y = (uint8_t)y,
        .crossed_east_west = above_and_below == 2,
        .lock = symbol->lock,
        .channel = symbol->channel,
    };
    return true;
}

angle parser_facing(const struct level_parser *parser, int x, int y)
{
    static const int steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    if (parser_symbol(parser, x, y)->has_facing)
        return parser_symbol(parser, x, y)->facing;
    int best = 0;
    int longest = 0;
    for (int quarter = 0; quarter < COUNT(steps); quarter++) {
        int run = 1;
        while (level_tile(parser->level, x + run * steps[quarter][0], y + run * steps[quarter][1])
                   ->kind == TILE_FLOOR)
            run++;
        if (run > longest) {
            longest = run;
            best = quarter;
        }
    }
    return (angle)(best * ANGLE_QUARTER);
}

static bool add_start(struct level_parser *parser, int x, int y)
{
    struct level *level = parser->level;
    if (level->start_count == LEVEL_START_LIMIT)
        return parser_fault(parser, parser_tile_place(parser, x, y),
                            "a level can have at most %d starts", LEVEL_START_LIMIT);
    level->starts[level->start_count++] =
        (struct level_start){(uint8_t)x, (uint8_t)y, parser_facing(parser, x, y)};
    return true;
}

static bool add_spawn(struct level_parser *parser, int x, int y)
{
    struct level *level = parser->level;
    if (level->spawn_count == LEVEL_SPAWN_LIMIT)
        return parser_fault(parser, parser_tile_place(parser, x, y),
                            "a level can have at most %d enemies, pickups and props",
                            LEVEL_SPAWN_LIMIT);
    const struct legend_entry *symbol = parser_symbol(parser, x, y);
    level->spawns[level->spawn_count++] = (struct spawn){
        .kind = symbol->kind,
        .x = (uint8_t)x,
        .y = (uint8_t)y,
        .least_skill = symbol->least_skill,
        .facing = parser_facing(parser, x, y),
        .ambush = symbol->ambush,
        .sentry = symbol->sentry,
        .stays = symbol->stays || kind_traits[symbol->kind].stays,
        .summons = symbol->summons,
        .phase_channels = {symbol->phase_channels[0], symbol->phase_channels[1]},
        .channel = symbol->channel,
    };
    return true;
}

static bool furnish(struct level_parser *parser, int x, int y)
{
    int tile = level_tile(parser->level, x, y)->kind;
    int kind = tile == TILE_FLOOR ? parser_symbol(parser, x, y)->kind : KIND_NONE;
    if (tile == TILE_DOOR || tile == TILE_SECRET)
        return add_door(parser, x, y);
    if (kind == KIND_PLAYER)
        return add_start(parser, x, y);
    return kind == KIND_NONE || add_spawn(parser, x, y);
}

bool parser_furnish(struct level_parser *parser)
{
    for (int y = 0; y < parser->level->height; y++)
        for (int x = 0; x < parser->level->width; x++)
            if (!furnish(parser, x, y))
                return false;
    return true;
}
