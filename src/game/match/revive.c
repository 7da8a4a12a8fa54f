#include "game/match/revive.h"

#include "base/util.h"
#include "game/arrival.h"
#include "game/ground.h"
#include "game/match/seats.h"
#include "game/player.h"

static struct player *find_helper(struct world *world, const struct player *fallen)
{
    fixed reach = world->tuning->coop.revive_reach;
    for (struct player *helper = world->players; helper < world->players + world->player_count;
         helper++)
        if (player_is_standing(helper) && point_within(helper->position, fallen->position, reach) &&
            height_is_in_reach(helper->height, fallen->height, reach) &&
            world_sight(world, helper->position, fallen->position))
            return helper;
    return NULL;
}

/* One who fell in lava or in a doorway gets up where their helper stands. */
static void get_up(struct world *world, struct player *fallen, struct player *helper)
{
    bool firm = arrival_is_firm(world, world_tile_at(world, fallen->position));
    seat_begin_life(world, fallen);
    arrival_place(world, fallen, (firm ? fallen : helper)->position, fallen->facing);
    fallen->carry.health = int_min(world->tuning->coop.revive_health, world->tuning->player.health);
    helper->standing.revives++;
    world_emit(world, EVENT_REVIVED, player_entity(world, helper), fallen->position)->target =
        player_entity(world, fallen);
}

/* Progress ebbs as fast as it came, so that dodging a shot does not undo it all. */
void revive_tick(struct world *world, struct player *fallen)
{
    struct player *helper = find_helper(world, fallen);
    if (!helper)
        fallen->revive_ticks = count_down(fallen->revive_ticks);
    else if (++fallen->revive_ticks >= world->tuning->coop.revive_ticks)
        get_up(world, fallen, helper);
}
