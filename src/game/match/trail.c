#include "game/match/trail.h"

#include <stdlib.h>

#include "base/util.h"

/* One who is this far off the crosshair is not worth the search. */
enum { WIDE_MISS = 4 * FIXED_ONE };

static struct spot spot_ago(const struct player *player, int ticks)
{
    const struct trail *trail = &player->trail;
    return ticks == 0 ? (struct spot){player->position, player->height}
                      : trail->spots[(trail->count - ticks) % COMMAND_LAG_LIMIT];
}

static fixed miss_of(const struct player *shooter, struct point heading, struct spot spot)
{
    return abs(point_across(point_subtract(spot.position, shooter->position), heading));
}

/* One who has since got behind a wall is found where the shooter saw them. */
struct spot trail_look_back(const struct world *world, const struct player *shooter,
                            const struct player *opponent)
{
    int back = int_min(shooter->lag_ticks, opponent->trail.count), nearest = back;
    struct point heading = angle_heading(shooter->facing);
    fixed least = miss_of(shooter, heading, spot_ago(opponent, back));
    for (int ticks = back - 1; ticks >= 0 && least < WIDE_MISS; ticks--) {
        fixed miss = miss_of(shooter, heading, spot_ago(opponent, ticks));
        nearest = miss < least ? ticks : nearest;
        least = int_min(least, miss);
    }
    bool hidden = nearest != back &&
                  !world_sight(world, shooter->position, spot_ago(opponent, nearest).position);
    return spot_ago(opponent, hidden ? back : nearest);
}
