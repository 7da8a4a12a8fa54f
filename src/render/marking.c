#include "render/marking.h"

#define SEAM_DEPTH 5.0f /* farther seams would crowd the corners */
#define DOT_DEPTH 6.0f

enum { DOTS_TO_A_TILE = 2 };

static const char lock_letters[LOCK_COUNT] = {'=', 'R', 'B', 'Y'};

static const char kind_letters[KIND_COUNT] = {
    [KIND_GUARD] = 'G',     [KIND_SOLDIER] = 'S', [KIND_HOUND] = 'd',  [KIND_HEAVY] = 'H',
    [KIND_MARKSMAN] = 'M',  [KIND_WARDEN] = 'W',  [KIND_NEST] = 'N',   [KIND_BARREL] = '0',
    [KIND_SCAVENGER] = 'x', [KIND_COIN] = '$',    [KIND_HEALTH] = '+', [KIND_TREASURE] = '$',
    [KIND_GRENADE] = '@',   [KIND_ROCKET] = '@',  [KIND_SHOT] = '*',   [KIND_SLUG] = '*',
    [KIND_VEST] = ']',      [KIND_FURY] = '!',    [KIND_SHIELD] = 'O', [KIND_BEHEMOTH] = 'Q',
    [KIND_MARK] = 'v',      [KIND_BLAZE] = '^',   [KIND_RUBBLE] = '^',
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
           real_floor(here) != real_floor(from + before.x * hit->depth * ray.y / before.y);
}

/* All the faces in one plane are one region. */
static unsigned region_of(const struct scene *scene, const struct face *face)
{
    struct vector at = face_place(scene, face);
    return (unsigned)real_round(face->hit.north_south ? at.y : at.x) << 1 | face->hit.north_south;
}

void marking_wall(const struct scene *scene, const struct face *face, struct rows rows)
{
    if (!scene->buffer.marks)
        return;
    int density = is_seam(scene, &face->hit, face->x) ? 0 : wall_density(&face->hit);
    framebuffer_mark_rows(&scene->buffer, face->x, rows,
                          mark_make(MARK_WALL, region_of(scene, face), density));
}

void marking_usable(const struct scene *scene, const struct face *face, struct rows rows)
{
    const struct tile *tile = face->hit.tile;
    char letter =
        tile->kind == TILE_DOOR ? lock_letters[scene->world->level->doors[tile->door].lock] : '#';
    framebuffer_mark_rows(&scene->buffer, face->x, rows, mark_make(MARK_DOOR, (unsigned)letter, 0));
}

void marking_lip(const struct scene *scene, const struct face *face, struct rows rows)
{
    if (scene->buffer.marks)
        framebuffer_mark_rows(&scene->buffer, face->x, rows,
                              mark_make(MARK_WALL, region_of(scene, face), 0));
}

static void dot_mark(const struct scene *scene, struct vector at)
{
    const struct framebuffer *buffer = &scene->buffer;
    struct projection seen = camera_project(&scene->camera, at);
    if (seen.depth < EYE_HEIGHT || seen.depth > DOT_DEPTH)
        return;
    float floor;
    if (!scene_floor_at(scene, at, &floor) || floor >= scene->camera.eye)
        return;
    int x = real_floor(seen.column), y = real_floor(camera_row(&scene->camera, seen.scale, floor));
    if (!scene_shows(scene, x, y, seen.depth))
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
