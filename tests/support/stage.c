#include "support/stage.h"

#include <math.h>
#include <string.h>

#include "base/util.h"

enum { SURFACE_WALL, SURFACE_FLOOR, SURFACE_CEILING, SURFACE_DOOR, SURFACE_JAMB, SURFACE_COUNT };

static const ink paints[SURFACE_COUNT] = {
    INK(STAGE_WALL, STAGE_LEVEL), INK(STAGE_FLOOR, STAGE_LEVEL), INK(STAGE_CEILING, STAGE_LEVEL),
    INK(STAGE_DOOR, STAGE_LEVEL), INK(STAGE_JAMB, STAGE_LEVEL),
};

static void tile_build(struct level *level, int index, char symbol)
{
    struct tile *tile = &level->tiles[index];
    *tile = (struct tile){.kind = symbol == '#' ? TILE_WALL : TILE_FLOOR,
                          .floor = SURFACE_FLOOR,
                          .ceiling = SURFACE_CEILING,
                          .light = UINT8_MAX,
                          .ceiling_height = STOREY_EIGHTHS};
    if (!strchr("|-?", symbol))
        return;
    tile->kind = symbol == '?' ? TILE_SECRET : TILE_DOOR;
    tile->wall = symbol == '?' ? SURFACE_WALL : SURFACE_DOOR;
    tile->door = (uint16_t)level->door_count;
    level->doors[level->door_count++].crossed_east_west = symbol != '-';
}

struct stage *stage_build(int width, const char *map)
{
    static struct stage stage;
    static struct picture pictures[SURFACE_COUNT];
    scenery_clear(&stage.scenery);
    memset(&stage, 0, sizeof(stage));
    for (int i = 0; i < SURFACE_COUNT; i++) {
        pictures[i] = (struct picture)PICTURE_OF_ONE(&paints[i], 1);
        texture_set(i == SURFACE_JAMB ? &stage.scenery.jamb : &stage.scenery.surfaces[i],
                    &pictures[i]);
    }
    flecks_prepare(&stage.scenery.flecks);
    stage.level.width = width;
    stage.level.height = (int)strlen(map) / width;
    stage.level.depth = 1000000;
    for (int i = 0; map[i]; i++)
        tile_build(&stage.level, i, map[i]);
    stage.world.level = &stage.level;
    stage.quality = (struct quality){.wall_across = 64,
                                     .wall_down = 64,
                                     .flat_density = 1,
                                     .prop_density = 1,
                                     .wall_light_step = 1,
                                     .flat_light_step = 1,
                                     .wall_pools = true};
    return &stage;
}

struct point point_at(double x, double y)
{
    return (struct point){(fixed)(x * FIXED_ONE), (fixed)(y * FIXED_ONE)};
}

void stage_stand(struct stage *stage, double x, double y, double degrees)
{
    stage->world.players[0].position = point_at(x, y);
    stage->world.players[0].facing = (angle)lround(degrees / 90 * ANGLE_QUARTER);
}

struct actor *stage_add(struct stage *stage, enum kind kind, const struct picture *picture,
                        double x, double y)
{
    for (int rotation = 0; rotation < ROTATION_COUNT; rotation++)
        for (int frame = 0; frame < FRAME_COUNT; frame++)
            stage->sprites.set.figures[kind].frames[rotation][frame] = picture;
    struct actor *actor = &stage->world.actors[stage->world.actor_count++];
    *actor = (struct actor){.kind = (uint8_t)kind, .position = point_at(x, y)};
    return actor;
}

void stage_draw(struct stage *stage)
{
    const struct player *player = &stage->world.players[0];
    light_map_fill(&stage->light, &stage->level);
    memset(stage->pixels, 0xFF, sizeof(stage->pixels));
    struct shading shading;
    shading_fill(&shading, NULL, COLORS_AUTO);
    struct scene scene = {
        .world = &stage->world,
        .player = player,
        .light = &stage->light,
        .shading = &shading,
        .quality = &stage->quality,
        .camera =
            camera_make(player->position, player->facing, STAGE_DEGREES, STAGE_WIDTH, STAGE_HEIGHT),
        .buffer = {(ink *)&stage->pixels, STAGE_WIDTH, STAGE_WIDTH, STAGE_HEIGHT, HALF_CELLS, NULL},
        .columns = stage->columns,
        .run_starts = (int[STAGE_HEIGHT]){0},
        .reduced_flashing = stage->reduced_flashing,
    };
    scene.camera.eye = fixed_to_float(player_eye_height(player));
    walls_draw(&scene, &stage->scenery);
    flats_draw(&scene, &stage->scenery);
    sprites_draw(&scene, &stage->sprites);
}

struct box stage_find(const struct stage *stage, int ramp, int first_column, int last_column)
{
    int left = STAGE_WIDTH, top = STAGE_HEIGHT, right = -1, bottom = -1;
    for (int y = 0; y < STAGE_HEIGHT; y++) {
        for (int x = first_column; x <= last_column; x++) {
            if ((int)ink_ramp(stage->pixels[y][x]) != ramp)
                continue;
            left = int_min(left, x);
            right = int_max(right, x);
            top = int_min(top, y);
            bottom = y;
        }
    }
    return right < 0 ? (struct box){0}
                     : (struct box){left, top, right - left + 1, bottom - top + 1};
}
