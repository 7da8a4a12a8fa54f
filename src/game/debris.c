#include "game/debris.h"

#include <stddef.h>
#include <stdlib.h>

#include "game/damage.h"
#include "game/door.h"
#include "game/ground.h"
#include "game/player.h"

enum { SPARED_TICKS = TICKS_PER_SECOND * 3 / 4 };

static bool is_open(const struct world *world, struct point place)
{
    return place.x >= 0 && place.y >= 0 && fixed_floor(place.x) < world->level->width &&
           fixed_floor(place.y) < world->level->height &&
           tile_is_clear(world, world_tile_at(world, place));
}

struct actor *debris_lay(struct world *world, const struct actor *maker, enum kind kind,
                         struct point place, int ticks)
{
    struct actor *debris = is_open(world, place) ? actor_add(world, kind, place) : NULL;
    if (debris) {
        debris->height += DEBRIS_HEIGHT;
        debris->mind.attacker = actor_index(world, maker);
        debris->mind.special = maker->mind.special;
        debris->mind.hold_ticks = ticks;
    }
    return debris;
}

bool debris_touches(const struct actor *debris, struct point place, fixed feet, fixed margin)
{
    return point_within(debris->position, place, DEBRIS_REACH + margin) &&
           abs(feet - (debris->height - DEBRIS_HEIGHT)) < STEP_HEIGHT;
}

void debris_hurt(struct world *world, struct player *victim, int damage, int attacker)
{
    if (!player_is_present(victim) || world->ticks < victim->spared_until)
        return;
    victim->spared_until = world->ticks + SPARED_TICKS;
    damage_by_enemy(world, player_entity(world, victim), damage, attacker);
}

static void expire(struct world *world, struct actor *debris)
{
    if (debris->kind != KIND_MARK || debris->flight.damage == 0) {
        actor_remove(world, debris);
        return;
    }
    debris->kind = (uint8_t)world->tuning->specials[debris->mind.special].debris;
    debris->mind.hold_ticks = DEBRIS_BURST_TICKS;
}

/* It keeps its own level, and so passes under a higher floor. */
void debris_tick(struct world *world, struct actor *debris)
{
    struct point next = point_add(debris->position, debris->flight.velocity);
    if (--debris->mind.hold_ticks <= 0 || !is_open(world, next)) {
        expire(world, debris);
        return;
    }
    debris->position = next;
    if (debris->kind == KIND_MARK || debris->flight.damage == 0)
        return;
    for (struct player *player = world->players; player < world->players + world->player_count;
         player++)
        if (debris_touches(debris, player->position, player->height, 0))
            debris_hurt(world, player, debris->flight.damage, debris->mind.attacker);
}
