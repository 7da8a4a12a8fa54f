#include "ui/minimap.h"

#include <stddef.h>

#include "base/util.h"
#include "ui/text.h"
#include "ui/theme.h"

/* A window on the level. */
struct chart {
    const struct world *world;
    struct canvas *canvas;
    struct box cells;
    struct box tiles;
    int scale; /* pixels a tile; at 2, a tile is two whole cells and can carry letters */
};

struct symbol {
    ink color;
    const char *letters; /* two, or NULL */
};

static struct symbol tile_symbol(const struct world *world, const struct tile *tile)
{
    static const char *const doors[LOCK_COUNT] = {"[]", "Rd", "Bl", "Yl"};
    const struct symbol floor = {INK(RAMP_WHITE, 5), NULL}, wall = {INK(RAMP_WHITE, 17), NULL};
    switch (tile->kind) {
    case TILE_FLOOR:
        return floor;
    case TILE_DOOR: {
        if (world->level->doors[tile->door].channel && !world->doors[tile->door].for_good)
            return (struct symbol){INK(RAMP_TAN, 20), "##"};
        enum lock lock = world->level->doors[tile->door].lock;
        return (struct symbol){theme_lock(lock), doors[lock]};
    }
    case TILE_SECRET:
        return world->doors[tile->door].opening > 0 ? floor : wall;
    case TILE_SWITCH:
        return (struct symbol){INK(RAMP_PURPLE, 24), "Sw"};
    case TILE_EXIT:
        return (struct symbol){UI_GOOD, "Ex"};
    default:
        return wall;
    }
}

static void plot(const struct chart *chart, int x, int y, struct symbol symbol)
{
    x -= chart->tiles.left;
    y -= chart->tiles.top;
    if (x < 0 || x >= chart->tiles.width || y < 0 || y >= chart->tiles.height)
        return;
    int scale = chart->scale, left = chart->cells.left + x * scale;
    canvas_fill(chart->canvas, (struct box){left, 2 * chart->cells.top + y * scale, scale, scale},
                symbol.color);
    if (symbol.letters && scale == 2)
        canvas_text(chart->canvas, left, chart->cells.top + y, symbol.letters, UI_BLACK,
                    symbol.color);
}

static bool was_seen(const struct world *world, int x, int y)
{
    return world->seen[y * world->level->width + x];
}

static void plot_tiles(const struct chart *chart)
{
    const struct level *level = chart->world->level;
    int right = int_min(chart->tiles.left + chart->tiles.width, level->width);
    int bottom = int_min(chart->tiles.top + chart->tiles.height, level->height);
    for (int y = int_max(chart->tiles.top, 0); y < bottom; y++)
        for (int x = int_max(chart->tiles.left, 0); x < right; x++)
            if (was_seen(chart->world, x, y))
                plot(chart, x, y, tile_symbol(chart->world, level_tile(level, x, y)));
}

/* Keys and health that were seen and left behind are what a player comes back for. */
static void plot_pickups(const struct chart *chart)
{
    const struct world *world = chart->world;
    for (const struct actor *actor = world->actors; actor < world->actors + world->actor_count;
         actor++) {
        int x = actor->position.x / FIXED_ONE, y = actor->position.y / FIXED_ONE;
        if (kind_is_key(actor->kind) && was_seen(world, x, y))
            plot(chart, x, y, (struct symbol){theme_lock(kind_traits[actor->kind].lock), "o-"});
        else if (actor->kind == KIND_HEALTH && chart->scale == 2 && was_seen(world, x, y))
            plot(chart, x, y, (struct symbol){INK(RAMP_WHITE, 22), "++"});
    }
}

static void plot_player(const struct chart *chart)
{
    static const struct {
        int x, y;
        const char *arrow;
    } ways[] = {{1, 0, "=>"},  {1, 1, "SE"},   {0, 1, "\\/"},  {-1, 1, "SW"},
                {-1, 0, "<="}, {-1, -1, "NW"}, {0, -1, "/\\"}, {1, -1, "NE"}};
    const struct player *player = &chart->world->players[0];
    int way = (angle)(player->facing + ANGLE_QUARTER / 4) / (ANGLE_QUARTER / 2);
    int x = player->position.x / FIXED_ONE, y = player->position.y / FIXED_ONE;
    if (chart->scale == 1)
        plot(chart, x + ways[way].x, y + ways[way].y, (struct symbol){UI_BRIGHT, NULL});
    plot(chart, x, y, (struct symbol){UI_ACCENT, ways[way].arrow});
}

/* The first of `shown` tiles along one axis. The corner map keeps the player in its middle. */
static int first_tile(enum minimap_size size, fixed player, int shown, int side)
{
    int centred = player / FIXED_ONE - shown / 2;
    if (size == MINIMAP_CORNER)
        return centred;
    return shown >= side ? (side - shown) / 2 : int_clamp(centred, 0, side - shown);
}

void minimap_draw(const struct world *world, enum minimap_size size, struct box view,
                  struct canvas *canvas)
{
    if (size == MINIMAP_HIDDEN || (size == MINIMAP_CORNER && view.height < 16))
        return;
    struct chart chart = {.world = world, .canvas = canvas, .cells = view, .scale = 2};
    if (size == MINIMAP_CORNER) {
        int rows = int_min(3 + view.height / 6, view.width / 11);
        chart.scale = rows >= 14 ? 2 : 1;
        /* On the left, as the gun is held on the right. */
        chart.cells = (struct box){view.left, view.top + view.height - rows, 2 * rows, rows};
    } else {
        /* The top rows are left to hints, and the last to the legend. */
        canvas_fill_cells(canvas, view, UI_BLACK);
        int above = int_min(view.height / 8, 2), below = view.height >= 10;
        chart.cells.top += above;
        chart.cells.height -= above + below;
        if (below)
            text_draw_centred(
                canvas, (struct box){view.left, view.top + view.height - 1, view.width, 1},
                "Ex exit  [] door  Rd Bl Yl locked  ## sealed  Sw switch  o- key  ++ health",
                UI_QUIET, UI_BLACK);
    }
    chart.tiles.width = chart.cells.width / chart.scale;
    chart.tiles.height = 2 * chart.cells.height / chart.scale;
    chart.tiles.left =
        first_tile(size, world->players[0].position.x, chart.tiles.width, world->level->width);
    chart.tiles.top =
        first_tile(size, world->players[0].position.y, chart.tiles.height, world->level->height);

    canvas_fill_cells(canvas, chart.cells, UI_BLACK);
    plot_tiles(&chart);
    plot_pickups(&chart);
    plot_player(&chart);
}
