#include "game/match/rally.h"

#include "game/arrival.h"
#include "game/door.h"
#include "game/passage.h"
#include "game/player.h"

enum { CHECK_TICKS = 2 * TICKS_PER_SECOND };

/* Marks in the flood. One who lands on a teleporter has yet to walk onto it. */
enum { WALKED, LANDED };

void rally_place(struct world *world, struct player *player)
{
    arrival_place_near(world, player, world->match.rally.position, world->match.rally.facing);
}

/* Returns how many tiles are now in the queue. One can stand beside a prop, but not pass it. */
static int step_onto(struct world *world, int from, int to, int count)
{
    const struct level *level = world->level;
    struct flood *flood = &world->flood;
    bool open =
        level->tiles[to].kind == TILE_FLOOR || tile_is_walkable(world, to, world->players[0].keys);
    if (flood->steps[to] == WALKED || !open || !passage_links(level, world->channels, from, to))
        return count;
    flood->steps[to] = WALKED;
    int fixture = actor_obstacle(world, to);
    if (fixture == NO_ACTOR || world->actors[fixture].kind == KIND_BARREL)
        flood->queue[count++] = (uint16_t)to;
    return count;
}

/* Marks all that a player could get to from `start`. It borrows the enemies' flood. */
static void explore(struct world *world, struct point start)
{
    struct flood *flood = &world->flood;
    flood_forget(flood);
    for (int tile = 0; tile < world->search.tile_count; tile++)
        flood->steps[tile] = FLOOD_UNREACHED;
    flood->queue[0] = (uint16_t)world_tile_at(world, start);
    flood->steps[flood->queue[0]] = WALKED;
    for (int next = 0, count = 1; next < count; next++) {
        int tile = flood->queue[next];
        const struct floor_effect *effect = level_effect(world->level, tile);
        if (effect->teleports) {
            tile = effect->to_y * world->level->width + effect->to_x;
            flood->steps[tile] = flood->steps[tile] == WALKED ? WALKED : LANDED;
        }
        for (int direction = 0; direction < PATH_DIRECTIONS; direction += 2)
            count = step_onto(world, tile, tile + world->search.offsets[direction], count);
    }
}

static bool is_explored(const struct world *world, struct point place)
{
    return world->flood.steps[world_tile_at(world, place)] != FLOOD_UNREACHED;
}

/* Returns a bit for each seat that the leader has no way to. One who is down hands over. */
static int find_out_of_reach(struct world *world)
{
    struct rally *rally = &world->match.rally;
    int seats = 0;
    explore(world, rally->position);
    for (int seat = 0; seat < world->player_count; seat++) {
        const struct player *player = &world->players[seat];
        if (player_is_on_field(player) && !is_explored(world, player->position))
            seats |= 1 << seat;
        else if (player_is_standing(player) && !player_is_standing(&world->players[rally->leader]))
            rally->leader = seat;
    }
    return seats;
}

/* Of one who is out of the leader's reach. The dead cannot walk, and need a helper. */
static bool is_cut_off(struct world *world, const struct player *player)
{
    if (!player_is_standing(player))
        return player->revive_ticks == 0;
    if (player == &world->players[world->match.rally.leader])
        return false;
    explore(world, player->position);
    return !is_explored(world, world->match.rally.position);
}

static void regroup(struct world *world, struct player *player)
{
    if (player->regroup_ticks == 0) {
        player->regroup_ticks = world->tuning->coop.regroup_ticks;
        player_emit(world, player, EVENT_CUT_OFF);
    } else if (player->regroup_ticks == 1) {
        player->regroup_ticks = 0;
        player_emit(world, player, EVENT_TELEPORTED);
        rally_place(world, player);
        player_emit(world, player, EVENT_TELEPORTED);
    }
}

static void check_party(struct world *world)
{
    int out_of_reach = find_out_of_reach(world);
    for (int seat = 0; seat < world->player_count; seat++) {
        struct player *player = &world->players[seat];
        if ((out_of_reach >> seat & 1) && is_cut_off(world, player))
            regroup(world, player);
        else
            player->regroup_ticks = 0;
    }
}

static void follow_leader(struct world *world)
{
    struct rally *rally = &world->match.rally;
    const struct player *leader = &world->players[rally->leader];
    if (player_is_standing(leader) &&
        arrival_is_firm(world, world_tile_at(world, leader->position))) {
        rally->position = leader->position;
        rally->facing = leader->facing;
    }
}

/* A count that runs out is checked once more, in case a way has opened. */
void rally_tick(struct world *world)
{
    bool due = false;
    follow_leader(world);
    for (int seat = 0; seat < world->player_count; seat++) {
        struct player *player = &world->players[seat];
        player->regroup_ticks -= player->regroup_ticks > 1;
        due |= player->regroup_ticks == 1 ||
               (world->ticks % CHECK_TICKS == 0 && player_is_on_field(player) &&
                seat != world->match.rally.leader);
    }
    if (due)
        check_party(world);
}
