/* Turns the rows of the map into tiles, doors, spawns and zones. */
#include "content/level/parser.h"

#include "base/util.h"
#include "content/level/light.h"

enum { DEFAULT_LIGHT = UINT8_MAX * 9 / 10 };

static const char *const default_textures[] = {
    [STYLE_WALL] = "concrete",
    [STYLE_DOOR] = "door",
    [STYLE_FLOOR] = "floor-concrete",
    [STYLE_CEILING] = "ceiling-panel",
};

static const char *const locked_textures[LOCK_COUNT] = {NULL, "door-red", "door-blue",
                                                        "door-yellow"};

static void overlay(struct style *style, const struct style *top)
{
    for (int field = 0; field < STYLE_COUNT; field++)
        if (top->has[field]) {
            style->has[field] = true;
            style->value[field] = top->value[field];
        }
}

static void complete_style(struct level_parser *parser)
{
    for (int field = 0; field < STYLE_COUNT; field++)
        if (!parser->style.has[field] && field != STYLE_STEP)
            parser->style.value[field] =
                field == STYLE_LIGHT
                    ? DEFAULT_LIGHT
                    : parser_surface(parser, span_of(default_textures[field]), parser->map.place);
}

static uint8_t wall_surface(struct level_parser *parser, const struct legend_entry *symbol,
                            const struct style *style, struct text_place place)
{
    if (symbol->style.has[STYLE_WALL])
        return symbol->style.value[STYLE_WALL];
    const char *special = locked_textures[symbol->lock];
    if (symbol->tile == TILE_EXIT)
        special = "exit";
    else if (symbol->tile == TILE_SWITCH)
        special = "switch";
    else if (symbol->tile == TILE_BARS)
        special = "bars";
    else if (symbol->tile == TILE_DOOR && symbol->channel)
        special = "door-sealed";
    if (special)
        return parser_surface(parser, span_of(special), place);
    return style->value[symbol->tile == TILE_DOOR ? STYLE_DOOR : STYLE_WALL];
}

/* The style of each tile of row `y`, before its symbol has a say. */
static void style_row(const struct level_parser *parser, int y, struct style *styles)
{
    int width = parser->level->width;
    for (int x = 0; x < width; x++)
        styles[x] = parser->style;
    for (const struct level_area *area = parser->areas; area < parser->areas + parser->area_count;
         area++)
        if (y >= area->zone.box.top && y <= area->zone.box.bottom)
            for (int x = area->zone.box.left; x <= int_min(area->zone.box.right, width - 1); x++)
                overlay(&styles[x], &area->style);
}

/* Once is enough for each symbol. */
static void refuse_tile(struct level_parser *parser, int x, int y)
{
    char symbol = parser->map.rows[y].symbols[x];
    if (!parser->symbols[(int)symbol].refused)
        parser_fault(parser, parser_tile_place(parser, x, y),
                     "unknown tile '%c': give it a line in the legend", symbol);
    parser->symbols[(int)symbol].refused = true;
}

static void lay_row(struct level_parser *parser, int y)
{
    struct level *level = parser->level;
    struct style styles[LEVEL_SIDE_LIMIT];
    style_row(parser, y, styles);
    for (int x = 0; x < level->width; x++) {
        const struct legend_entry *symbol = parser_symbol(parser, x, y);
        struct text_place place = parser_tile_place(parser, x, y);
        bool on_border = x == 0 || y == 0 || x == level->width - 1 || y == level->height - 1;
        bool closed =
            symbol->tile == TILE_WALL || symbol->tile == TILE_SWITCH || symbol->tile == TILE_EXIT;
        if (!symbol->line)
            refuse_tile(parser, x, y);
        else if (on_border && !closed && !parser->map.rows[y].spoiled)
            parser_fault(parser, place, "open border: the map's edge must be wall, switch or exit");
        uint8_t room = styles[x].value[STYLE_WALL];
        overlay(&styles[x], &symbol->style);
        level->tiles[y * level->width + x] = (struct tile){
            .kind = symbol->line && (closed || !on_border) ? symbol->tile : TILE_WALL,
            .wall = wall_surface(parser, symbol, &styles[x], place),
            .floor = styles[x].value[STYLE_FLOOR],
            .ceiling = styles[x].value[STYLE_CEILING],
            .light = styles[x].value[STYLE_LIGHT],
            .channel = symbol->tile == TILE_SWITCH ? symbol->channel : 0,
            .ceiling_height = STOREY_EIGHTHS,
            .room = room,
            .step = styles[x].value[STYLE_STEP],
            .own_wall = symbol->style.has[STYLE_WALL],
            .own_step = styles[x].has[STYLE_STEP],
            .grate = symbol->grate,
        };
    }
}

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

/* False once a limit is passed: there is no use in saying so for every tile after it. */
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

static void add_zone(struct level_parser *parser, const struct level_area *area)
{
    struct level *level = parser->level;
    if (area->zone.box.right >= level->width || area->zone.box.bottom >= level->height)
        parser_fault(parser, area->place, "this area leaves the map, whose last tile is %d,%d",
                     level->width - 1, level->height - 1);
    else if (!area->zone.channel && !area->zone.hint[0])
        return;
    else if (level->zone_count == LEVEL_ZONE_LIMIT)
        parser_fault(parser, area->place, "at most %d areas can have a hint or a channel",
                     LEVEL_ZONE_LIMIT);
    else
        level->zones[level->zone_count++] = area->zone;
}

bool parser_build(struct level_parser *parser)
{
    struct level *level = parser->level;
    complete_style(parser);
    for (int i = 0; i < parser->area_count; i++)
        add_zone(parser, &parser->areas[i]);
    for (int y = 0; y < level->height; y++)
        lay_row(parser, y);
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            if (!furnish(parser, x, y))
                return false;
    parser_build_heights(parser);
    parser_build_movers(parser);
    parser_build_effects(parser);
    parser_build_faces(parser);
    level_bake_light(level);
    if (level->start_count == 0)
        parser_fault(parser, parser->map.place, "the map has no start: put one of @ ^ > v < in it");
    return true;
}
