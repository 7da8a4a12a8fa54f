#include "game/player.h"

#include <stddef.h>

#include "base/util.h"
#include "game/door.h"
#include "game/match/rally.h"
#include "game/movement.h"
#include "game/pickup.h"
#include "game/power.h"
#include "game/use.h"

int player_award(const struct world *world, struct player *player, int points)
{
    int share = percent_of(points, world_skill(world)->score_percent);
    player->carry.score = int_min(player->carry.score + share, SCORE_LIMIT);
    return share;
}

struct event *player_emit(struct world *world, const struct player *player, enum event_type type)
{
    return world_emit(world, type, player_entity(world, player), player->position);
}

entity player_nearest(const struct world *world, struct point position)
{
    entity nearest = NOBODY;
    int64_t least = INT64_MAX;
    for (int seat = 0; seat < world->player_count; seat++) {
        int64_t apart = point_distance_squared(position, world->players[seat].position);
        if (player_is_present(&world->players[seat]) && apart < least) {
            nearest = entity_of_seat(seat);
            least = apart;
        }
    }
    assert(nearest != NOBODY);
    return nearest;
}

static int steered_turn(const struct world *world, const struct player *player,
                        struct command command)
{
    const struct player_tuning *tuning = &world->tuning->player;
    int turn = int_clamp(command.turn, -tuning->turn_limit, tuning->turn_limit);
    if (player->scoped)
        turn = percent_of(turn, tuning->scope_turn_percent);
    if ((command.buttons & BUTTON_ASSIST) && entity_is_hostile(world, player, player->target))
        turn = percent_of(turn, tuning->assist_turn_percent);
    return turn;
}

/* Quick turns add up, as far as an about-face. */
static int quick_turn(const struct world *world, struct player *player, struct command command)
{
    int *left = &player->quick_turn;
    int wanted = *left + command_quick_turn(command);
    if (wanted >= -2 * ANGLE_QUARTER && wanted <= 2 * ANGLE_QUARTER)
        *left = wanted;
    int rate = (ANGLE_QUARTER - 1) / world->tuning->player.quick_turn_ticks + 1;
    int turn = int_clamp(*left, -rate, rate);
    *left -= turn;
    return turn;
}

static void enter_zones(struct world *world, struct player *player)
{
    int x = fixed_floor(player->position.x), y = fixed_floor(player->position.y);
    for (int index = 0; index < world->level->zone_count; index++) {
        const struct zone *zone = &world->level->zones[index];
        if ((player->zones_entered >> index & 1) || !zone_holds(zone, x, y))
            continue;
        player->zones_entered |= (uint64_t)1 << index;
        if (zone->hint[0])
            player_emit(world, player, EVENT_HINT)->zone = index;
        channel_fire(world, zone->channel);
    }
}

void player_move(struct world *world, struct player *player, struct command command)
{
    uint32_t channels = world->channels;
    int turn = steered_turn(world, player, command);
    player->facing = (angle)(player->facing + turn + quick_turn(world, player, command));
    player->rattle_ticks = count_down(player->rattle_ticks);
    powers_tick(world, player);
    movement_tick(world, player, command);
    const struct tile *used = command.buttons & BUTTON_USE ? world_usable(world, player) : NULL;
    if (used)
        tile_use(world, player, (int)(used - world->level->tiles), false);
    if (world->outcome != OUTCOME_PLAYING)
        return;
    enter_zones(world, player);
    pickups_collect(world, player);
    rally_credit(world, player_entity(world, player), channels);
}
