#include "input/outlook.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/weapon.h"

/* Beyond this an enemy is a speck. */
enum { SIGHT = 24 * FIXED_ONE };

struct outlook outlook_of(const struct world *world, const struct player *player,
                          int field_of_view_degrees)
{
    return (struct outlook){
        .world = world,
        .player = player,
        .position = player->position,
        .facing = (angle)(player->facing + player->quick_turn),
        .half_view = DEGREES(field_of_view_degrees) / (player->scoped ? 4 : 2),
        .target = player->target,
    };
}

int outlook_offset(const struct outlook *outlook, int actor)
{
    struct point place = outlook->world->actors[actor].position;
    return angle_difference(outlook->facing, point_bearing(outlook->position, place));
}

bool outlook_can_see(const struct outlook *outlook, int actor)
{
    const struct actor *seen = &outlook->world->actors[actor];
    return actor_is_alive(seen) && point_within(outlook->position, seen->position, SIGHT) &&
           world_sight(outlook->world, outlook->position, seen->position);
}

bool outlook_shows_any(const struct outlook *outlook, int from, int to)
{
    for (int actor = 0; actor < outlook->world->fighter_count; actor++) {
        int offset = outlook_offset(outlook, actor);
        if (offset >= int_min(from, to) && offset <= int_max(from, to) &&
            outlook_can_see(outlook, actor))
            return true;
    }
    return false;
}

bool outlook_is_on_enemy(const struct outlook *outlook)
{
    return outlook->target != NO_ACTOR &&
           actor_is_hostile(&outlook->world->actors[outlook->target]);
}

int outlook_previous_weapon(const struct outlook *outlook)
{
    for (int back = 1; back < WEAPON_COUNT; back++) {
        int weapon = (outlook->player->carry.weapon + WEAPON_COUNT - back) % WEAPON_COUNT;
        if (weapon_is_loaded(outlook->world, outlook->player, weapon))
            return weapon + 1;
    }
    return 0;
}
