/* Shape shows at every detail, in the colours that reach the terminal: corners, and distance. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "content/course.h"
#include "content/level/reader.h"
#include "render/render.h"
#include "render/shading.h"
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
    char rim;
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

static int grid_write(char *text, const char *name, char inner, char outer, int outer_from)
{
    int size = sprintf(text, "%s:\n", name);
    for (int y = 0; y < ROOM; y++) {
        for (int x = 0; x < ROOM; x++) {
            bool edge = x % (ROOM - 1) == 0 || y % (ROOM - 1) == 0;
            char symbol = edge ? '#' : int_max(x, y) >= outer_from ? outer : inner;
            text[size++] = inner == '.' && y == 1 && x < 2 ? "X>"[x] : symbol;
        }
        text[size++] = '\n';
    }
    return size + sprintf(text + size, "end\n");
}

/* The last tile before the east and south walls has a floor of `rim`, and the rest one of 8. */
static void enter_room(const char *wall, int light_percent, char rim)
{
    char text[4096];
    int size = snprintf(text, sizeof text, "wall: %s\nlight: %d\n", wall, light_percent);
    size += grid_write(text + size, "map", '.', '.', 0);
    if (rim)
        size += grid_write(text + size, "floors", '8', rim, ROOM - 2);
    struct problem problem;
    if (!level_read((struct source){"room", text, (size_t)size}, &level, &problem))
        fail_msg("%s", problem.text);
    world = (struct world){.level = &level};
    world.players[0].height = rim ? FIXED_ONE : 0;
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
    fixed along = ROOM * FIXED_HALF,
          toward = (fixed)(((sight->rim ? ROOM - 2.0f : ROOM - 1.0f) - tiles) * FIXED_ONE);
    world.players[0].position =
        north_south ? (struct point){along, toward} : (struct point){toward, along};
    world.players[0].facing = north_south ? ANGLE_QUARTER : 0;
    struct view view = {{0, 0, COLUMNS, ROWS}, 45, sight->detail, sight->look.colors, world.players,
                        .hide_weapon = true};
    renderer_draw(renderer, &world, &view, &canvas);
    int reach = (int)(view_camera(&view, &world).focal.x / tiles / 2), count = 0, sums[3] = {0};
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

static int count_face_faults(struct sight sight)
{
    struct rgb near = tile_color(&sight, NEAR_TILES, false),
               far = tile_color(&sight, FAR_TILES, false);
    struct rgb near_side = tile_color(&sight, NEAR_TILES, true),
               far_side = tile_color(&sight, FAR_TILES, true);
    return count_alike(&sight, "near faces", near, near_side) +
           count_alike(&sight, "far faces", far, far_side) +
           count_alike(&sight, "near and far", near, far) +
           count_alike(&sight, "near and far sides", near_side, far_side);
}

/* Each half of a cell down the middle of the view, as the terminal shows it. */
static struct rgb half_color(const struct sight *sight, int half)
{
    struct cell cells[COLUMNS];
    cells_convert_row(sight->converter, &canvas, half / 2, cells);
    struct cell cell = cells[COLUMNS / 2];
    if (cell.glyph == U'▀' || cell.glyph == U'▄')
        cell.glyph = (cell.glyph == U'▄') == half % 2 ? GLYPH_FULL : ' ';
    return cell_rgb(&cell);
}

/*
 * The rim's edge is 0.5 x 57.9 / 3.62 = 8 halves below the horizon; the room's wall is behind it.
 */
static int count_drop_faults(struct sight sight)
{
    enum { EDGE = ROWS + 8 };
    world.players[0].position =
        (struct point){(fixed)((ROOM - 2 - 3.62f) * FIXED_ONE), ROOM * FIXED_HALF};
    struct view view = {{0, 0, COLUMNS, ROWS}, 45, sight.detail, sight.look.colors, world.players,
                        .hide_weapon = true};
    renderer_draw(renderer, &world, &view, &canvas);
    struct rgb lip = half_color(&sight, EDGE);
    return count_alike(&sight, "a lip and its floor", lip, half_color(&sight, EDGE + 2)) +
           count_alike(&sight, "a lip and what is past it", lip, half_color(&sight, EDGE - 1));
}

static void assert_no_faults(char rim, int (*count_faults)(struct sight))
{
    int faults = 0;
    for (int i = 0; i < wall_count * COUNT(light_percents); i++) {
        struct sight sight = {.wall = walls[i % wall_count],
                              .light_percent = light_percents[i / wall_count],
                              .rim = rim};
        enter_room(sight.wall, sight.light_percent, rim);
        for (enum colors colors = COLORS_24BIT; colors <= COLORS_8; colors++) {
            for (sight.detail = DETAIL_LOWEST; sight.detail <= DETAIL_HIGH; sight.detail++) {
                sight.look = look_at_detail((struct look){colors, GLYPHS_QUADRANTS}, sight.detail);
                if (sight.look.colors != colors)
                    continue;
                sight.converter = cell_converter_create(art_palette(art), sight.look);
                canvas_divide(&canvas, look_division(sight.look));
                faults += count_faults(sight);
                free(sight.converter);
            }
        }
    }
    assert_int_equal(faults, 0);
}

static void walls_that_meet_differ_and_so_do_near_and_far(void **state)
{
    (void)state;
    assert_no_faults(0, count_face_faults);
}

static void so_do_the_faces_of_ledges(void **state)
{
    (void)state;
    assert_no_faults('o', count_face_faults);
}

static void a_drop_shows_its_edge(void **state)
{
    (void)state;
    assert_no_faults('6', count_drop_faults);
}

static int count_ink_faults(const struct shading *shading, ink lit)
{
    const struct face_inks *inks = &shading->walls;
    const struct rgb *shown = shading->shown;
    ink far = INK(ink_ramp(lit), ink_level(lit) / 2);
    struct sight sight = {ramp_names[ink_ramp(lit)], 100 * ink_level(lit) / INK_BRIGHTEST,
                          .look.colors = shading->colors};
    return count_alike(&sight, "faces", shown[inks->east_west[lit]],
                       shown[inks->north_south[lit]]) +
           count_alike(&sight, "near and far", shown[inks->east_west[lit]],
                       shown[inks->east_west[far]]) +
           count_alike(&sight, "near and far sides", shown[inks->north_south[lit]],
                       shown[inks->north_south[far]]);
}

/* Earth and soil are for floors, and have too few tones. */
static void so_do_walls_of_any_colour(void **state)
{
    (void)state;
    enum { DIM_LEVEL = 6 };
    static struct shading shading;
    int faults = 0;
    for (enum colors colors = COLORS_24BIT; colors <= COLORS_8; colors++) {
        shading_fill(&shading, art_palette(art), colors);
        for (int lit = 0; lit < INK_COUNT; lit++)
            if (ink_level((ink)lit) >= DIM_LEVEL && ink_ramp((ink)lit) != RAMP_EARTH &&
                ink_ramp((ink)lit) != RAMP_SOIL)
                faults += count_ink_faults(&shading, (ink)lit);
    }
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_that_meet_differ_and_so_do_near_and_far),
        cmocka_unit_test(so_do_the_faces_of_ledges),
        cmocka_unit_test(so_do_walls_of_any_colour),
        cmocka_unit_test(a_drop_shows_its_edge),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
