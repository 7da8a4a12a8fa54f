#include "render/walls.h"

#include "game/faces.h"
#include "render/exit_labels.h"
#include "render/marking.h"
#include "render/trim.h"

#define JOINTED_TEXELS 16 /* smaller drawings lack the upright lines that show a turn */
#define TALLEST_DOOR 2.0f /* a door's picture is stretched this far, and has wall above it */
#define LABEL_HEIGHT 0.7f
#define LEAST_GLOW 0.25f

/* More columns than rows would squash a larger drawing, and blur its level joints. */
static struct mip mip_within(struct texture *texture, struct vector extent, struct vector most)
{
    return texture_mip(texture, real_min(real_min(extent.x, extent.y), most.x),
                       real_min(extent.y, most.y));
}

static struct vector at_least(struct vector size, float least)
{
    return (struct vector){real_max(size.x, least), real_max(size.y, least)};
}

static int light_of(const struct scene *scene, const struct face *face, float least)
{
    float lit = scene->quality->wall_pools
                    ? light_at(scene->light, face_place(scene, face))
                    : light_even(scene->light, (int)(face->hit.from - scene->world->level->tiles));
    float share = light_after(scene->light, face->hit.depth) * real_max(lit, least);
    /* The eye goes by ratios, so dim walls need finer steps to show their distance. */
    int step = scene->quality->wall_light_step;
    for (int dim = LIGHT_FULL / 2; share * LIGHT_FULL < (float)dim && step > 1; dim /= 2)
        step = (step + 1) / 2;
    return light_for_scenery(light_in_steps(share, step));
}

static const ink *shade_of(const struct face_inks *inks, const struct face *face)
{
    return face->hit.north_south ? inks->north_south : inks->east_west;
}

/* What glows needs no lamp, but it too is dimmer from afar. */
static struct lighting plain_lighting(const struct scene *scene, const struct face *face)
{
    int light = light_of(scene, face, 0);
    float glow = LEAST_GLOW + light_after(scene->light, face->hit.depth) * (1 - LEAST_GLOW);
    return (struct lighting){light,
                             int_max(light_in_steps(glow, scene->quality->wall_light_step), light),
                             shade_of(&scene->shading->walls, face)};
}

static void plain_draw(const struct scene *scene, const struct scenery *scenery,
                       const struct face *face, struct rows rows, struct texture *texture,
                       float foot, struct lit_column *lit)
{
    if (rows_count(rows) <= 0)
        return;
    struct vector most = {scene->quality->wall_across, scene->quality->wall_down};
    if (most.x > 1 && trim_fills_view(scene, face))
        most = at_least(most, JOINTED_TEXELS);
    struct mip mip = mip_within(texture, face->extent, most);
    hanging_draw(scene, face, rows, (struct hanging){mip, plain_lighting(scene, face), foot, 1},
                 lit);
    marking_wall(scene, face, rows);
    if (!scene->buffer.marks && scene->quality->flourishes)
        flecks_draw(scene, &scenery->flecks, face, rows);
}

/* By the tile's centre, so that all of one exit is drawn the same way. */
static bool is_small_exit(const struct scene *scene, const struct ray_hit *hit)
{
    if (hit->tile->kind != TILE_EXIT)
        return false;
    struct ray_hit centre = *hit;
    struct vector to = {hit->centre.x - scene->camera.position.x,
                        hit->centre.y - scene->camera.position.y};
    centre.depth = camera_project(&scene->camera, hit->centre).depth;
    if (centre.depth <= 1)
        return false;
    struct vector extent =
        face_extent(scene, &centre, (struct vector){to.x / centre.depth, to.y / centre.depth});
    return real_min(extent.x, extent.y) < LEGIBLE_TEXELS;
}

