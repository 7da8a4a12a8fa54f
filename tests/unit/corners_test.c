/* Shape shows at every detail, in the colours that reach the terminal: corners, and distance. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "content/course.h"
#include "content/level/reader.h"
#include "render/render.h"
#include "support/test.h"
#include "tty/cells_converter.h"

enum { COLUMNS = 48, ROWS = 14, ROOM = 25, NAME_LIMIT = 64 };

/* Of two tiles' mean colours, in 255ths of a primary. Neighbouring greys of the 256 have 10. */
enum { LEAST_CONTRAST = 5 };

#define NEAR_TILES 2.0f
#define FAR_TILES 14.0f

/* From the darkest of any level to full light. */
static const int light_percents[] = {45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 100};

static struct art *art;
static struct renderer *renderer;
static struct canvas canvas;
static struct level level;
static struct world world;
static char walls[NAME_LIMIT][LEVEL_NAME_SIZE];
static int wall_count;

struct sight {
    const char *wall;
    int light_percent, detail;
    struct look look;
    struct cell_converter *converter;
};

static void note_wall(const char *name)
{
    for (int i = 0; i < wall_count; i++)
        if (strcmp(walls[i], name) == 0)
            return;
    assert_true(wall_count < NAME_LIMIT);
    snprintf(walls[wall_count++], LEVEL_NAME_SIZE, "%s", name);
}

static void note_walls(struct assets *assets, int number)
{
    char name[32];
    struct problem problem;
    struct source source;
    snprintf(name, sizeof name, "levels/%02d.level", number);
    assert_true(assets_read(assets, name, &source, &problem) &&
                level_read(source, &level, &problem));
    for (const struct tile *tile = level.tiles; tile < level.tiles + level.width * level.height;
         tile++)
        if (tile->kind == TILE_WALL)
            note_wall(level.surfaces[tile->wall]);
}

static int set_up(void **state)
{
    (void)state;
    struct problem problem;
    struct assets *assets = assets_open(NULL, &problem);
    art = art_load(assets, &problem);
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++)
        note_walls(assets, number);
    assets_close(assets);
    renderer = renderer_create();
    canvas_resize(&canvas, COLUMNS, ROWS);
    return !art || wall_count == 0;
}

static int tear_down(void **state)
{
    (void)state;
    canvas_free(&canvas);
    renderer_free(renderer);
    art_free(art);
    return 0;
}

static void enter_room(const char *wall, int light_percent)
{
    char text[1024];
    int size = snprintf(text, sizeof text, "wall: %s\nlight: %d\nmap:\n", wall, light_percent);
    for (int y = 0; y < ROOM; y++) {
        for (int x = 0; x < ROOM; x++) {
            bool edge = x % (ROOM - 1) == 0 || y % (ROOM - 1) == 0;
            text[size++] = y == 1 && x < 2 ? "X>"[x] : ".#"[edge];
        }
        text[size++] = '\n';
    }
    struct problem problem;
    if (!level_read((struct source){"room", text, (size_t)size}, &level, &problem))
        fail_msg("%s", problem.text);
    world = (struct world){.level = &level};
    renderer_prepare(renderer, art, &level);
}

static struct rgb cell_rgb(const struct cell *cell)
{
    color_code fore = cell->fore + (cell->style & CELL_BOLD ? 8 : 0);
    enum cover cover = cell->glyph == GLYPH_FULL          ? COVER_FULL
                       : cell->glyph == GLYPH_LIGHT_SHADE ? COVER_QUARTER
                                                          : COVER_HALF;
    return tone_rgb((struct tone){cell->glyph == ' ' ? cell->back : fore, cell->back, cover});
}

/* The mean colour of the cells that one tile of wall fills, seen head on from `tiles` away. */
static struct rgb tile_color(const struct sight *sight, float tiles, bool north_south)
{
    fixed along = ROOM * FIXED_HALF, toward = (fixed)((ROOM - 1 - tiles) * FIXED_ONE);
    world.players[0].position =
        north_south ? (struct point){along, toward} : (struct point){toward, along};
    world.players[0].facing = north_south ? ANGLE_QUARTER : 0;
    struct view view = {{0, 0, COLUMNS, ROWS}, 45, sight->detail, sight->look.colors, world.players,
                        .hide_weapon = true};
    renderer_draw(renderer, &world, &view, &canvas);
    int reach = (int)(view_camera(&view).focal.x / tiles / 2), count = 0, sums[3] = {0};
    for (int row = ROWS / 2 - reach / 2; row < ROWS / 2 + reach / 2; row++) {
        struct cell cells[COLUMNS];
        cells_convert_row(sight->converter, &canvas, row, cells);
        for (int x = COLUMNS / 2 - reach; x < COLUMNS / 2 + reach; x++, count++) {
            struct rgb rgb = cell_rgb(&cells[x]);
            sums[0] += rgb.red;
            sums[1] += rgb.green;
            sums[2] += rgb.blue;
        }
    }
    assert(count > 0);
    return (struct rgb){(uint8_t)(sums[0] / count), (uint8_t)(sums[1] / count),
                        (uint8_t)(sums[2] / count)};
}

static int count_alike(const struct sight *sight, const char *what, struct rgb a, struct rgb b)
{
    if (rgb_contrast(a, b) >= LEAST_CONTRAST)
        return 0;
    print_error("%s in %d%% light, detail %d, colours %d: %s look alike\n", sight->wall,
                sight->light_percent, sight->detail, sight->look.colors, what);
    return 1;
}

static int count_faults(struct sight sight)
{
    sight.converter = cell_converter_create(art_palette(art), sight.look);
    canvas_divide(&canvas, look_division(sight.look));
    struct rgb near = tile_color(&sight, NEAR_TILES, false),
               far = tile_color(&sight, FAR_TILES, false);
    struct rgb near_side = tile_color(&sight, NEAR_TILES, true),
               far_side = tile_color(&sight, FAR_TILES, true);
    free(sight.converter);
    return count_alike(&sight, "near faces", near, near_side) +
           count_alike(&sight, "far faces", far, far_side) +
           count_alike(&sight, "near and far", near, far) +
           count_alike(&sight, "near and far sides", near_side, far_side);
}

static void walls_that_meet_differ_and_so_do_near_and_far(void **state)
{
    (void)state;
    int faults = 0;
    for (int i = 0; i < wall_count * COUNT(light_percents); i++) {
        struct sight sight = {.wall = walls[i % wall_count],
                              .light_percent = light_percents[i / wall_count]};
        enter_room(sight.wall, sight.light_percent);
        for (enum colors colors = COLORS_24BIT; colors <= COLORS_8; colors++) {
            for (sight.detail = DETAIL_LOWEST; sight.detail <= DETAIL_HIGH; sight.detail++) {
                sight.look = look_at_detail((struct look){colors, GLYPHS_QUADRANTS}, sight.detail);
                faults += sight.look.colors == colors ? count_faults(sight) : 0;
            }
        }
    }
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_that_meet_differ_and_so_do_near_and_far),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
