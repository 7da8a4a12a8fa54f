#include "game/match/tick.h"

#include "base/util.h"
#include "game/exit.h"
#include "game/flame.h"
#include "game/match/deathmatch.h"
#include "game/match/query.h"
#include "game/match/rally.h"
#include "game/match/restock.h"
#include "game/match/revive.h"
#include "game/match/seats.h"
#include "game/match/trail.h"
#include "game/player.h"

struct census {
    int seated, living, on_field, standing;
};

static struct census take_census(const struct world *world)
{
    struct census census = {0};
    for (int seat = 0; seat < world->player_count; seat++) {
        const struct player *player = &world->players[seat];
        census.seated += player->presence != PRESENCE_EMPTY;
        census.living += player->carry.health > 0;
        census.on_field += player_is_on_field(player);
        census.standing += player_is_standing(player);
    }
    return census;
}

void match_seat_players(struct world *world, const struct carry *carries)
{
    world->match.rally = (struct rally){0, world->players[0].position, world->players[0].facing};
    for (int seat = 0; seat < world->player_count; seat++)
        world->players[seat].presence = PRESENCE_EMPTY;
    for (int seat = 0; seat < world->player_count; seat++)
        if (carries[seat].weapons)
            seat_fill(world, &world->players[seat], carries[seat]);
}

void match_count_death(struct world *world, struct player *victim, struct death death)
{
    victim->standing.deaths++;
    victim->standing.death = death;
    victim->burn_ticks = 0;
    if (world->mode != MODE_DEATHMATCH)
        return;
    if (death.killer == NOBODY || death.killer == player_entity(world, victim)) {
        victim->carry.score--;
    } else if (entity_is_player(death.killer)) {
        entity_player(world, death.killer)->carry.score++;
        entity_player(world, death.killer)->standing.kills++;
    }
}

static void age(struct player *player)
{
    player->safe_ticks = count_down(player->safe_ticks);
    if (player->carry.health <= 0 && player->presence != PRESENCE_EMPTY) {
        player->dead_ticks = count_up(player->dead_ticks);
        player->target = NOBODY;
        player->moving = player->scoped = false;
    }
}

static void look_back(struct player *player, struct command command)
{
    player->lag_ticks = int_min(command.lag_ticks, COMMAND_LAG_LIMIT);
    if (player_is_present(player))
        trail_record(player);
}

bool match_begin_tick(struct world *world, const struct command *commands)
{
    for (int seat = 0; seat < world->player_count; seat++)
        age(&world->players[seat]);
    for (int seat = 0; seat < world->player_count; seat++) {
        seat_follow(world, &world->players[seat], commands[seat]);
        if (world->mode == MODE_DEATHMATCH)
            look_back(&world->players[seat], commands[seat]);
    }
    struct census census = take_census(world);
    if (world->mode == MODE_COOP)
        world->match.party_size = census.standing;
    world->match.idle = (world->mode == MODE_COOP ? census.standing : census.on_field) == 0;
    if (world->match.idle)
        world->match.idle_ticks = count_up(world->match.idle_ticks);
    return !world->match.idle;
}

static void deathmatch_tick(struct world *world)
{
    for (int seat = 0; seat < world->player_count; seat++)
        if (world->players[seat].burn_ticks > 0)
            flame_burn_player(world, &world->players[seat]);
    restock_tick(world);
    deathmatch_judge(world);
}

static void coop_tick(struct world *world)
{
    for (int seat = 0; seat < world->player_count; seat++)
        if (player_is_on_field(&world->players[seat]) && world->players[seat].dead_ticks > 0)
            revive_tick(world, &world->players[seat]);
    rally_tick(world);
}

static bool anyone_gives_up(const struct world *world, const struct command *commands)
{
    for (int seat = 0; seat < world->player_count; seat++)
        if ((commands[seat].buttons & BUTTON_USE) &&
            player_may_give_up(world, &world->players[seat]))
            return true;
    return false;
}

/* One who is alive but away may yet come back, so the dead can wait for them. */
static void coop_judge(struct world *world, const struct command *commands)
{
    struct census census = take_census(world);
    exit_tick(world);
    if (world->outcome == OUTCOME_PLAYING && census.seated > 0 &&
        (census.living == 0 || anyone_gives_up(world, commands)))
        world->outcome = OUTCOME_DIED;
}

void match_end_tick(struct world *world, const struct command *commands)
{
    if (world->outcome != OUTCOME_PLAYING)
        return;
    if (!world->match.idle)
        (world->mode == MODE_COOP ? coop_tick : deathmatch_tick)(world);
    if (world->mode == MODE_COOP)
        coop_judge(world, commands);
}
