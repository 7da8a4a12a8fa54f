#include "bot/evade.h"

#include "bot/clearance.h"
#include "game/boss.h"
#include "game/charge.h"
#include "game/debris.h"
#include "game/door.h"
#include "game/passage.h"

enum {
    MARGIN = FIXED_ONE * 3 / 10,
    STRIDE = FIXED_ONE, /* how far ahead it checks a way that it meant to go */
    SEARCH_TILES = 200,
};

struct peril {
    const struct world *world;
    const struct actor *boss;
    const struct special_tuning *special; /* NULL between attacks */
};

static bool is_marked(const struct world *world, struct point place)
{
    for (const struct actor *debris = world->actors + world->placed_count;
         debris < world->actors + world->actor_count; debris++)
        if (kind_traits[debris->kind].debris && debris->flight.damage > 0 &&
            debris_touches(debris, place, ground_under(world, place), MARGIN))
            return true;
    return false;
}

static bool is_in_lane(const struct peril *peril, struct point place)
{
    struct point offset = point_subtract(place, peril->boss->position);
    struct point heading = angle_heading(peril->boss->facing);
    return point_along(offset, heading) > -MARGIN &&
           abs(point_across(offset, heading)) < charge_reach(peril->world, peril->boss) + MARGIN;
}

static bool is_level_with_boss(const struct peril *peril, struct point place)
{
    return abs(ground_under(peril->world, place) - peril->boss->height) < STEP_HEIGHT;
}

static bool opens_by_crashing(const struct peril *peril)
{
    const int *rota = actor_tactics(peril->world, peril->boss)->rota;
    for (int i = 0; i < ROTA_LIMIT; i++)
        if (rota[i] > SPECIAL_USUAL && peril->world->tuning->specials[rota[i]].form == FORM_CHARGE)
            return true;
    return false;
}

/* Between attacks, high ground is a bad place too if the boss must be lured into a charge. */
static bool is_bad_spot(const struct peril *peril, struct point place)
{
    const struct special_tuning *special = peril->special;
    enum pose pose = peril->boss->pose;
    if (!special)
        return opens_by_crashing(peril) && !is_level_with_boss(peril, place);
    if (pose == POSE_REST)
        return !world_sight(peril->world, place, peril->boss->position);
    if (special->form == FORM_WAVE)
        return is_level_with_boss(peril, place);
    if (special->form == FORM_GLARE)
        return pose == POSE_WIND_UP && world_sight(peril->world, peril->boss->position, place);
    return special->form == FORM_CHARGE && pose != POSE_ATTACK && is_in_lane(peril, place);
}

static bool is_bad_near(const struct peril *peril, struct point place)
{
    for (int quarter = 0; quarter < 4; quarter++) {
        struct point near =
            point_add(place, point_scale(angle_heading((angle)(quarter * ANGLE_QUARTER)), MARGIN));
        if (tile_is_clear(peril->world, world_tile_at(peril->world, near)) &&
            ground_under(peril->world, near) <= ground_under(peril->world, place) + STEP_HEIGHT &&
            is_bad_spot(peril, near))
            return true;
    }
    return is_bad_spot(peril, place) || is_marked(peril->world, place);
}

static int floor_penalty(const void *context, int tile)
{
    const struct world *world = context;
    bool open = tile_is_walkable(world, tile, 0) && world->occupants[tile].walker == NO_ACTOR;
    return open ? 0 : PATH_BLOCKED;
}

static bool is_safe_step(const void *context, int from, int to)
{
    const struct world *world = context;
    return passage_is_safe(world, from, to) ||
           (passage_fits(world, from, to) && !level_effect(world->level, to)->hazard &&
            (world->level->tiles[from].mover || level_effect(world->level, from)->hazard));
}

/* The farthest place on the way to the nearest refuge that it can go straight to. */
static bool find_refuge(const struct peril *peril, const struct player *player, struct point from,
                        struct path_search *search, struct point *toward)
{
    const struct world *world = peril->world;
    int start = world_tile_at(world, from), tile;
    path_begin(search, start, NO_TILE, floor_penalty, world);
    search->rule = is_safe_step;
    for (int tried = 0; tried < SEARCH_TILES && (tile = path_next(search)) != NO_TILE; tried++) {
        if (is_bad_near(peril, world_tile_middle(world, tile)))
            continue;
        while (tile != start && path_previous(search, tile) != start &&
               !clearance_of_body(world, player, from, world_tile_middle(world, tile)))
            tile = path_previous(search, tile);
        *toward = world_tile_middle(world, tile);
        return true;
    }
    return false;
}

void evade(const struct world *world, const struct player *player, struct point position,
           struct path_search *search, struct intent *intent)
{
    const struct actor *boss = boss_find_roused(world);
    if (!boss || !actor_has_rota(world, boss))
        return;
    struct peril peril = {world, boss, actor_special(world, boss)};
    struct point toward;
    if (!is_bad_near(&peril, position)) {
        struct point ahead = point_add(position, point_scale(intent->way, STRIDE));
        if (peril.special && is_bad_near(&peril, ahead))
            intent->way = (struct point){0, 0};
    } else if (find_refuge(&peril, player, position, search, &toward)) {
        intent->way = point_toward(position, toward, FIXED_ONE);
        intent->fleeing = true;
    }
    if (!intent->fighting && (peril.special || intent->fleeing)) {
        intent->look = point_bearing(position, boss->position);
        intent->slack = world->tuning->player.assist_angle;
        intent->fighting = true;
    }
}
