#include "sound/cues.h"

#include <stdio.h>

#include "base/util.h"

/* In tiles: at full loudness within the first, and half as loud at twice that. */
enum { CLOSE_BY = 4, EARSHOT = 28 };

/* Even a sound at one side reaches both ears. */
enum { WIDEST_PAN = 80, THROUGH_WALL_PERCENT = 55 };

enum origin {
    ORIGIN_PLAYER,  /* in the middle, at full loudness */
    ORIGIN_BEARING, /* at full loudness, from the event's side */
    ORIGIN_PLACE,
};

static const struct event_sound {
    const char *effect; /* NULL if it depends on the subject */
    enum origin origin;
    const char *deed; /* the effect is KIND-DEED */
} sounds[EVENT_TYPE_COUNT] = {
    [EVENT_EMPTY] = {.effect = "empty"},
    [EVENT_WEAPON_RAISED] = {.effect = "weapon-raise"},
    [EVENT_FOOTSTEP] = {.effect = "footstep"},
    [EVENT_WALL_HIT] = {.effect = "hit-wall", .origin = ORIGIN_PLACE},
    [EVENT_ACTOR_HURT] = {.origin = ORIGIN_PLACE},
    [EVENT_ACTOR_DIED] = {.deed = "death", .origin = ORIGIN_PLACE},
    [EVENT_ENEMY_ALERT] = {.deed = "alert", .origin = ORIGIN_PLACE},
    [EVENT_ENEMY_WIND_UP] = {.deed = "wind-up", .origin = ORIGIN_PLACE},
    [EVENT_ENEMY_ATTACK] = {.deed = "attack", .origin = ORIGIN_PLACE},
    [EVENT_BOSS_PHASE] = {.effect = "warden-phase", .origin = ORIGIN_BEARING},
    [EVENT_PLAYER_HURT] = {.effect = "pain", .origin = ORIGIN_BEARING},
    [EVENT_PLAYER_DIED] = {.effect = "tune-death"},
    [EVENT_STOLEN] = {.effect = "scavenger-steal", .origin = ORIGIN_PLACE},
    [EVENT_GRENADE_THROWN] = {.effect = "grenade-throw"},
    [EVENT_GRENADE_BOUNCED] = {.effect = "grenade-bounce", .origin = ORIGIN_PLACE},
    [EVENT_EXPLOSION] = {.effect = "explosion", .origin = ORIGIN_PLACE},
    [EVENT_DOOR_OPENING] = {.effect = "door-open", .origin = ORIGIN_PLACE},
    [EVENT_DOOR_CLOSING] = {.effect = "door-close", .origin = ORIGIN_PLACE},
    [EVENT_DOOR_LOCKED] = {.effect = "door-locked"},
    [EVENT_SWITCH] = {.effect = "switch"},
    [EVENT_CHANNEL] = {.effect = "machinery"},
    [EVENT_SECRET] = {.effect = "secret"},
    [EVENT_HINT] = {.effect = "hint"},
    [EVENT_EXIT] = {.effect = "tune-exit"},
};

static const char *pickup_effect(enum kind kind)
{
    switch (kind) {
    case KIND_COIN:
        return "pickup-coin";
    case KIND_TREASURE:
        return "pickup-treasure";
    case KIND_HEALTH:
        return "pickup-health";
    default:
        return kind_is_key(kind)   ? "pickup-key"
               : kind_is_gun(kind) ? "pickup-weapon"
                                   : "pickup-ammo";
    }
}

static const char *plain_effect(const struct event *event)
{
    switch (event->type) {
    case EVENT_FIRED:
        return weapon_names[event->subject];
    case EVENT_SCOPE:
        return event->subject ? "scope-in" : "scope-out";
    case EVENT_ACTOR_HURT:
        return kind_traits[event->subject].metal ? "hit-metal" : "hit-body";
    case EVENT_PICKED_UP:
        return pickup_effect(event->subject);
    default:
        return sounds[event->type].effect;
    }
}

static bool name_effect(const struct event *event, char name[CUE_NAME_SIZE])
{
    const char *deed = sounds[event->type].deed, *effect = plain_effect(event);
    if (effect)
        snprintf(name, CUE_NAME_SIZE, "%s", effect);
    else if (deed && event->subject != KIND_BARREL) /* its explosion is an event too */
        snprintf(name, CUE_NAME_SIZE, "%s-%s", kind_names[event->subject], deed);
    return *name;
}

static int pan_of(const struct player *player, struct point place, fixed distance)
{
    angle off = (angle)(point_bearing(player->position, place) - player->facing);
    /* What is underfoot has no side. */
    fixed side = fixed_multiply(angle_sine(off), int_min(distance, FIXED_ONE));
    return side * WIDEST_PAN / FIXED_ONE;
}

/* It tapers over the second half of earshot, so that no sound cuts off with a step back. */
static int loudness_at(fixed distance)
{
    int by_distance = 100 * CLOSE_BY * FIXED_ONE / int_max(distance, CLOSE_BY * FIXED_ONE);
    int taper = int_clamp(EARSHOT - distance / FIXED_ONE, 0, EARSHOT / 2);
    return by_distance * taper / (EARSHOT / 2);
}

bool sound_cue_for(const struct world *world, const struct event *event, struct cue *cue)
{
    *cue = (struct cue){.loudness = 100};
    if (!name_effect(event, cue->name))
        return false;
    enum origin origin = sounds[event->type].origin;
    if (origin == ORIGIN_PLAYER)
        return true;
    fixed distance = point_distance(world->players[0].position, event->position);
    cue->pan = pan_of(&world->players[0], event->position, distance);
    if (origin == ORIGIN_BEARING)
        return true;
    cue->loudness = loudness_at(distance);
    cue->muffled =
        cue->loudness > 0 && !world_sight(world, world->players[0].position, event->position);
    if (cue->muffled)
        cue->loudness = cue->loudness * THROUGH_WALL_PERCENT / 100;
    return cue->loudness > 0;
}

bool sound_rings_for(const struct event *event)
{
    return event->type == EVENT_PLAYER_HURT || event->type == EVENT_PLAYER_DIED ||
           event->type == EVENT_SECRET || event->type == EVENT_EXIT;
}
