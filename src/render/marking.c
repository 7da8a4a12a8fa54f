#include "render/marking.h"

#include <math.h>

#define SEAM_DEPTH 5.0f /* farther seams would crowd the corners */
#define DOT_DEPTH 6.0f

enum { DOTS_TO_A_TILE = 2 };

static const char lock_letters[LOCK_COUNT] = {'=', 'R', 'B', 'Y'};

static const char kind_letters[KIND_COUNT] = {
    [KIND_GUARD] = 'G',     [KIND_SOLDIER] = 'S', [KIND_HOUND] = 'd',  [KIND_HEAVY] = 'H',
    [KIND_MARKSMAN] = 'M',  [KIND_WARDEN] = 'W',  [KIND_NEST] = 'N',   [KIND_BARREL] = '0',
    [KIND_SCAVENGER] = 'x', [KIND_COIN] = '$',    [KIND_HEALTH] = '+', [KIND_TREASURE] = '$',
    [KIND_GRENADE] = '@',   [KIND_ROCKET] = '@',  [KIND_SHOT] = '*',   [KIND_SLUG] = '*',
    [KIND_VEST] = ']',      [KIND_FURY] = '!',    [KIND_SHIELD] = 'O',
};

void marking_begin(const struct scene *scene)
{
    const struct framebuffer *buffer = &scene->buffer;
    for (int y = 0; y < buffer->height; y++)
        framebuffer_mark(buffer, 0, buffer->width, y, mark_make(MARK_FLAT, 0, 0));
}

/* Denser when near. At any depth, the two kinds of face differ. */
static int wall_density(const struct ray_hit *hit)
{
    int nearness = (hit->depth < 3) + (hit->depth < 7);
    return 1 + nearness + !hit->north_south;
}

static bool is_seam(const struct scene *scene, const struct ray_hit *hit, int x)
{
    const struct camera *camera = &scene->camera;
    struct vector ray = camera_ray(camera, x), before = camera_ray(camera, x - 1);
    if (!hit->north_south) {
        ray = (struct vector){ray.y, ray.x};
        before = (struct vector){before.y, before.x};
    }
    float from = hit->north_south ? camera->position.x : camera->position.y;
    float here = from + ray.x * hit->depth;
    return hit->depth < SEAM_DEPTH && before.y * ray.y > 0 &&
           floorf(here) != floorf(from + before.x * hit->depth * ray.y / before.y);
}

/* All the faces in one plane are one region. */
static pixel_mark wall_mark(const struct scene *scene, const struct ray_hit *hit, int x)
{
    const struct tile *tile = hit->tile;
    if (!hit->jamb && tile->kind != TILE_WALL && tile->kind != TILE_SECRET) {
        enum lock lock =
            tile->kind == TILE_DOOR ? scene->world->level->doors[tile->door].lock : LOCK_NONE;
        return mark_make(MARK_DOOR, tile->kind == TILE_DOOR ? lock_letters[lock] : '#', 0);
    }
    struct vector from = scene->camera.position, ray = camera_ray(&scene->camera, x);
    float plane = hit->north_south ? from.y + ray.y * hit->depth : from.x + ray.x * hit->depth;
    return mark_make(MARK_WALL, (unsigned)real_round(plane) << 1 | hit->north_south,
                     is_seam(scene, hit, x) ? 0 : wall_density(hit));
}

void marking_wall(const struct scene *scene, const struct ray_hit *hit, int x, int top, int bottom)
{
    if (!scene->buffer.marks)
        return;
    pixel_mark value = wall_mark(scene, hit, x);
    for (int y = top; y < bottom; y++)
        scene->buffer.marks[y * scene->buffer.stride + x] = value;
}

static void dot_mark(const struct scene *scene, struct vector at)
{
    const struct framebuffer *buffer = &scene->buffer;
    struct projection seen = camera_project(&scene->camera, at);
    if (seen.depth < EYE_HEIGHT || seen.depth > DOT_DEPTH)
        return;
    int x = real_floor(seen.column), y = real_floor(camera_row(&scene->camera, seen.scale, 0));
    if (x < 0 || x >= buffer->width || y < 0 || y >= buffer->height)
        return;
    pixel_mark *here = &buffer->marks[y * buffer->stride + x];
    if (mark_role(*here) == MARK_FLAT)
        *here |= 1;
}

void marking_floor(const struct scene *scene)
{
    if (!scene->buffer.marks)
        return;
    int reach = (int)(DOT_DEPTH * DOTS_TO_A_TILE);
    struct vector from = scene->camera.position;
    int middle_x = (int)(from.x * DOTS_TO_A_TILE), middle_y = (int)(from.y * DOTS_TO_A_TILE);
    for (int y = middle_y - reach; y <= middle_y + reach; y++)
        for (int x = middle_x - reach; x <= middle_x + reach; x++)
            dot_mark(scene, (struct vector){((float)x + 0.5f) / DOTS_TO_A_TILE,
                                            ((float)y + 0.5f) / DOTS_TO_A_TILE});
}

static char letter_of(enum kind kind)
{
    if (kind_is_key(kind))
        return lock_letters[kind_traits[kind].lock];
    if (kind_letters[kind])
        return kind_letters[kind];
    return kind_is_gun(kind) ? '%' : kind_is_pickup(kind) ? '=' : '&';
}

static enum mark_role role_of(const struct actor *actor)
{
    if (kind_is_prop(actor->kind) || actor->pose == POSE_DEAD || actor->pose == POSE_DYING)
        return MARK_PROP;
    if (actor->pose == POSE_WIND_UP || kind_is_missile(actor->kind))
        return MARK_THREAT;
    return kind_is_enemy(actor->kind) ? MARK_ENEMY : MARK_ITEM;
}

pixel_mark mark_of_actor(const struct actor *actor)
{
    return mark_make(role_of(actor), (unsigned)letter_of(actor->kind), 0);
}
