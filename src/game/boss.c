#include "game/boss.h"

#include <stddef.h>

#include "game/door.h"
#include "game/enemy.h"

static void begin_phase(struct world *world, struct actor *boss)
{
    boss->phase++;
    boss->mind.rota_place = 0;
    if (actor_has_rota(world, boss))
        boss->mind.cooldown_ticks = 2 * actor_tactics(world, boss)->cooldown_ticks;
    enemy_flinch(boss);
    actor_emit(world, boss, EVENT_BOSS_PHASE)->amount = boss->phase;
}

void boss_weaken(struct world *world, struct actor *boss)
{
    const struct tactics *later = world->tuning->later_phases[kind_traits[boss->kind].boss];
    int full = world->tuning->bodies[boss->kind].health;
    for (int next = boss->phase; next < BOSS_PHASES - 1; next++) {
        if (actor_is_alive(boss) && boss->health >= percent_of(full, later[next].below_percent))
            return;
        if (actor_is_alive(boss))
            begin_phase(world, boss);
        channel_fire(world, boss->mind.phase_channels[next]);
    }
}

const struct actor *boss_find_roused(const struct world *world)
{
    for (const struct actor *actor = world->actors; actor < world->actors + world->mortal_count;
         actor++)
        if (kind_is_boss(actor->kind) && actor_is_alive(actor) &&
            (actor->mind.state != STATE_IDLE ||
             actor->health < world->tuning->bodies[actor->kind].health))
            return actor;
    return NULL;
}
