#include "game/power.h"

#include "game/player.h"

void powers_tick(struct world *world, struct player *player)
{
    for (int power = 0; power < POWER_COUNT; power++) {
        if (player->power_ticks[power] == 0)
            continue;
        int left = --player->power_ticks[power];
        if (left == 0)
            player_emit(world, player, EVENT_POWER_ENDED)->kind = power_pickups[power];
        else if (left == world->tuning->powers[power].warning_ticks)
            player_emit(world, player, EVENT_POWER_FADING)->kind = power_pickups[power];
    }
}

int powers_dealt(const struct world *world, const struct player *player, int damage)
{
    for (int power = 0; power < POWER_COUNT; power++)
        if (player->power_ticks[power] > 0)
            damage = percent_of(damage, world->tuning->powers[power].dealt_percent);
    return damage;
}

int powers_taken(const struct world *world, const struct player *player, int damage)
{
    for (int power = 0; power < POWER_COUNT; power++)
        if (player->power_ticks[power] > 0)
            damage = percent_of(damage, world->tuning->powers[power].taken_percent);
    return damage;
}
