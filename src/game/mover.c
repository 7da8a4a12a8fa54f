#include "game/mover.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/passage.h"
#include "game/sight.h"

enum { LIFT_STOP_TICKS = 2 * TICKS_PER_SECOND };

static bool is_called(const struct world *world, const struct mover_plan *plan)
{
    for (int seat = 0; seat < world->player_count; seat++) {
        const struct player *player = &world->players[seat];
        if (player_is_present(player) && tile_box_holds(plan->box, fixed_floor(player->position.x),
                                                        fixed_floor(player->position.y), 1))
            return true;
    }
    return false;
}

/* It goes to and fro while anybody is on or beside it, so it can never leave a player behind. */
static fixed lift_goal(const struct world *world, const struct mover_plan *plan, struct mover *lift)
{
    if (lift->moving) {
        lift->waited_ticks = 0;
    } else if (!is_called(world, plan)) {
        lift->waited_ticks = LIFT_STOP_TICKS / 2;
    } else if (++lift->waited_ticks >= LIFT_STOP_TICKS) {
        lift->outbound = !lift->outbound;
        lift->waited_ticks = 0;
    }
    return (lift->outbound ? plan->end : plan->start) * EIGHTH;
}

static bool mover_tick(struct world *world, int index)
{
    const struct mover_plan *plan = &world->level->terrain.movers[index];
    struct mover *mover = &world->movers[index];
    fixed goal = plan->lift ? lift_goal(world, plan, mover)
                            : passage_resting_floor(world->level, world->channels, index);
    bool moving = goal != mover->floor;
    if (moving != mover->moving) {
        struct point middle = point_of_tile((plan->box.left + plan->box.right) / 2,
                                            (plan->box.top + plan->box.bottom) / 2);
        world_emit(world, moving ? EVENT_FLOOR_MOVING : EVENT_FLOOR_STOPPED, NOBODY, middle);
        sight_resurvey(world);
    }
    mover->moving = moving;
    mover->floor += int_clamp(goal - mover->floor, -MOVER_SPEED, MOVER_SPEED);
    return moving;
}

bool movers_tick(struct world *world)
{
    bool moved = false;
    for (int index = 1; index <= world->level->terrain.mover_count; index++)
        moved |= mover_tick(world, index);
    if (moved)
        flood_forget(&world->flood);
    return moved;
}
