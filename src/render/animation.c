#include "render/animation.h"

#include "base/util.h"
#include "game/actor.h"

/* An enemy that comes at the viewer along a diagonal still shows its front. */
#define SIDE_COSINE (FIXED_ONE * 3 / 5)
#define FRAME_STRIDE (FIXED_ONE / 4) /* how far a walker goes for each frame */

enum { QUICKEST_FRAME_TICKS = 5, SLOWEST_FRAME_TICKS = 15, PLAYER_FRAME_TICKS = 7 };

static const int walk_frames[] = {POSE_WALK, FRAME_WALK_2, FRAME_WALK_3, FRAME_WALK_4};
static const int dying_frames[] = {POSE_DYING, FRAME_DYING_2, FRAME_DYING_3};

static int walk_frame(const struct world *world, const struct actor *actor)
{
    fixed speed = kind_is_fighter(actor->kind) ? actor_tactics(world, actor)->speed
                                               : world->tuning->scavenger.speed;
    int ticks =
        int_clamp(FRAME_STRIDE / int_max(speed, 1), QUICKEST_FRAME_TICKS, SLOWEST_FRAME_TICKS);
    return walk_frames[actor->pose_ticks / ticks % COUNT(walk_frames)];
}

static int dying_frame(const struct world *world, const struct actor *actor)
{
    int ticks = int_max(world->tuning->enemies.dying_ticks / COUNT(dying_frames), 1);
    return dying_frames[int_min(actor->pose_ticks / ticks, COUNT(dying_frames) - 1)];
}

static int frame_of(const struct world *world, const struct actor *actor)
{
    if (actor->pose == POSE_WALK)
        return walk_frame(world, actor);
    if (actor->pose == POSE_DYING)
        return dying_frame(world, actor);
    const struct special_tuning *special = actor_special(world, actor);
    if (special && (actor->pose == POSE_WIND_UP || actor->pose == POSE_ATTACK))
        return (actor->pose == POSE_WIND_UP ? FRAME_WIND_UPS : FRAME_ATTACKS) + special->form;
    return actor->pose;
}

/* `turn` is from facing the viewer. */
static enum rotation rotation_of(angle turn)
{
    fixed toward = angle_cosine(turn);
    return toward > SIDE_COSINE    ? ROTATION_FRONT
           : toward < -SIDE_COSINE ? ROTATION_BACK
                                   : ROTATION_SIDE;
}

static struct actor_sprite turned(struct sprite_set *set, struct frame_key key, angle turn)
{
    enum rotation rotation = key.rotation = rotation_of(turn);
    const struct picture *picture = sprite_set_frame(set, key);
    bool faces_right = rotation == ROTATION_SIDE && turn > 2 * ANGLE_QUARTER;
    key.rotation = ROTATION_FRONT;
    return (struct actor_sprite){picture, faces_right && picture != sprite_set_frame(set, key),
                                 rotation};
}

struct actor_sprite animation_sprite(struct sprite_set *set, const struct world *world,
                                     const struct actor *actor, struct point viewer)
{
    struct frame_key key = {actor->kind, actor->phase, .frame = frame_of(world, actor)};
    return turned(set, key, (angle)(actor->facing - point_bearing(actor->position, viewer)));
}

static int player_frame(const struct player_figure *figure, int wound_ticks)
{
    const struct player *player = figure_player(figure);
    int fallen = player->dead_ticks / PLAYER_FRAME_TICKS;
    if (fallen >= COUNT(dying_frames))
        return figure_awaits_revival(figure) ? POSE_REST : POSE_DEAD;
    if (player->dead_ticks > 0)
        return dying_frames[fallen];
    if (wound_ticks < PLAYER_FRAME_TICKS)
        return POSE_FLINCH;
    int step = figure->world->ticks / PLAYER_FRAME_TICKS + figure->seat;
    return player->moving ? walk_frames[step % COUNT(walk_frames)] : POSE_STAND;
}

struct actor_sprite animation_player(struct sprite_set *set, const struct player_figure *figure,
                                     int wound_ticks, struct point viewer)
{
    const struct player *player = figure_player(figure);
    struct frame_key key = {KIND_PLAYER, .frame = player_frame(figure, wound_ticks)};
    return turned(set, key, (angle)(player->facing - point_bearing(player->position, viewer)));
}
