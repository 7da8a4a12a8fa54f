#include "sound/cues.h"

#include <stdio.h>

#include "base/util.h"
#include "game/player.h"

/* In tiles: at full loudness within the first, and half as loud at twice that. */
enum { CLOSE_BY = 4, EARSHOT = 28 };

/* Even a sound at one side reaches both ears. */
enum { WIDEST_PAN = 80, THROUGH_WALL_PERCENT = 55 };

enum origin {
    ORIGIN_PRIVATE, /* in the middle for the player who did it, and unheard by others */
    ORIGIN_SOURCE,  /* in the middle for the player who did it, and from its place for others */
    ORIGIN_WOUND,   /* from the attacker's side for the victim, and from the victim for others */
    ORIGIN_MIDDLE,  /* for all */
    ORIGIN_BEARING, /* at full loudness, from the event's side */
    ORIGIN_PLACE,
};

static const struct event_sound {
    const char *effect; /* NULL if it depends on the event's other fields */
    enum origin origin;
    const char *deed; /* the effect is KIND-DEED */
} sounds[EVENT_TYPE_COUNT] = {
    [EVENT_FIRED] = {.origin = ORIGIN_SOURCE},
    [EVENT_EMPTY] = {.effect = "empty"},
    [EVENT_WEAPON_RAISED] = {.effect = "weapon-raise"},
    [EVENT_FOOTSTEP] = {.effect = "footstep", .origin = ORIGIN_SOURCE},
    [EVENT_WALL_HIT] = {.effect = "hit-wall", .origin = ORIGIN_PLACE},
    [EVENT_ACTOR_HURT] = {.origin = ORIGIN_PLACE},
    [EVENT_ACTOR_DIED] = {.deed = "death", .origin = ORIGIN_PLACE},
    [EVENT_ENEMY_ALERT] = {.deed = "alert", .origin = ORIGIN_PLACE},
    [EVENT_ENEMY_WIND_UP] = {.deed = "wind-up", .origin = ORIGIN_PLACE},
    [EVENT_ENEMY_ATTACK] = {.deed = "attack", .origin = ORIGIN_PLACE},
    [EVENT_BOSS_PHASE] = {.deed = "phase", .origin = ORIGIN_BEARING},
    [EVENT_SPECIAL_WIND_UP] = {.origin = ORIGIN_BEARING},
    [EVENT_SPECIAL_ATTACK] = {.origin = ORIGIN_BEARING},
    [EVENT_ENEMY_OPEN] = {.effect = "weak-point", .origin = ORIGIN_BEARING},
    [EVENT_PLAYER_HURT] = {.effect = "pain", .origin = ORIGIN_WOUND},
    [EVENT_PLAYER_DIED] = {.effect = "tune-death", .origin = ORIGIN_MIDDLE},
    [EVENT_STOLEN] = {.effect = "scavenger-steal", .origin = ORIGIN_PLACE},
    [EVENT_GRENADE_THROWN] = {.effect = "grenade-throw", .origin = ORIGIN_SOURCE},
    [EVENT_GRENADE_BOUNCED] = {.effect = "grenade-bounce", .origin = ORIGIN_PLACE},
    [EVENT_EXPLOSION] = {.effect = "explosion", .origin = ORIGIN_PLACE},
    [EVENT_DOOR_OPENING] = {.effect = "door-open", .origin = ORIGIN_PLACE},
    [EVENT_DOOR_CLOSING] = {.effect = "door-close", .origin = ORIGIN_PLACE},
    [EVENT_DOOR_LOCKED] = {.effect = "door-locked"},
    [EVENT_SWITCH] = {.effect = "switch", .origin = ORIGIN_SOURCE},
    [EVENT_CHANNEL] = {.effect = "machinery", .origin = ORIGIN_MIDDLE},
    [EVENT_SECRET] = {.effect = "secret"},
    [EVENT_HINT] = {.effect = "hint"},
    [EVENT_LANDED] = {.effect = "footstep", .origin = ORIGIN_SOURCE},
    [EVENT_FLOOR_MOVING] = {.effect = "machinery", .origin = ORIGIN_PLACE},
    [EVENT_FLOOR_STOPPED] = {.effect = "switch", .origin = ORIGIN_PLACE},
    [EVENT_TELEPORTED] = {.effect = "scope-in", .origin = ORIGIN_PLACE},
    [EVENT_SUMMONED] = {.effect = "scope-out", .origin = ORIGIN_PLACE},
    [EVENT_IGNITED] = {.effect = "ignite", .origin = ORIGIN_PLACE},
    [EVENT_DEFLECTED] = {.effect = "deflect", .origin = ORIGIN_WOUND},
    [EVENT_POWER_FADING] = {.effect = "power-fading"},
    [EVENT_POWER_ENDED] = {.effect = "power-ended"},
    [EVENT_EXIT] = {.effect = "tune-exit", .origin = ORIGIN_MIDDLE},
    [EVENT_JOINED] = {.effect = "menu-choose", .origin = ORIGIN_MIDDLE},
    [EVENT_LEFT] = {.effect = "menu-back", .origin = ORIGIN_MIDDLE},
    [EVENT_RESPAWNED] = {.effect = "scope-out", .origin = ORIGIN_SOURCE},
    [EVENT_REVIVED] = {.effect = "pickup-health", .origin = ORIGIN_PLACE},
    [EVENT_RESTOCKED] = {.effect = "weapon-raise", .origin = ORIGIN_PLACE},
    [EVENT_EXIT_REACHED] = {.effect = "secret", .origin = ORIGIN_MIDDLE},
    [EVENT_CUT_OFF] = {.effect = "hint"},
    [EVENT_SECOND_WIND] = {.effect = "secret"},
};

