#include "bot/deathmatch/itinerary.h"

#include "base/util.h"
#include "game/door.h"

enum {
    WEIGH_TICKS = TICKS_PER_SECOND / 2,
    LONGEST_TRIP = 25 * TICKS_PER_SECOND,
    SHUN_TICKS = 40 * TICKS_PER_SECOND,
    FUTILE_HUNT_TICKS = 3 * TICKS_PER_SECOND,
    ARMED_HUNT_WORTH = 60,
    UNARMED_HUNT_WORTH = 25,
    ROAM_WORTH = 8,
    ROAM_RANGE = 20, /* tiles each way */
    ROAM_TRIES = 40,
    NEAR_TILES = 5, /* a thing this far off is half as tempting as one underfoot */
    WHIM_PERCENT = 30,
    ARRIVED = FIXED_ONE * 3 / 4,
    WITHIN_A_DASH = 4 * FIXED_ONE,
};

void itinerary_start(struct itinerary *itinerary, const struct talent *talent,
                     const struct world *world)
{
    *itinerary = (struct itinerary){.random = itinerary->random, .trip.tile = NO_TILE};
    depots_start(&itinerary->depots, talent, world);
}

/* NO_TILE unless it is a place to stand. */
static int floor_at(const struct world *world, int x, int y)
{
    const struct level *level = world->level;
    if (x < 0 || y < 0 || x >= level->width || y >= level->height)
        return NO_TILE;
    int tile = y * level->width + x;
    return tile_is_walkable(world, tile, 0) && !level->tiles[tile].effect ? tile : NO_TILE;
}

/* A guess may lie in a wall. */
static int floor_near(const struct world *world, struct point place)
{
    static const int steps[] = {0, -1, 1};
    int tile = NO_TILE;
    for (int i = 0; i < 9 && tile == NO_TILE; i++)
        tile = floor_at(world, fixed_floor(place.x) + steps[i % 3],
                        fixed_floor(place.y) + steps[i / 3]);
    return tile;
}

static struct trip roam(struct random *random, const struct world *world, struct point from)
{
    int tile = NO_TILE;
    for (int tries = 0; tries < ROAM_TRIES && tile == NO_TILE; tries++) {
        int x = fixed_floor(from.x) + random_between(random, -ROAM_RANGE, ROAM_RANGE);
        int y = fixed_floor(from.y) + random_between(random, -ROAM_RANGE, ROAM_RANGE);
        tile = floor_at(world, x, y);
    }
    return (struct trip){.purpose = PURPOSE_ROAM, .tile = tile, .worth = ROAM_WORTH};
}

static struct trip hunt(const struct itinerary *itinerary, const struct world *world,
                        const struct player *player, const struct lead *quarry)
{
    bool fresh = world->ticks < quarry->until && world->ticks >= itinerary->hunts_from;
    int worth = player_is_well_armed(world, player) ? ARMED_HUNT_WORTH : UNARMED_HUNT_WORTH;
    return (struct trip){.purpose = PURPOSE_HUNT,
                         .tile = fresh ? floor_near(world, quarry->position) : NO_TILE,
                         .worth = worth * player->carry.health / world->tuning->player.health};
}

static int appeal(const struct world *world, const struct player *player, struct trip trip)
{
    if (trip.tile == NO_TILE)
        return 0;
    fixed distance = point_distance(player->position, world_tile_middle(world, trip.tile));
    return 100 * trip.worth /
           (NEAR_TILES + (trip.purpose == PURPOSE_ROAM ? NEAR_TILES : fixed_floor(distance)));
}

/* Only what is worth more can end a trip, so it never wavers between two. */
static struct trip best_trip(struct itinerary *itinerary, const struct world *world,
                             const struct player *player, struct trip chase)
{
    struct trip best = itinerary->trip;
    int least_worth = best.tile == NO_TILE ? 0 : best.worth;
    if (best.tile == NO_TILE)
        best = roam(&itinerary->random, world, player->position);
    int most = appeal(world, player, best);
    for (int i = 0; i <= itinerary->depots.count; i++) {
        const struct depot *depot = &itinerary->depots.list[i];
        struct trip trip =
            i == itinerary->depots.count
                ? chase
                : (struct trip){PURPOSE_FETCH, depot->tile, depot_worth(depot, world, player), i};
        if (trip.worth <= least_worth)
            continue;
        int whim = 100 + random_between(&itinerary->random, -WHIM_PERCENT, WHIM_PERCENT);
        int draw = percent_of(appeal(world, player, trip), whim);
        best = draw > most ? trip : best;
        most = int_max(most, draw);
    }
    return best;
}

static void give_up(struct itinerary *itinerary, int now)
{
    struct trip *trip = &itinerary->trip;
    if (trip->purpose == PURPOSE_FETCH)
        itinerary->depots.list[trip->depot].shunned_until = now + SHUN_TICKS;
    else if (trip->purpose == PURPOSE_HUNT)
        itinerary->hunts_from = now + FUTILE_HUNT_TICKS;
    trip->tile = NO_TILE;
}

/* Ends a trip that is done, or that has lost its point. */
static void review(struct itinerary *itinerary, const struct world *world,
                   const struct player *player, struct lead *quarry)
{
    struct trip *trip = &itinerary->trip;
    bool arrived = point_within(player->position, world_tile_middle(world, trip->tile), ARRIVED);
    if (trip->purpose == PURPOSE_FETCH)
        trip->worth = depot_worth(&itinerary->depots.list[trip->depot], world, player);
    else if (arrived && trip->purpose == PURPOSE_HUNT)
        quarry->until = 0;
    if (trip->purpose == PURPOSE_FETCH ? trip->worth == 0 : arrived) {
        trip->tile = NO_TILE;
        itinerary->weighed_at = world->ticks - WEIGH_TICKS;
    }
}

static void weigh(struct itinerary *itinerary, const struct world *world,
                  const struct player *player, const struct lead *quarry)
{
    struct trip chase = hunt(itinerary, world, player, quarry), *trip = &itinerary->trip;
    if (trip->purpose == PURPOSE_HUNT && trip->tile != NO_TILE)
        *trip = chase;
    int before = trip->tile;
    *trip = best_trip(itinerary, world, player, chase);
    if (trip->tile != before)
        itinerary->began_at = world->ticks;
    itinerary->weighed_at = world->ticks;
}

void itinerary_steer(struct itinerary *itinerary, const struct world *world,
                     const struct player *player, struct lead *quarry, struct bot_route *route)
{
    const struct trip *trip = &itinerary->trip;
    if (trip->tile != NO_TILE &&
        (route_is_lost(route) || world->ticks - itinerary->began_at > LONGEST_TRIP))
        give_up(itinerary, world->ticks);
    if (trip->tile != NO_TILE)
        review(itinerary, world, player, quarry);
    if (world->ticks - itinerary->weighed_at >= WEIGH_TICKS)
        weigh(itinerary, world, player, quarry);
    route_send(route, (struct errand){.kind = ERRAND_REACH, .tile = trip->tile});
}

bool itinerary_is_urgent(const struct itinerary *itinerary, const struct talent *talent,
                         const struct world *world, const struct player *player)
{
    const struct trip *trip = &itinerary->trip;
    if (trip->tile == NO_TILE || trip->purpose != PURPOSE_FETCH || !talent->seasoned)
        return false;
    if (itinerary->depots.list[trip->depot].kind == KIND_HEALTH)
        return trip->worth > 100 - talent->retreat_percent;
    return trip->worth > ARMED_HUNT_WORTH &&
           point_within(player->position, world_tile_middle(world, trip->tile), WITHIN_A_DASH);
}
