/* Builds the floors that do something: lifts, those that channels move, hazards and teleporters. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"
#include "content/level/parser.h"
#include "content/level/sectors.h"

static struct mover_plan plan_at(const struct level_parser *parser, int x, int y)
{
    const struct terrain *terrain = &parser->level->terrain;
    const struct legend_entry *symbol = parser_symbol(parser, x, y);
    const struct tile *tile = level_tile(parser->level, x, y);
    struct mover_plan plan = {.box = {(uint8_t)x, (uint8_t)y, (uint8_t)x, (uint8_t)y}};
    if (tile->kind != TILE_FLOOR)
        return plan;
    plan.lift = symbol->lift;
    plan.start = tile->floor_height;
    plan.end = symbol->lift_end;
    for (int i = 0; i < terrain->change_count && !plan.lift; i++)
        if (terrain->changes[i].kind == CHANGE_HEIGHT &&
            tile_box_holds(terrain->changes[i].box, x, y, 0))
            plan.changes |= (uint64_t)1 << i;
    return plan;
}

static bool move_alike(struct mover_plan a, struct mover_plan b)
{
    return a.lift == b.lift && a.changes == b.changes && a.start == b.start && a.end == b.end;
}

static void widen(struct tile_box *box, int x, int y)
{
    *box = (struct tile_box){(uint8_t)int_min(box->left, x), (uint8_t)int_min(box->top, y),
                             (uint8_t)int_max(box->right, x), (uint8_t)int_max(box->bottom, y)};
}

/* Gives the newest mover the tile `first`, and all that join it and move alike. */
static void spread(struct level_parser *parser, int first, int *stack)
{
    struct level *level = parser->level;
    const int width = level->width;
    struct mover_plan *plan = &level->terrain.movers[level->terrain.mover_count];
    level->tiles[first].mover = (uint8_t)level->terrain.mover_count;
    stack[0] = first;
    for (int count = 1; count > 0;) {
        int tile = stack[--count];
        widen(&plan->box, tile % width, tile / width);
        for (int side = 0; side < TILE_SIDES; side++) {
            int next = tile_beside(level, tile, side);
            if (level->tiles[next].mover ||
                !move_alike(*plan, plan_at(parser, next % width, next / width)))
                continue;
            level->tiles[next].mover = level->tiles[first].mover;
            stack[count++] = next;
        }
    }
}

void parser_build_movers(struct level_parser *parser)
{
    struct level *level = parser->level;
    int *stack = memory_new((size_t)level->width * level->height, sizeof *stack);
    for (int tile = 0; tile < level->width * level->height; tile++) {
        int x = tile % level->width, y = tile / level->width;
        struct mover_plan plan = plan_at(parser, x, y);
        if (level->tiles[tile].mover || !(plan.lift || plan.changes))
            continue;
        if (level->terrain.mover_count == TERRAIN_MOVER_LIMIT) {
            parser_fault(parser, parser_tile_place(parser, x, y),
                         "a level can have at most %d lifts and moving floors",
                         TERRAIN_MOVER_LIMIT);
            break;
        }
        level->terrain.movers[++level->terrain.mover_count] = plan;
        level->has_terrain = true;
        spread(parser, tile, stack);
    }
    free(stack);
}

static void find_arrival(struct level_parser *parser, char symbol, struct text_place place,
                         struct floor_effect *effect)
{
    const struct level *level = parser->level;
    int count = 0, x = 0, y = 0;
    for (int tile = 0; tile < level->width * level->height; tile++)
        if (parser->map.rows[tile / level->width].symbols[tile % level->width] == symbol) {
            x = tile % level->width;
            y = tile / level->width;
            count++;
        }
    int kind = parser->symbols[(int)symbol].kind;
    const struct tile *to = level_tile(level, x, y);
    if (count != 1) {
        parser_fault(parser, place,
                     "this teleports to '%c', which must be on the map once, not %d times", symbol,
                     count);
    } else if (to->kind != TILE_FLOOR || kind_is_mortal(kind) || kind_is_solid_prop(kind)) {
        parser_fault(parser, place, "this teleports to '%c', which is not free floor", symbol);
    } else if ((to->ceiling_height - to->floor_height) * EIGHTH < BODY_HEIGHT) {
        parser_fault(parser, place, "this teleports to '%c', which needs %d eighths of headroom",
                     symbol, BODY_HEIGHT / EIGHTH);
    } else {
        effect->teleports = true;
        effect->to_x = (uint8_t)x;
        effect->to_y = (uint8_t)y;
        effect->facing = parser_facing(parser, x, y);
    }
}

static uint8_t add_effect(struct level_parser *parser, int x, int y)
{
    struct terrain *terrain = &parser->level->terrain;
    const struct legend_entry *symbol = parser_symbol(parser, x, y);
    struct floor_effect *effect = &terrain->effects[++terrain->effect_count];
    *effect = (struct floor_effect){.hazard = symbol->hazard,
                                    .damage = symbol->damage,
                                    .own_floor = symbol->style.has[STYLE_FLOOR],
                                    .floor = symbol->style.value[STYLE_FLOOR]};
    if (symbol->destination)
        find_arrival(parser, symbol->destination, parser_tile_place(parser, x, y), effect);
    parser->level->has_terrain = true;
    return (uint8_t)terrain->effect_count;
}

static bool is_destination(const struct level_parser *parser, int symbol)
{
    for (int other = 0; other < PARSER_SYMBOLS; other++)
        if (parser->symbols[other].destination == symbol)
            return true;
    return false;
}

static void check_facings(struct level_parser *parser)
{
    for (int i = 0; i < PARSER_SYMBOLS; i++) {
        const struct legend_entry *symbol = &parser->symbols[i];
        if (symbol->has_facing && symbol->kind == KIND_NONE && !is_destination(parser, i))
            parser_fault(
                parser, (struct text_place){symbol->line, 1},
                "nothing teleports to '%c': 'facing' belongs on the floor where a player arrives",
                i);
    }
}

void parser_build_effects(struct level_parser *parser)
{
    struct level *level = parser->level;
    uint8_t effects[PARSER_SYMBOLS] = {0};
    check_facings(parser);
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++) {
            const struct legend_entry *symbol = parser_symbol(parser, x, y);
            uint8_t *effect = &effects[symbol - parser->symbols];
            if (!*effect && (symbol->hazard || symbol->destination))
                *effect = add_effect(parser, x, y);
            level->tiles[y * level->width + x].effect = *effect;
        }
}