static const struct {
    const char *wind_up, *attack;
} form_effects[FORM_COUNT] = {
    [FORM_CHARGE] = {"charge-wind-up", "charge"},
    [FORM_WAVE] = {"wave-wind-up", "wave"},
    [FORM_MARKS] = {"marks-wind-up", "explosion"},
    [FORM_GLARE] = {"glare-wind-up", "glare"},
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
    case KIND_VEST:
        return "pickup-vest";
    case KIND_FURY:
        return "pickup-fury";
    case KIND_SHIELD:
        return "pickup-shield";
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
        return weapon_names[event->weapon];
    case EVENT_SCOPE:
        return event->scoped ? "scope-in" : "scope-out";
    case EVENT_ACTOR_HURT:
        return kind_traits[event->kind].metal ? "hit-metal" : "hit-body";
    case EVENT_SPECIAL_WIND_UP:
        return form_effects[event->amount].wind_up;
    case EVENT_SPECIAL_ATTACK:
        return form_effects[event->amount].attack;
    case EVENT_PICKED_UP:
        return pickup_effect(event->kind);
    default:
        return sounds[event->type].effect;
    }
}

static bool name_effect(const struct event *event, char name[CUE_NAME_SIZE])
{
    const char *deed = sounds[event->type].deed, *effect = plain_effect(event);
    if (effect)
        snprintf(name, CUE_NAME_SIZE, "%s", effect);
    else if (deed && event->kind != KIND_BARREL) /* its explosion is an event too */
        snprintf(name, CUE_NAME_SIZE, "%s-%s", kind_names[event->kind], deed);
    return *name;
}

static int pan_of(const struct player *player, struct point place)
{
    fixed distance = point_distance(player->position, place);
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

static bool place_cue(const struct world *world, const struct player *player, struct point place,
                      struct cue *cue)
{
    cue->pan = pan_of(player, place);
    cue->loudness = loudness_at(point_distance(player->position, place));
    cue->muffled = cue->loudness > 0 && !world_sight(world, player->position, place);
    if (cue->muffled)
        cue->loudness = cue->loudness * THROUGH_WALL_PERCENT / 100;
    return cue->loudness > 0;
}

/* Of another player's wound or death. The one who dealt it hears so, however far off. */
static bool cue_for_bystander(const struct world *world, const struct player *player,
                              const struct event *event, struct cue *cue)
{
    static const char *const effects[2][2] = {{"pain", "hit-body"}, {"soldier-death", "frag"}};
    bool dealt = event->source == player_entity(world, player);
    snprintf(cue->name, sizeof cue->name, "%s", effects[event->type == EVENT_PLAYER_DIED][dealt]);
    return dealt || place_cue(world, player, entity_position(world, event->target), cue);
}

bool sound_cue_for(const struct world *world, const struct player *player,
                   const struct event *event, struct cue *cue)
{
    entity listener = player_entity(world, player);
    enum origin origin = sounds[event->type].origin;
    *cue = (struct cue){.loudness = 100};
    if (event->target != listener &&
        (event->type == EVENT_PLAYER_HURT || event->type == EVENT_PLAYER_DIED))
        return cue_for_bystander(world, player, event, cue);
    if (!name_effect(event, cue->name))
        return false;
    if (origin == ORIGIN_PRIVATE)
        return event->source == listener;
    if (origin == ORIGIN_PLACE || (origin == ORIGIN_SOURCE && event->source != listener))
        return place_cue(world, player, event->position, cue);
    if (origin == ORIGIN_WOUND && event->target != listener)
        return place_cue(world, player, entity_position(world, event->target), cue);
    if (origin == ORIGIN_WOUND || origin == ORIGIN_BEARING)
        cue->pan = pan_of(player, event->position);
    return true;
}

bool sound_rings_for(const struct event *event, entity listener)
{
    if (event->type == EVENT_PLAYER_HURT || event->type == EVENT_PLAYER_DIED)
        return event->target == listener;
    return event->type == EVENT_EXIT || event->type == EVENT_EXIT_REACHED ||
           (event->type == EVENT_SECRET && event->source == listener);
}
