#include "input/threats.h"

#include "game/player.h"

#define MEMORY (2 * SECOND)

enum {
    CENTRED = DEGREES(2),
    FINE_AIM = DEGREES(9), /* a tap with a barrel this near that way is for the barrel */
};

/* From the least pressing. */
enum urgency { URGENCY_NONE, URGENCY_SEEN, URGENCY_STRUCK };

void threats_follow(struct threats *threats, const struct outlook *outlook, microseconds now)
{
    const struct world *world = outlook->world;
    for (int i = 0; i < world->event_count; i++) {
        const struct event *event = &world->events[i];
        bool struck = event->type == EVENT_PLAYER_HURT;
        bool urgent = event->type == EVENT_ENEMY_WIND_UP || event->type == EVENT_SPECIAL_WIND_UP ||
                      event->type == EVENT_ENEMY_OPEN;
        if ((struck || urgent) && event->source != NOBODY &&
            event->target == player_entity(world, outlook->player)) {
            threats->latest[threats->next] = (struct threat){event->source, struck, now + MEMORY};
            threats->next = (threats->next + 1) % THREAT_LIMIT;
        }
    }
}

int glance_distance(const struct outlook *outlook, int direction, entity enemy)
{
    return (angle)(direction * outlook_offset(outlook, enemy));
}

static enum urgency urgency_of(const struct threats *threats, entity enemy, bool in_view,
                               microseconds now)
{
    enum urgency urgency = in_view ? URGENCY_SEEN : URGENCY_NONE;
    for (const struct threat *at = threats->latest; at < threats->latest + THREAT_LIMIT; at++)
        if (at->enemy == enemy && now < at->until && urgency != URGENCY_STRUCK)
            urgency = at->struck ? URGENCY_STRUCK : URGENCY_SEEN;
    return urgency;
}

static entity nearest(const struct threats *threats, const struct outlook *outlook,
                      struct glance glance, enum urgency least, microseconds now)
{
    entity best = NOBODY;
    for (entity enemy = entity_first_target(outlook->world); enemy < outlook->world->mortal_count;
         enemy++) {
        if (!entity_is_hostile(outlook->world, outlook->player, enemy))
            continue;
        int distance = glance_distance(outlook, glance.direction, enemy);
        if (distance > CENTRED && distance <= glance.reach &&
            urgency_of(threats, enemy, distance <= outlook->half_view, now) >= least &&
            outlook_can_see(outlook, enemy)) {
            best = enemy;
            glance.reach = distance;
        }
    }
    return best;
}

/* The first tap off an enemy's middle only nudges; the next may go on to another. */
static bool is_aiming_finely(const struct outlook *outlook, int direction)
{
    if (outlook_is_on_enemy(outlook) &&
        direction * outlook_offset(outlook, outlook->target) >= -CENTRED)
        return true;
    return outlook_shows_any(outlook, direction * CENTRED, direction * FINE_AIM);
}

entity threats_choose(const struct threats *threats, const struct outlook *outlook,
                      struct glance glance, microseconds now)
{
    entity seen = nearest(threats, outlook, glance, URGENCY_SEEN, now);
    if (seen == NOBODY || seen == outlook->target ||
        glance_distance(outlook, glance.direction, seen) <= FINE_AIM ||
        !is_aiming_finely(outlook, glance.direction))
        return seen;
    return nearest(threats, outlook, glance, URGENCY_STRUCK, now);
}
