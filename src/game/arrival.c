#include "game/arrival.h"

#include <stddef.h>

#include "game/door.h"
#include "game/foe.h"
#include "game/passage.h"
#include "game/player.h"

enum { SEARCH_TILES = 64 };

static int floor_penalty(const void *context, int tile)
{
    const struct world *world = context;
    bool plain = world->level->tiles[tile].kind == TILE_FLOOR &&
                 !level_effect(world->level, tile)->teleports;
    return plain && actor_obstacle(world, tile) == NO_ACTOR ? 0 : PATH_BLOCKED;
}

bool arrival_is_firm(const struct world *world, int tile)
{
    return floor_penalty(world, tile) == 0 && !level_effect(world->level, tile)->hazard;
}

bool arrival_is_vacant(const struct world *world, int tile, const struct player *comer)
{
    for (const struct player *player = world->players;
         player < world->players + world->player_count; player++)
        if (player != comer && player_is_present(player) &&
            point_within(player->position, world_tile_middle(world, tile), FIXED_ONE))
            return false;
    return world->occupants[tile].walker == NO_ACTOR;
}

static int vacancy_near(struct world *world, struct point place, const struct player *comer)
{
    path_begin(&world->search, world_tile_at(world, place), NO_TILE, floor_penalty, world);
    world->search.rule = passage_safe_rule;
    for (int tried = 0; tried < SEARCH_TILES; tried++) {
        int tile = path_next(&world->search);
        if (tile == NO_TILE || arrival_is_vacant(world, tile, comer))
            return tile;
    }
    return NO_TILE;
}

void arrival_place(struct world *world, struct player *player, struct point position, angle facing)
{
    player->position = position;
    player->height = ground_under(world, position);
    player->climb = player->eye_lag = 0;
    player->facing = facing;
    player->teleported = true;
    player->trail.count = 0;
}

void arrival_place_near(struct world *world, struct player *player, struct point place,
                        angle facing)
{
    int tile = vacancy_near(world, place, player);
    bool same = tile == NO_TILE || tile == world_tile_at(world, place);
    arrival_place(world, player, same ? place : world_tile_middle(world, tile), facing);
}

void arrival_teleport(struct world *world, struct player *player, const struct floor_effect *effect)
{
    int tile = vacancy_near(world, point_of_tile(effect->to_x, effect->to_y), player);
    if (tile == NO_TILE)
        return;
    player_emit(world, player, EVENT_TELEPORTED);
    arrival_place(world, player, world_tile_middle(world, tile), effect->facing);
    player_emit(world, player, EVENT_TELEPORTED);
}

void arrival_summon(struct world *world, struct actor *absent)
{
    int tile = vacancy_near(world, absent->position, NULL), index = actor_index(world, absent);
    if (tile == NO_TILE)
        return;
    struct mind *mind = &absent->mind;
    if (absent->kind == KIND_NONE)
        absent->kind = absent->load;
    absent->load = KIND_NONE;
    absent->health = world->tuning->bodies[absent->kind].health;
    absent->position = mind->goal = world_tile_middle(world, tile);
    absent->height = ground_floor(world, tile);
    mind->summons = 0;
    mind->from = mind->to = tile;
    world->occupants[tile].walker = (int16_t)index;
    actor_emit(world, absent, EVENT_SUMMONED);
    if (kind_is_fighter(absent->kind) && !mind->ambush && !mind->sentry)
        enemy_provoke(world, absent, player_nearest(world, absent->position));
}
