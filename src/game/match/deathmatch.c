#include "game/match/deathmatch.h"

#include "game/arrival.h"
#include "game/door.h"
#include "game/match/query.h"
#include "game/match/starts.h"
#include "game/passage.h"

bool deathmatch_admits(enum kind kind)
{
    return !kind_is_enemy(kind) && !kind_is_key(kind) && kind != KIND_NEST && kind != KIND_COIN &&
           kind != KIND_TREASURE;
}

void deathmatch_open_level(struct world *world)
{
    const struct level *level = world->level;
    for (int channel = 1; channel <= LEVEL_CHANNEL_LIMIT; channel++)
        channel_fire(world, channel);
    world->event_count = 0;
    for (int index = 1; index <= level->terrain.mover_count; index++)
        world->movers[index].floor = passage_resting_floor(level, world->channels, index);
}

void deathmatch_place(struct world *world, struct player *player)
{
    const struct level *level = world->level;
    const struct level_start *start = starts_choose(world, player);
    arrival_place_near(world, player, point_of_tile(start->x, start->y), start->facing);
    for (int index = 0; index < level->door_count; index++)
        if (level->doors[index].lock != LOCK_NONE)
            player->keys |= 1 << level->doors[index].lock;
}

void deathmatch_judge(struct world *world)
{
    bool over = deathmatch_ticks_left(world) == 0;
    for (int seat = 0; seat < world->player_count; seat++)
        over |= world->players[seat].carry.score >= world->tuning->deathmatch.score_limit;
    if (over)
        world->outcome = OUTCOME_DECIDED;
}
