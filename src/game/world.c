#include "game/world.h"

#include "game/actor.h"
#include "game/arrival.h"
#include "game/damage.h"
#include "game/debris.h"
#include "game/descent/descent.h"
#include "game/door.h"
#include "game/enemy.h"
#include "game/flame.h"
#include "game/footing.h"
#include "game/grenade.h"
#include "game/match/tick.h"
#include "game/missile.h"
#include "game/mover.h"
#include "game/player.h"
#include "game/scavenger.h"
#include "game/sight.h"
#include "game/weapon.h"

static void mortals_tick(struct world *world)
{
    for (int index = 0; index < world->mortal_count; index++) {
        struct actor *actor = &world->actors[index];
        actor->pose_ticks = count_up(actor->pose_ticks);
        if (actor->mind.summons && channel_has_fired(world, actor->mind.summons))
            arrival_summon(world, actor);
        if (actor->burn_ticks > 0)
            flame_burn(world, actor);
        if (actor->kind == KIND_NONE || actor->mind.summons || actor->pose == POSE_DEAD)
            continue;
        actor->mind.state_ticks = count_up(actor->mind.state_ticks);
        if (!actor_is_alive(actor))
            damage_settle(world, actor);
        else if (actor->kind == KIND_SCAVENGER)
            scavenger_tick(world, actor);
        else if (kind_is_enemy(actor->kind))
            enemy_tick(world, actor);
    }
}

static void missiles_tick(struct world *world)
{
    for (int index = world->placed_count; index < world->actor_count; index++) {
        struct actor *actor = &world->actors[index];
        if (!kind_is_missile(actor->kind))
            continue;
        actor->pose_ticks = count_up(actor->pose_ticks);
        if (actor->kind == KIND_GRENADE)
            grenade_tick(world, actor);
        else if (kind_traits[actor->kind].debris)
            debris_tick(world, actor);
        else
            missile_tick(world, actor);
    }
}

/* Shots that were on their way over the link when a player fell are still fired. */
static bool can_fire(const struct player *player)
{
    return player_is_on_field(player) && player->dead_ticks <= player->lag_ticks;
}

/* All move before any shoots, and one who is shot down still fires, so no seat has the edge. */
static void players_tick(struct world *world, const struct command *commands)
{
    for (int seat = 0; seat < world->player_count; seat++)
        if (player_is_present(&world->players[seat]))
            player_move(world, &world->players[seat], commands[seat]);
    for (int seat = 0; seat < world->player_count && world->outcome == OUTCOME_PLAYING; seat++)
        if (can_fire(&world->players[seat]))
            weapon_tick(world, &world->players[seat], commands[seat]);
}

static void level_tick(struct world *world, const struct command *commands)
{
    players_tick(world, commands);
    if (world->outcome != OUTCOME_PLAYING)
        return;
    mortals_tick(world);
    missiles_tick(world);
    channels_tick(world);
    doors_tick(world);
    if (world->level->has_terrain)
        footing_tick(world, movers_tick(world));
    sight_survey(world);
}

void world_tick(struct world *world, const struct command *commands)
{
    world->event_count = 0;
    if (world->outcome != OUTCOME_PLAYING)
        return;
    world->ticks = count_up(world->ticks);
    bool match = world->mode != MODE_SOLO;
    if (!match || match_begin_tick(world, commands))
        level_tick(world, commands);
    if (world_is_descent(world))
        descent_tick(world);
    if (match)
        match_end_tick(world, commands);
}
