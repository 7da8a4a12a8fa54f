#include "render/particles.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/ground.h"

enum { PUFF_TICKS = 14, BLOOD_TICKS = 16, EXPLOSION_TICKS = 36 };

/* Draws it toward the viewer, so that it shows in front of what was hit. */
#define STAND_OFF 0.2f
#define PUFF_SCATTER 0.025f

struct particle *particles_add(struct particles *particles)
{
    return &particles->ring[particles->started++ % PARTICLE_LIMIT];
}

static struct particle *start(struct particles *particles, struct point viewer,
                              const struct event *event, enum particle_kind kind, int life)
{
    struct vector at = vector_of(event->position);
    struct vector player = vector_of(viewer);
    float pull = STAND_OFF /
                 real_max(fixed_to_float(point_distance(event->position, viewer)), 2 * STAND_OFF);
    struct particle *particle = particles_add(particles);
    *particle = (struct particle){
        .kind = kind,
        .position = {at.x + (player.x - at.x) * pull, at.y + (player.y - at.y) * pull},
        .height = fixed_to_float(event->height),
        .victim = NOBODY,
        .life = life,
    };
    return particle;
}

static void wound(struct particles *particles, const struct world *world, struct point viewer,
                  const struct event *event)
{
    bool glances =
        kind_is_boss(event->kind) && actor_plating(world, &world->actors[event->target]) > 0;
    bool bleeds = event->kind != KIND_BARREL && !glances;
    struct particle *particle =
        start(particles, viewer, event, bleeds ? PARTICLE_BLOOD : PARTICLE_PUFF,
              bleeds ? BLOOD_TICKS : PUFF_TICKS);
    particle->victim = glances ? NOBODY : event->target;
}

/* The event's own position is where the blow came from. */
static void wound_player(struct particles *particles, const struct world *world,
                         struct point viewer, struct event event)
{
    const struct player *victim = &world->players[entity_seat(event.target)];
    event.position = victim->position;
    event.height = victim->height + BODY_HEIGHT / 2;
    start(particles, viewer, &event, PARTICLE_BLOOD, BLOOD_TICKS)->victim = event.target;
}

static void puff(struct particles *particles, struct point viewer, const struct event *event)
{
    /* A shotgun's puffs would otherwise stand in a ruled line. */
    int scatter = (int)(particles->started * 3 % 7) - 3;
    start(particles, viewer, event, PARTICLE_PUFF, PUFF_TICKS)->height +=
        (float)scatter * PUFF_SCATTER;
}

/* One on the floor rises from it, or half of the fireball would be buried. */
static void blast(struct particles *particles, const struct world *world, struct point viewer,
                  const struct event *event)
{
    struct particle *particle =
        start(particles, viewer, event, PARTICLE_EXPLOSION, EXPLOSION_TICKS);
    particle->height = real_max(particle->height,
                                fixed_to_float(ground_under(world, event->position)) + EYE_HEIGHT);
}

static void age(struct particle *particle)
{
    particle->age++;
    particle->position.x += particle->drift.x;
    particle->position.y += particle->drift.y;
    particle->height += particle->climb;
}

/* What burns is hurt many times a second, and would strobe. Its flames tell of that instead. */
static bool shows_wound(const struct world *world, const struct event *event)
{
    return (event->type == EVENT_ACTOR_HURT || event->type == EVENT_ACTOR_DIED) &&
           world->actors[event->target].burn_ticks == 0;
}

static bool shows_player_wound(const struct world *world, const struct event *event,
                               const struct player *viewer)
{
    if (event->type != EVENT_PLAYER_HURT && event->type != EVENT_PLAYER_DIED)
        return false;
    const struct player *victim = &world->players[entity_seat(event->target)];
    return victim != viewer && victim->burn_ticks == 0;
}

void particles_follow(struct particles *particles, const struct world *world,
                      const struct player *viewer)
{
    for (int i = 0; i < PARTICLE_LIMIT; i++)
        if (particles->ring[i].age < particles->ring[i].life)
            age(&particles->ring[i]);
    for (int i = 0; i < world->event_count; i++) {
        const struct event *event = &world->events[i];
        if (event->type == EVENT_WALL_HIT)
            puff(particles, viewer->position, event);
        else if (shows_wound(world, event))
            wound(particles, world, viewer->position, event);
        else if (shows_player_wound(world, event, viewer))
            wound_player(particles, world, viewer->position, *event);
        else if (event->type == EVENT_EXPLOSION)
            blast(particles, world, viewer->position, event);
    }
}

int particles_wound_ticks(const struct particles *particles, entity victim)
{
    int ticks = NO_WOUND;
    for (int i = 0; i < PARTICLE_LIMIT; i++) {
        const struct particle *particle = &particles->ring[i];
        if (particle->victim == victim && particle->age < particle->life)
            ticks = int_min(ticks, particle->age);
    }
    return ticks;
}
