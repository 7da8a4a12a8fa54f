#include "game/world.h"

#include <stddef.h>

#include "base/util.h"
#include "game/actor.h"
#include "game/beam.h"
#include "game/damage.h"
#include "game/door.h"
#include "game/enemy.h"
#include "game/grenade.h"
#include "game/missile.h"
#include "game/movement.h"
#include "game/pickup.h"
#include "game/scavenger.h"
#include "game/weapon.h"

static int steered_turn(const struct world *world, struct command command)
{
    const struct player_tuning *tuning = &world->tuning->player;
    const struct player *player = &world->players[0];
    int turn = int_clamp(command.turn, -tuning->turn_limit, tuning->turn_limit);
    if (player->scoped)
        turn = percent_of(turn, tuning->scope_turn_percent);
    if ((command.buttons & BUTTON_ASSIST) && player->target != NO_ACTOR &&
        actor_is_hostile(&world->actors[player->target]))
        turn = percent_of(turn, tuning->assist_turn_percent);
    return turn;
}

/* Quick turns add up, as far as an about-face. */
static int quick_turn(struct world *world, struct command command)
{
    int *left = &world->players[0].quick_turn;
    int wanted = *left + command_quick_turn(command);
    if (wanted >= -2 * ANGLE_QUARTER && wanted <= 2 * ANGLE_QUARTER)
        *left = wanted;
    int rate = (ANGLE_QUARTER - 1) / world->tuning->player.quick_turn_ticks + 1;
    int turn = int_clamp(*left, -rate, rate);
    *left -= turn;
    return turn;
}

static void enter_zones(struct world *world)
{
    int x = fixed_floor(world->players[0].position.x),
        y = fixed_floor(world->players[0].position.y);
    for (int index = 0; index < world->level->zone_count; index++) {
        const struct zone *zone = &world->level->zones[index];
        if ((world->zones_entered >> index & 1) || !zone_holds(zone, x, y))
            continue;
        world->zones_entered |= (uint64_t)1 << index;
        if (zone->hint[0])
            world_emit(world, EVENT_HINT, index, 0, world->players[0].position);
        channel_fire(world, zone->channel);
    }
}

static void player_tick(struct world *world, struct command command)
{
    struct player *player = &world->players[0];
    int turn = steered_turn(world, command);
    player->facing = (angle)(player->facing + turn + quick_turn(world, command));
    player->rattle_ticks = count_down(player->rattle_ticks);
    movement_tick(world, command);
    const struct tile *used = command.buttons & BUTTON_USE ? world_usable(world) : NULL;
    if (used)
        tile_use(world, (int)(used - world->level->tiles), false);
    if (world->outcome != OUTCOME_PLAYING)
        return;
    enter_zones(world);
    pickups_collect(world);
    weapon_tick(world, command);
}

static void fighters_tick(struct world *world)
{
    for (int index = 0; index < world->fighter_count; index++) {
        struct actor *actor = &world->actors[index];
        actor->pose_ticks = count_up(actor->pose_ticks);
        if (actor->kind == KIND_NONE || actor->pose == POSE_DEAD)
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
        else
            missile_tick(world, actor);
    }
}

void world_tick(struct world *world, const struct command *commands)
{
    world->event_count = 0;
    if (world->outcome != OUTCOME_PLAYING)
        return;
    world->ticks = count_up(world->ticks);
    player_tick(world, commands[0]);
    if (world->outcome != OUTCOME_PLAYING)
        return;
    fighters_tick(world);
    missiles_tick(world);
    doors_tick(world);
    beam_survey(world);
}
