/* Settles which walls keep a texture of their own, which way bars run, and what the sky is. */
#include <string.h>

#include "content/level/parser.h"

static bool is_all_wall(const struct level *level, struct tile_box box)
{
    if (box.right >= level->width || box.bottom >= level->height)
        return false;
    for (int y = box.top; y <= box.bottom; y++)
        for (int x = box.left; x <= box.right; x++)
            if (level_tile(level, x, y)->kind == TILE_FLOOR)
                return false;
    return true;
}

/* An area with no floor in it is no room: it can only be meant for those very walls. */
static void keep_accent(struct level *level, const struct level_area *area)
{
    struct tile_box box = area->zone.box;
    if (!area->style.has[STYLE_WALL] || !is_all_wall(level, box))
        return;
    for (int y = box.top; y <= box.bottom; y++)
        for (int x = box.left; x <= box.right; x++) {
            struct tile *tile = &level->tiles[y * level->width + x];
            tile->own_wall |= tile->wall == area->style.value[STYLE_WALL];
        }
}

static void hide_secret(struct level *level, const struct door_plan *door)
{
    struct tile *tile = &level->tiles[door->y * level->width + door->x];
    int along = door->crossed_east_west ? level->width : 1;
    const struct tile *before = tile - along, *after = tile + along;
    if (tile->kind == TILE_SECRET && !tile->own_wall && before->kind == TILE_WALL &&
        before->own_wall && after->own_wall && before->wall == after->wall) {
        tile->wall = before->wall;
        tile->own_wall = true;
    }
}

static void turn_bars(struct tile *tile, int width)
{
    int beside = (tile[-1].kind != TILE_FLOOR) + (tile[1].kind != TILE_FLOOR);
    tile->crossed_east_west =
        (tile[-width].kind != TILE_FLOOR) + (tile[width].kind != TILE_FLOOR) > beside;
}

static void name_sky(struct level_parser *parser)
{
    struct level *level = parser->level;
    for (int i = 0; i < level->surface_count; i++)
        if (strcmp(level->surfaces[i], "sky") == 0)
            parser_name_surface(parser, i, parser->sky, parser->sky_place);
}

void parser_build_faces(struct level_parser *parser)
{
    struct level *level = parser->level;
    for (int i = 0; i < parser->area_count; i++)
        keep_accent(level, &parser->areas[i]);
    for (int i = 0; i < level->door_count; i++)
        hide_secret(level, &level->doors[i]);
    for (int i = 0; i < level->width * level->height; i++)
        if (level->tiles[i].kind == TILE_BARS)
            turn_bars(&level->tiles[i], level->width);
    if (parser->sky.length > 0)
        name_sky(parser);
}
