#include "bot/arms.h"

#include "base/util.h"
#include "game/power.h"

enum {
    SWITCH_TICKS = 25, /* what changing weapons is reckoned to cost */
    AMMO_TICKS = 300,  /* and using up all of one kind of ammunition */
};

int arms_ticks_to_kill(const struct world *world, const struct player *player, int weapon,
                       struct victim victim)
{
    const struct weapon_tuning *gun = &world->tuning->weapons[weapon];
    fixed width =
        int_max(fixed_multiply(victim.distance, angle_sine((angle)gun->spread)), victim.radius);
    int dealt =
        powers_dealt(world, player,
                     victim.opponent ? percent_of(gun->damage, gun->versus_percent) : gun->damage);
    int64_t damage = int_max(dealt - percent_of(victim.armour, 100 - gun->piercing_percent), 1);
    damage = damage * gun->pellets * victim.radius / width + 1;
    int shots = (int)((victim.health + damage - 1) / damage);
    int ticks =
        (shots - 1) * gun->interval_ticks + (weapon == player->carry.weapon ? 0 : SWITCH_TICKS);
    /* Between lives ammunition is lost anyway. */
    if (gun->ammo != AMMO_NONE && !victim.opponent)
        ticks += AMMO_TICKS * int_min(shots * gun->ammo_used, player->carry.ammo[gun->ammo]) /
                 player->carry.ammo[gun->ammo] / 2;
    return ticks;
}

int arms_slack(const struct world *world, fixed distance, fixed radius, bool assisted)
{
    return point_bearing((struct point){0, 0}, (struct point){distance, radius}) +
           assisted * world->tuning->player.assist_angle;
}
