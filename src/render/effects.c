#include "render/effects.h"

#include <math.h>

enum { PUFF_TICKS = 14, BLOOD_TICKS = 16, EXPLOSION_TICKS = 36, FLASH_TICKS = 4 };

/* Draws it toward the viewer, so that it shows in front of what was hit. */
#define STAND_OFF 0.2f
#define PUFF_SCATTER 0.025f

static struct effect *start(struct effects *effects, struct point viewer, const struct event *event,
                            enum effect_kind kind, int life)
{
    struct vector at = vector_of(event->position);
    struct vector player = vector_of(viewer);
    float pull = STAND_OFF /
                 real_max(fixed_to_float(point_distance(event->position, viewer)), 2 * STAND_OFF);
    struct effect *effect = &effects->ring[effects->started++ % EFFECT_LIMIT];
    *effect = (struct effect){
        .kind = kind,
        .position = {at.x + (player.x - at.x) * pull, at.y + (player.y - at.y) * pull},
        .height = EYE_HEIGHT,
        .actor = NO_ACTOR,
        .life = life,
    };
    return effect;
}

/* An event says where, not who. */
static int actor_of(const struct world *world, const struct event *event)
{
    int nearest = NO_ACTOR;
    float least = 1;
    for (int i = 0; i < world->actor_count; i++) {
        const struct actor *actor = &world->actors[i];
        if (actor->kind != event->subject || actor->pose == POSE_DEAD)
            continue;
        float apart = fabsf(fixed_to_float(actor->position.x - event->position.x)) +
                      fabsf(fixed_to_float(actor->position.y - event->position.y));
        if (apart < least) {
            least = apart;
            nearest = i;
        }
    }
    return nearest;
}

static void wound(struct effects *effects, const struct world *world, struct point viewer,
                  const struct event *event)
{
    bool bleeds = event->subject != KIND_BARREL;
    struct effect *effect = start(effects, viewer, event, bleeds ? EFFECT_BLOOD : EFFECT_PUFF,
                                  bleeds ? BLOOD_TICKS : PUFF_TICKS);
    effect->actor = actor_of(world, event);
}

static void puff(struct effects *effects, struct point viewer, const struct event *event)
{
    /* Shots fly level, and a shotgun's puffs would otherwise stand in a ruled line. */
    int scatter = (int)(effects->started * 3 % 7) - 3;
    start(effects, viewer, event, EFFECT_PUFF, PUFF_TICKS)->height += (float)scatter * PUFF_SCATTER;
}

void effects_follow(struct effects *effects, const struct world *world, struct point viewer)
{
    for (int i = 0; i < EFFECT_LIMIT; i++)
        if (effects->ring[i].age < effects->ring[i].life)
            effects->ring[i].age++;
    for (int i = 0; i < world->event_count; i++) {
        const struct event *event = &world->events[i];
        if (event->type == EVENT_WALL_HIT)
            puff(effects, viewer, event);
        else if (event->type == EVENT_ACTOR_HURT || event->type == EVENT_ACTOR_DIED)
            wound(effects, world, viewer, event);
        else if (event->type == EVENT_EXPLOSION)
            start(effects, viewer, event, EFFECT_EXPLOSION, EXPLOSION_TICKS);
    }
}

bool effects_flash(const struct effects *effects, int actor)
{
    for (int i = 0; i < EFFECT_LIMIT; i++) {
        const struct effect *effect = &effects->ring[i];
        if (effect->actor == actor && effect->age < effect->life && effect->age < FLASH_TICKS)
            return true;
    }
    return false;
}
