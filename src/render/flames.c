#include "render/flames.h"

#include "base/util.h"
#include "game/aim.h"
#include "game/player.h"

enum {
    JET_TICKS = 18,
    BODY_FLAME_TICKS = 22,
    BODY_FLAME_INTERVAL = 11,
    NOZZLE = FIXED_ONE * 9 / 10
};

/* Flames keep below the eye, so that heads and wind-ups show over them. */
#define JET_HEIGHT 0.34f
#define BODY_FLAME_HEIGHT 0.2f
#define BODY_FLAME_RISE 0.2f
#define BODY_FLAME_STAND_OFF (FIXED_ONE / 4)

/* One after another they go to the middle and to either side, which shows the cone's width. */
static void throw_jet(struct particles *particles, const struct world *world,
                      const struct player *player, const struct weapon_tuning *gun)
{
    int side = world->ticks / gun->interval_ticks % 3 - 1;
    struct point heading = angle_heading((angle)(player->facing + side * gun->cone / 2));
    struct shot shot = aim_shot(world, player, heading, gun->reach, 0);
    struct impact hit = beam_shoot(world, &shot);
    fixed length = hit.stopped && hit.struck == NOBODY ? hit.distance - FIXED_ONE / 8 : gun->reach;
    fixed from = int_min(NOZZLE, length), pace = (length - from) / JET_TICKS;
    *particles_add(particles) = (struct particle){
        .kind = PARTICLE_FLAME,
        .position = vector_of(point_add(player->position, point_scale(heading, from))),
        .height = fixed_to_float(player->height + fixed_multiply(shot.slope, from)) + JET_HEIGHT,
        .drift = vector_of(point_scale(heading, pace)),
        .climb = fixed_to_float(fixed_multiply(shot.slope, pace)),
        .victim = NOBODY,
        .life = JET_TICKS,
    };
}

static void add_body_flame(struct particles *particles, const struct world *world, entity who,
                           struct point viewer)
{
    struct point position = entity_position(world, who);
    struct point before = point_toward(position, viewer, BODY_FLAME_STAND_OFF);
    *particles_add(particles) = (struct particle){
        .kind = PARTICLE_FLAME,
        .position = vector_of(point_add(position, before)),
        .height = fixed_to_float(entity_height(world, who)) + BODY_FLAME_HEIGHT,
        .climb = BODY_FLAME_RISE / BODY_FLAME_TICKS,
        .victim = NOBODY,
        .life = BODY_FLAME_TICKS,
    };
}

void flames_follow(struct particles *particles, const struct world *world,
                   const struct player *viewer)
{
    for (const struct event *event = world->events; event < world->events + world->event_count;
         event++)
        if (event->type == EVENT_FIRED && world->tuning->weapons[event->weapon].cone > 0)
            throw_jet(particles, world, &world->players[entity_seat(event->source)],
                      &world->tuning->weapons[event->weapon]);
    for (int index = 0; index < world->mortal_count; index++)
        if (world->actors[index].burn_ticks > 0 &&
            (world->ticks + index) % BODY_FLAME_INTERVAL == 0)
            add_body_flame(particles, world, index, viewer->position);
    for (const struct player *player = world->players;
         player < world->players + world->player_count; player++)
        if (player != viewer && player_is_present(player) && player->burn_ticks > 0 &&
            world->ticks % BODY_FLAME_INTERVAL == 0)
            add_body_flame(particles, world, player_entity(world, player), viewer->position);
}
