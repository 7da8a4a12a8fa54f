#include "game/descent/descent.h"

#include "base/util.h"
#include "game/descent/perk.h"
#include "game/injury.h"

static int ticks_allowed(const struct world *world)
{
    const struct descent_tuning *tuning = &world->tuning->descent;
    int floor = world->descent.floor;
    return int_max(tuning->acid_ticks - (floor - 1) * tuning->sooner_ticks, 0) +
           (floor_has_boss(floor) ? tuning->boss_ticks : 0);
}

int descent_ticks_left(const struct world *world)
{
    return ticks_allowed(world) - world->ticks;
}

static int give_coins(struct player *player, int coins)
{
    int given = int_clamp(COIN_LIMIT - player->carry.belongings.coins, 0, coins);
    player->carry.belongings.coins += given;
    return given;
}

int descent_collect(const struct world *world, struct player *player, enum kind kind)
{
    return give_coins(player, kind == KIND_COIN ? 1 : world->tuning->descent.treasure);
}

/* Brings one of the floor's accounts up to `points`. */
static void credit(struct player *player, int *account, int points)
{
    player->carry.score = int_clamp(player->carry.score + points - *account, 0, SCORE_LIMIT);
    *account = points;
}

static int share_for_time_left(const struct world *world, int most)
{
    return most * int_max(descent_ticks_left(world), 0) / int_max(ticks_allowed(world), 1);
}

static void leave_floor(struct world *world, struct player *player)
{
    const struct descent_tuning *tuning = &world->tuning->descent;
    struct descent_state *state = &world->descent;
    credit(player, &state->exit_points, tuning->exit_points);
    credit(player, &state->time_points, share_for_time_left(world, tuning->time_points));
    state->time_coins = give_coins(player, share_for_time_left(world, tuning->time_coins));
    int due = percent_of(player->carry.belongings.coins, perk_amount(world, PERK_INTEREST));
    int most = perk_rank(world, PERK_INTEREST) * perk_tuning(world, PERK_INTEREST)->extra;
    state->interest = give_coins(player, int_min(due, most));
}

/* It grows until it outruns any healing, so no run can stand still for ever. */
static void seep(struct world *world, const struct player *player)
{
    enum { STRENGTH_LIMIT = 1000 };
    int overdue = -descent_ticks_left(world);
    if (overdue <= 0 || overdue % TICKS_PER_SECOND != 0)
        return;
    int strength = int_min(1 + overdue / world->tuning->descent.stronger_ticks, STRENGTH_LIMIT);
    injury_deal(world, entity_of_seat(0), strength, (struct death){NOBODY, .cause = KIND_ACID},
                player->position);
}

void descent_tick(struct world *world)
{
    struct player *player = &world->players[0];
    if (world->outcome == OUTCOME_PLAYING) {
        perks_tick(world, player);
        seep(world, player);
    }
    credit(player, &world->descent.kill_points,
           world->tuning->descent.kill_points * world->tally.kills /
               int_max(world->tally.kill_total, 1));
    if (world->outcome == OUTCOME_EXITED)
        leave_floor(world, player);
}
