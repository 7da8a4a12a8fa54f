/* Turns the rows of the map into tiles and zones, and has the rest built on them. */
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
    if (!parser_furnish(parser))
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
