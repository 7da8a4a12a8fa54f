#include "ui/minimap.h"

#include <stddef.h>

#include "base/util.h"
#include "game/ground.h"
#include "game/match/query.h"
#include "render/seat_colors.h"
#include "ui/map_symbol.h"
#include "ui/text.h"
#include "ui/theme.h"

#define DROP INK(RAMP_TAN, 12)

/* A window on the level. */
struct map_view {
    const struct world *world;
    const struct player *player;
    struct canvas *canvas;
    struct box cells;
    struct box tiles;
    int scale; /* half cells a tile; at 2, a tile is two whole cells and can carry letters */
};

static void plot(const struct map_view *map, int x, int y, struct map_symbol symbol)
{
    x -= map->tiles.left;
    y -= map->tiles.top;
    if (x < 0 || x >= map->tiles.width || y < 0 || y >= map->tiles.height)
        return;
    int scale = map->scale, left = map->cells.left + x * scale;
    canvas_fill(map->canvas, (struct box){left, 2 * map->cells.top + y * scale, scale, scale},
                symbol.color);
    if (symbol.letters && scale == 2)
        canvas_text(map->canvas, left, map->cells.top + y, symbol.letters, UI_BLACK, symbol.color);
    else if (symbol.letters && (symbol.told_by_letter || map->canvas->marks))
        canvas_letter(map->canvas, left, map->cells.top + y / 2, (uint32_t)symbol.letters[0],
                      UI_BLACK, symbol.color);
}

static bool was_seen(const struct world *world, int x, int y)
{
    return world->seen[y * world->level->width + x];
}

/* The half of a tile that is beside a drop too high to climb back is drawn as its edge. */
static void plot_drops(const struct map_view *map, int x, int y)
{
    static const struct {
        int east, south;
        struct box half;
        const char *letters;
    } sides[] = {{-1, 0, {0, 0, 1, 2}, "|"},
                 {1, 0, {1, 0, 1, 2}, "|"},
                 {0, -1, {0, 0, 2, 1}, "--"},
                 {0, 1, {0, 1, 2, 1}, "__"}};
    const struct world *world = map->world;
    int index = y * world->level->width + x;
    int left = map->cells.left + 2 * (x - map->tiles.left),
        row = map->cells.top + y - map->tiles.top;
    for (int i = 0; i < COUNT(sides); i++) {
        int beside = index + sides[i].south * world->level->width + sides[i].east;
        if (world->level->tiles[beside].kind != TILE_FLOOR ||
            ground_floor(world, index) - ground_floor(world, beside) <= STEP_HEIGHT)
            continue;
        struct box half = sides[i].half;
        if (map->canvas->marks)
            canvas_text(map->canvas, left + half.left, row, sides[i].letters, UI_QUIET, UI_BLACK);
        else
            canvas_fill(map->canvas,
                        (struct box){left + half.left, 2 * row + half.top, half.width, half.height},
                        DROP);
    }
}

static void plot_tile(const struct map_view *map, int x, int y)
{
    const struct level *level = map->world->level;
    struct map_symbol symbol =
        map_symbol_of_tile(map->world, y * level->width + x, map->player->height);
    plot(map, x, y, symbol);
    if (map->scale == 2 && level->has_terrain && !symbol.letters &&
        level_tile(level, x, y)->kind == TILE_FLOOR)
        plot_drops(map, x, y);
}

static void plot_tiles(const struct map_view *map)
{
    const struct level *level = map->world->level;
    int right = int_min(map->tiles.left + map->tiles.width, level->width);
    int bottom = int_min(map->tiles.top + map->tiles.height, level->height);
    for (int y = int_max(map->tiles.top, 0); y < bottom; y++)
        for (int x = int_max(map->tiles.left, 0); x < right; x++)
            if (was_seen(map->world, x, y))
                plot_tile(map, x, y);
}

/* Keys, health and gear that were seen and left behind are what a player comes back for. */
static void plot_pickups(const struct map_view *map)
{
    static const char *const keys[LOCK_COUNT] = {NULL, "r-", "b-", "y-"};
    const struct world *world = map->world;
    for (const struct actor *actor = world->actors; actor < world->actors + world->actor_count;
         actor++) {
        int x = actor->position.x / FIXED_ONE, y = actor->position.y / FIXED_ONE;
        enum lock lock = kind_traits[actor->kind].lock;
        if (pickup_is_spent_for(world, map->player, actor))
            continue;
        if (kind_is_key(actor->kind) && was_seen(world, x, y))
            plot(map, x, y, (struct map_symbol){theme_lock(lock), keys[lock], true});
        else if (actor->kind == KIND_HEALTH && map->scale == 2 && was_seen(world, x, y))
            plot(map, x, y, (struct map_symbol){INK(RAMP_WHITE, 22), "++", false});
        else if ((actor->kind == KIND_VEST || kind_is_power_up(actor->kind)) && map->scale == 2 &&
                 was_seen(world, x, y))
            plot(map, x, y, (struct map_symbol){UI_ARMOUR, "**", false});
    }
}

/* One who is beyond the map shows at its edge, which points the way to them. */
static void plot_friend(const struct map_view *map, int seat)
{
    const struct player *other = &map->world->players[seat];
    struct box tiles = map->tiles;
    const char standing[] = {map->canvas->marks ? seat_digit(seat) : '@', ' ', '\0'};
    plot(map, int_clamp(other->position.x / FIXED_ONE, tiles.left, tiles.left + tiles.width - 1),
         int_clamp(other->position.y / FIXED_ONE, tiles.top, tiles.top + tiles.height - 1),
         (struct map_symbol){seat_ink(seat), player_is_down(other) ? "!!" : standing, true});
}

