/* Turns the rows of the map into tiles, doors, spawns and zones. */
#include "content/level/draft.h"

#include "base/util.h"
#include "content/level/light.h"

enum { DEFAULT_LIGHT = UINT8_MAX * 9 / 10 };

static const char *const default_textures[] = {
    [TRAIT_WALL] = "concrete",
    [TRAIT_DOOR] = "door",
    [TRAIT_FLOOR] = "floor-concrete",
    [TRAIT_CEILING] = "ceiling-panel",
};

static const char *const locked_textures[LOCK_COUNT] = {NULL, "door-red", "door-blue",
                                                        "door-yellow"};

static const struct symbol *symbol_at(const struct draft *draft, int x, int y)
{
    return &draft->symbols[(int)draft->rows[y].symbols[x]];
}

static void overlay(struct style *style, const struct style *top)
{
    for (int trait = 0; trait < TRAIT_COUNT; trait++)
        if (top->has[trait])
            style->value[trait] = top->value[trait];
}

static void complete_style(struct draft *draft)
{
    for (int trait = 0; trait < TRAIT_COUNT; trait++)
        if (!draft->style.has[trait])
            draft->style.value[trait] =
                trait == TRAIT_LIGHT
                    ? DEFAULT_LIGHT
                    : draft_surface(draft, span_of(default_textures[trait]), draft->map_place);
}

static uint8_t wall_surface(struct draft *draft, const struct symbol *symbol,
                            const struct style *style, struct place place)
{
    if (symbol->style.has[TRAIT_WALL])
        return symbol->style.value[TRAIT_WALL];
    const char *special = locked_textures[symbol->lock];
    if (symbol->tile == TILE_EXIT)
        special = "exit";
    else if (symbol->tile == TILE_SWITCH)
        special = "switch";
    else if (symbol->tile == TILE_DOOR && symbol->channel)
        special = "door-sealed";
    if (special)
        return draft_surface(draft, span_of(special), place);
    return style->value[symbol->tile == TILE_DOOR ? TRAIT_DOOR : TRAIT_WALL];
}

/* The style of each tile of row `y`, before its symbol has a say. */
static void style_row(const struct draft *draft, int y, struct style *styles)
{
    int width = draft->level->width;
    for (int x = 0; x < width; x++)
        styles[x] = draft->style;
    for (const struct area *area = draft->areas; area < draft->areas + draft->area_count; area++)
        if (y >= area->zone.top && y <= area->zone.bottom)
            for (int x = area->zone.left; x <= int_min(area->zone.right, width - 1); x++)
                overlay(&styles[x], &area->style);
}

static void lay_row(struct draft *draft, int y)
{
    struct level *level = draft->level;
    struct style styles[LEVEL_SIDE_LIMIT];
    style_row(draft, y, styles);
    for (int x = 0; x < level->width; x++) {
        const struct symbol *symbol = symbol_at(draft, x, y);
        struct place place = draft_tile_place(draft, x, y);
        bool on_border = x == 0 || y == 0 || x == level->width - 1 || y == level->height - 1;
        bool closed =
            symbol->tile == TILE_WALL || symbol->tile == TILE_SWITCH || symbol->tile == TILE_EXIT;
        if (!symbol->line)
            draft_fault(draft, place, "unknown tile '%c': give it a line in the legend",
                        draft->rows[y].symbols[x]);
        else if (on_border && !closed)
            draft_fault(draft, place, "open border: the map's edge must be wall, switch or exit");
        overlay(&styles[x], &symbol->style);
        level->tiles[y * level->width + x] = (struct tile){
            .kind = symbol->line && (closed || !on_border) ? symbol->tile : TILE_WALL,
            .wall = wall_surface(draft, symbol, &styles[x], place),
            .floor = styles[x].value[TRAIT_FLOOR],
            .ceiling = styles[x].value[TRAIT_CEILING],
            .light = styles[x].value[TRAIT_LIGHT],
            .channel = symbol->tile == TILE_SWITCH ? symbol->channel : 0,
        };
    }
}

static bool is_jamb(const struct level *level, int x, int y)
{
    int kind = level_tile(level, x, y)->kind;
    return kind == TILE_WALL || kind == TILE_SWITCH || kind == TILE_EXIT;
}

