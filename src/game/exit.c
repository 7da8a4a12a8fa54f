#include "game/exit.h"

#include "game/match/query.h"
#include "game/player.h"

static void award_bonuses(struct world *world, struct player *player)
{
    const struct score_tuning *score = &world->tuning->score;
    struct tally *tally = &world->tally;
    int64_t spent = (int64_t)world_played_ticks(world) * score->time_each_second / TICKS_PER_SECOND;
    tally->health_bonus += player_award(world, player, player->carry.health * score->health);
    tally->time_bonus +=
        player_award(world, player, spent < score->time ? score->time - (int)spent : 0);
    tally->secret_bonus += player_award(world, player, tally->secrets * score->secret);
}

static void leave_level(struct world *world, const struct player *first)
{
    for (int seat = 0; seat < world->player_count; seat++)
        if (player_is_standing(&world->players[seat]))
            award_bonuses(world, &world->players[seat]);
    world->outcome = OUTCOME_EXITED;
    player_emit(world, first, EVENT_EXIT);
}

static bool is_anyone_to_come(const struct world *world)
{
    for (int seat = 0; seat < world->player_count; seat++)
        if (player_is_standing(&world->players[seat]) && !world->players[seat].standing.at_exit)
            return true;
    return false;
}

void exit_reach(struct world *world, struct player *player)
{
    player->standing.at_exit = true;
    if (world->match.exit_ticks > 0)
        return;
    if (!is_anyone_to_come(world)) {
        leave_level(world, player);
        return;
    }
    world->match.exit_ticks = world->tuning->coop.exit_ticks;
    world->match.first_out = player_entity(world, player);
    player_emit(world, player, EVENT_EXIT_REACHED);
}

void exit_tick(struct world *world)
{
    struct match_state *match = &world->match;
    if (match->exit_ticks > 0 && (--match->exit_ticks == 0 || !is_anyone_to_come(world)))
        leave_level(world, entity_player(world, match->first_out));
}