/* On the small map a letter covers two tiles, and one so near would hide the player's own mark. */
static void plot_friends(const struct map_view *map)
{
    const struct world *world = map->world;
    fixed hiding = map->scale == 1 ? 2 * FIXED_ONE : 0;
    for (int seat = 0; seat < world->player_count && world->mode == MODE_COOP; seat++) {
        const struct player *other = &world->players[seat];
        if (other != map->player && player_is_on_field(other) &&
            point_distance(other->position, map->player->position) >= hiding)
            plot_friend(map, seat);
    }
}

static void plot_player(const struct map_view *map)
{
    static const struct {
        int x, y;
        const char *arrow;
    } ways[] = {{1, 0, "=>"},  {1, 1, "SE"},   {0, 1, "\\/"},  {-1, 1, "SW"},
                {-1, 0, "<="}, {-1, -1, "NW"}, {0, -1, "/\\"}, {1, -1, "NE"}};
    const struct player *player = map->player;
    int way = (angle)(player->facing + ANGLE_QUARTER / 4) / (ANGLE_QUARTER / 2);
    int x = player->position.x / FIXED_ONE, y = player->position.y / FIXED_ONE;
    if (map->scale == 1 && map->canvas->marks) {
        static const char *const arrows[] = {">", "v", "<", "^"};
        int quarter = (angle)(player->facing + ANGLE_QUARTER / 2) / ANGLE_QUARTER;
        plot(map, x, y, (struct map_symbol){UI_ACCENT, arrows[quarter], true});
        return;
    }
    if (map->scale == 1)
        plot(map, x + ways[way].x, y + ways[way].y, (struct map_symbol){UI_BRIGHT, NULL, false});
    plot(map, x, y, (struct map_symbol){UI_ACCENT, ways[way].arrow, false});
}

/* Where cells are divided in thirds, only the half block keeps tiles equally high. */
static void even_halves(const struct map_view *map)
{
    struct canvas *canvas = map->canvas;
    struct division division = canvas->division;
    for (int row = map->cells.top; row < map->cells.top + map->cells.height; row++) {
        for (int column = map->cells.left; column < map->cells.left + map->cells.width; column++) {
            const ink *upper = canvas_cell_pixels(canvas, column, row);
            ink lower = upper[(division.down - 1) * canvas->width];
            if (lower != *upper &&
                canvas->letters[row * canvas->columns + column].code == LETTER_NONE)
                canvas_letter(canvas, column, row, U'▄', lower, *upper);
        }
    }
}

/* In a drawing of letters, nothing else parts the corner map from the view. */
static void frame_draw(struct canvas *canvas, struct box cells)
{
    int right = cells.left + cells.width;
    for (int column = cells.left; column <= right; column++)
        canvas_letter(canvas, column, cells.top - 1, column < right ? U'─' : U'┐', UI_QUIET,
                      UI_BLACK);
    for (int row = cells.top; row < cells.top + cells.height; row++)
        canvas_letter(canvas, right, row, U'│', UI_QUIET, UI_BLACK);
}

/* The first of `shown` tiles along one axis. The corner map keeps the player in its middle. */
static int first_tile(enum minimap_size size, fixed player, int shown, int side)
{
    int centred = player / FIXED_ONE - shown / 2;
    if (size == MINIMAP_CORNER)
        return centred;
    return shown >= side ? (side - shown) / 2 : int_clamp(centred, 0, side - shown);
}

struct box minimap_draw(const struct world *world, const struct player *player,
                        enum minimap_size size, struct box view, struct canvas *canvas)
{
    if (size == MINIMAP_HIDDEN || (size == MINIMAP_CORNER && view.height < 16))
        return (struct box){0};
    struct map_view map = {
        .world = world, .player = player, .canvas = canvas, .cells = view, .scale = 2};
    if (size == MINIMAP_CORNER) {
        int rows = int_min(3 + view.height / 6, view.width / 11);
        map.scale = rows >= 14 ? 2 : 1;
        /* On the left, as the gun is held on the right. */
        map.cells = (struct box){view.left, view.top + view.height - rows, 2 * rows, rows};
    } else {
        /* The top rows are left to hints, and the last to the legend. */
        canvas_fill_cells(canvas, view, UI_BLACK);
        int above = int_min(view.height / 8, 2);
        int below = view.height < 10 ? 0 : 1 + world->level->has_terrain;
        map.cells.top += above;
        map.cells.height -= above + below;
        for (int i = 0; i < below; i++)
            text_draw_centred(
                canvas, (struct box){view.left, view.top + view.height - 1 - i, view.width, 1},
                map_symbol_legend(world, i), UI_QUIET, UI_BLACK);
    }
    map.tiles.width = map.cells.width / map.scale;
    map.tiles.height = 2 * map.cells.height / map.scale;
    map.tiles.left = first_tile(size, player->position.x, map.tiles.width, world->level->width);
    map.tiles.top = first_tile(size, player->position.y, map.tiles.height, world->level->height);

    canvas_fill_cells(canvas, map.cells, UI_BLACK);
    if (size == MINIMAP_CORNER && canvas->marks)
        frame_draw(canvas, map.cells);
    plot_tiles(&map);
    plot_pickups(&map);
    plot_friends(&map);
    plot_player(&map);
    if (canvas->division.down % 2)
        even_halves(&map);
    return map.cells;
}