static bool add_door(struct draft *draft, int x, int y)
{
    struct level *level = draft->level;
    struct place place = draft_tile_place(draft, x, y);
    if (level->door_count == LEVEL_DOOR_LIMIT)
        return draft_fault(draft, place, "a level can have at most %d doors", LEVEL_DOOR_LIMIT);
    int beside = is_jamb(level, x - 1, y) + is_jamb(level, x + 1, y);
    int above_and_below = is_jamb(level, x, y - 1) + is_jamb(level, x, y + 1);
    if (beside + above_and_below != 2 || beside == 1)
        draft_fault(draft, place, "a door must stand between two walls, and be open to both sides");
    const struct symbol *symbol = symbol_at(draft, x, y);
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

/* Whoever is not told where to face looks along the longest stretch of floor. */
static angle facing_at(const struct draft *draft, int x, int y)
{
    static const int steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    if (symbol_at(draft, x, y)->has_facing)
        return symbol_at(draft, x, y)->facing;
    int best = 0;
    int longest = 0;
    for (int quarter = 0; quarter < COUNT(steps); quarter++) {
        int run = 1;
        while (level_tile(draft->level, x + run * steps[quarter][0], y + run * steps[quarter][1])
                   ->kind == TILE_FLOOR)
            run++;
        if (run > longest) {
            longest = run;
            best = quarter;
        }
    }
    return (angle)(best * ANGLE_QUARTER);
}

static void set_start(struct draft *draft, int x, int y)
{
    struct level *level = draft->level;
    if (level->start_x)
        draft_fault(draft, draft_tile_place(draft, x, y), "a second start: the first is on line %d",
                    draft->rows[level->start_y].place.line);
    level->start_x = (uint8_t)x;
    level->start_y = (uint8_t)y;
    level->start_facing = facing_at(draft, x, y);
}

static bool add_spawn(struct draft *draft, int x, int y)
{
    struct level *level = draft->level;
    if (level->spawn_count == LEVEL_SPAWN_LIMIT)
        return draft_fault(draft, draft_tile_place(draft, x, y),
                           "a level can have at most %d enemies, pickups and props",
                           LEVEL_SPAWN_LIMIT);
    const struct symbol *symbol = symbol_at(draft, x, y);
    level->spawns[level->spawn_count++] = (struct spawn){
        .kind = symbol->kind,
        .x = (uint8_t)x,
        .y = (uint8_t)y,
        .least_skill = symbol->least_skill,
        .facing = facing_at(draft, x, y),
        .ambush = symbol->ambush,
        .channel = symbol->channel,
    };
    return true;
}

/* False once a limit is passed: there is no use in saying so for every tile after it. */
static bool furnish(struct draft *draft, int x, int y)
{
    int tile = level_tile(draft->level, x, y)->kind;
    int kind = tile == TILE_FLOOR ? symbol_at(draft, x, y)->kind : KIND_NONE;
    if (tile == TILE_DOOR || tile == TILE_SECRET)
        return add_door(draft, x, y);
    if (kind == KIND_PLAYER)
        set_start(draft, x, y);
    return kind == KIND_NONE || kind == KIND_PLAYER || add_spawn(draft, x, y);
}

static void add_zone(struct draft *draft, const struct area *area)
{
    struct level *level = draft->level;
    if (area->zone.right >= level->width || area->zone.bottom >= level->height)
        draft_fault(draft, area->place, "this area leaves the map, whose last tile is %d,%d",
                    level->width - 1, level->height - 1);
    else if (!area->zone.channel && !area->zone.hint[0])
        return;
    else if (level->zone_count == LEVEL_ZONE_LIMIT)
        draft_fault(draft, area->place, "at most %d areas can have a hint or a channel",
                    LEVEL_ZONE_LIMIT);
    else
        level->zones[level->zone_count++] = area->zone;
}

bool draft_build(struct draft *draft)
{
    struct level *level = draft->level;
    complete_style(draft);
    for (int i = 0; i < draft->area_count; i++)
        add_zone(draft, &draft->areas[i]);
    for (int y = 0; y < level->height; y++)
        lay_row(draft, y);
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            if (!furnish(draft, x, y))
                return false;
    level_bake_light(level);
    return level->start_x ||
           draft_fault(draft, draft->map_place, "the map has no start: put one of @ ^ > v < in it");
}