static struct mip usable_mip(const struct scene *scene, struct scenery *scenery,
                             const struct face *face, bool small_exit)
{
    const struct tile *tile = face->hit.tile;
    const struct quality *quality = scene->quality;
    bool thrown =
        tile->kind == TILE_SWITCH && (scene->world->channels & channel_bit(tile->channel));
    struct texture *texture = &(thrown ? scenery->thrown : scenery->surfaces)[tile->wall];
    if (tile->kind == TILE_EXIT && !small_exit)
        return mip_within(
            texture, at_least(face->extent, LEGIBLE_TEXELS),
            at_least((struct vector){quality->wall_across, quality->wall_down}, LEGIBLE_TEXELS));
    float most = small_exit ? LEGIBLE_TEXELS - 1 : quality->door_texels;
    return mip_within(texture, face->extent, (struct vector){most, most});
}

static void label_place(const struct scene *scene, const struct face *face, struct rows rows,
                        float height)
{
    int row = (int)real_max(face_edge(scene, face, face->floor + LABEL_HEIGHT * height), 0);
    if (row < rows.top - 1 || row >= rows.bottom)
        return;
    scene->columns[face->x].labelled = face->hit.tile;
    scene->columns[face->x].label_row = row;
}

/* It stands on the floor before it, and is drawn once. Returns the rows that are left above. */
static struct rows usable_draw(const struct scene *scene, struct scenery *scenery,
                               const struct face *face, struct rows rows, struct lit_column *lit)
{
    float tallest = face->hit.tile->kind == TILE_DOOR ? TALLEST_DOOR : 1;
    float height = real_min(real_max(face->ceiling - face->floor, 0.5f), tallest);
    int top = scene_row(scene, face_edge(scene, face, face->floor + height));
    struct rows own = {int_clamp(top, rows.top, rows.bottom), rows.bottom};
    bool small_exit = is_small_exit(scene, &face->hit);
    struct hanging hanging = {
        usable_mip(scene, scenery, face, small_exit),
        {light_of(scene, face, USABLE_LIGHT), LIGHT_FULL, shade_of(&scene->shading->usables, face)},
        face->floor,
        height};
    hanging_draw(scene, face, own, hanging, lit);
    marking_usable(scene, face, own);
    if (small_exit || scene->buffer.marks)
        label_place(scene, face, own, height);
    return (struct rows){rows.top, own.top};
}

void walls_draw_wall(const struct scene *scene, struct scenery *scenery, const struct face *face,
                     struct rows rows, struct lit_column *lit)
{
    const struct ray_hit *hit = &face->hit;
    if (face_is_usable(scene->world, hit)) {
        walls_draw_lintel(scene, scenery, face, usable_draw(scene, scenery, face, rows, lit), lit);
        return;
    }
    /* A banner or a frame belongs to the floor that it was built on; courses of brick run level. */
    float foot =
        hit->jamb || hit->tile->own_wall ? fixed_to_float(hit->from->floor_height * EIGHTH) : 0;
    struct texture *texture =
        hit->jamb ? &scenery->jamb : &scenery->surfaces[face_of_wall(hit->tile, hit->from)];
    plain_draw(scene, scenery, face, rows, texture, foot, lit);
    trim_draw_dashes(scene, face, rows, face->floor);
    if (face_has_tell(scene->world->level, hit->tile))
        trim_draw_tell(scene, face, rows);
}

void walls_draw_step(const struct scene *scene, struct scenery *scenery, const struct face *face,
                     struct rows rows, struct lit_column *lit)
{
    int surface = face_of_step(face->hit.tile, face->hit.from);
    plain_draw(scene, scenery, face, rows, &scenery->surfaces[surface], 0, lit);
    trim_draw_dashes(scene, face, rows, fixed_to_float(face->hit.from->floor_height * EIGHTH));
}

void walls_draw_lintel(const struct scene *scene, struct scenery *scenery, const struct face *face,
                       struct rows rows, struct lit_column *lit)
{
    plain_draw(scene, scenery, face, rows, &scenery->surfaces[face_of_lintel(face->hit.from)], 0,
               lit);
}
