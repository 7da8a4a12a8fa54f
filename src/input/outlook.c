#include "input/outlook.h"

#include "base/util.h"
#include "game/player.h"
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

int outlook_offset(const struct outlook *outlook, entity who)
{
    struct point place = entity_position(outlook->world, who);
    return angle_difference(outlook->facing, point_bearing(outlook->position, place));
}

bool outlook_can_see(const struct outlook *outlook, entity who)
{
    if (!entity_is_target(outlook->world, outlook->player, who))
        return false;
    struct point place = entity_position(outlook->world, who);
    return point_within(outlook->position, place, SIGHT) &&
           world_sight(outlook->world, outlook->position, place);
}

bool outlook_shows_any(const struct outlook *outlook, int from, int to)
{
    const struct world *world = outlook->world;
    for (entity who = entity_first_target(world); who < world->mortal_count; who++) {
        if (!entity_is_target(world, outlook->player, who))
            continue;
        int offset = outlook_offset(outlook, who);
        if (offset >= int_min(from, to) && offset <= int_max(from, to) &&
            outlook_can_see(outlook, who))
            return true;
    }
    return false;
}

bool outlook_is_on_enemy(const struct outlook *outlook)
{
    return entity_is_hostile(outlook->world, outlook->player, outlook->target);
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
