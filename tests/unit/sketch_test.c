/* What a player can read in plain ASCII with no colour, with the built-in art. */
#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "content/level/reader.h"
#include "render/render.h"
#include "support/test.h"
#include "tty/cells.h"

enum { COLUMNS = 80, ROWS = 22, MIDDLE = COLUMNS / 2, HORIZON = ROWS / 2, ANY_STYLE = -1 };

static const struct look look = {COLORS_MONO, GLYPHS_ASCII};
static const char hall[] = "name: Hall\nmap:\n"
                           "###################\n"
                           "#rb.............R.#\n"
                           "#...............#.#\n"
                           "#>..............X.#\n"
                           "#...............#.#\n"
                           "#...............B.#\n"
                           "###################\n";

static struct assets *assets;
static struct art *art;
static struct renderer *renderer;
static struct level level;
static struct tuning tuning;
static struct world world;
static struct cell cells[ROWS][COLUMNS];
static int detail;

static int set_up(void **state)
{
    (void)state;
    struct problem problem;
    assets = assets_open(NULL, &problem);
    art = art_load(assets, &problem);
    if (!art || !level_read((struct source){"hall", hall, sizeof(hall) - 1}, &level, &problem))
        return 1;
    renderer = renderer_create();
    renderer_prepare(renderer, art, &level);
    world = (struct world){.level = &level, .tuning = &tuning};
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    renderer_free(renderer);
    art_free(art);
    assets_close(assets);
    return 0;
}

static struct point in_hall(int x)
{
    return (struct point){x * FIXED_ONE + FIXED_HALF, 3 * FIXED_ONE + FIXED_HALF};
}

static void look_from(int x, int degrees)
{
    world.players[0] =
        (struct player){.position = in_hall(x), .facing = (angle)(degrees * ANGLE_QUARTER / 90)};
    struct view view = {{0, 0, COLUMNS, ROWS}, .field_of_view_degrees = 60, .detail = detail,
                        .colors = look.colors, .player = &world.players[0], .hide_weapon = true};
    struct canvas canvas = {0};
    canvas_resize(&canvas, COLUMNS, ROWS);
    canvas_divide(&canvas, look_division(look));
    renderer_draw(renderer, &world, &view, &canvas);
    struct cell_converter *converter = cell_converter_create(art_palette(art), look);
    for (int row = 0; row < ROWS; row++)
        cells_convert_row(converter, &canvas, row, cells[row]);
    free(converter);
    canvas_free(&canvas);
}

static void look_at_actor(enum kind kind, enum pose pose, int tiles)
{
    world.actors[0] = (struct actor){.kind = (uint8_t)kind,
                                     .pose = (uint8_t)pose,
                                     .position = in_hall(1 + tiles),
                                     .facing = 2 * ANGLE_QUARTER};
    world.actor_count = 1;
    look_from(1, 0);
    world.actor_count = 0;
}

static int count_of(char letter, int style)
{
    int count = 0;
    for (int row = 0; row < ROWS; row++)
        for (int x = 0; x < COLUMNS; x++)
            count += cells[row][x].glyph == (uint32_t)letter &&
                     (style == ANY_STYLE || cells[row][x].style == style);
    return count;
}

static bool shows(const char *word)
{
    char text[ROWS * COLUMNS + 1] = "";
    for (int i = 0; i < ROWS * COLUMNS; i++)
        text[i] = (char)cells[i / COLUMNS][i % COLUMNS].glyph;
    return strstr(text, word);
}

static void a_corner_is_an_upright_line_between_two_fills_at_every_detail(void **state)
{
    (void)state;
    for (detail = DETAIL_HIGH; detail >= DETAIL_LOWEST; detail--) {
        look_from(3, 225);
        int x = cells[HORIZON][MIDDLE].glyph == '|' ? MIDDLE : MIDDLE - 1;
        for (int row = HORIZON - 3; row < HORIZON + 3; row++) {
            assert_int_equal(cells[row][x].glyph, '|');
            assert_int_not_equal(cells[row][x - 2].glyph, cells[row][x + 2].glyph);
        }
    }
    detail = DETAIL_HIGH;
}

static void a_line_runs_along_the_top_of_every_wall(void **state)
{
    (void)state;
    for (int degrees = 120; degrees <= 240; degrees += 7) {
        look_from(6, degrees);
        for (int x = 0; x < COLUMNS; x++) {
            int row = 0;
            while (row < HORIZON && cells[row][x].glyph == ' ')
                row++;
            assert_true(row == 0 || strchr("_-.'`\"/\\|+", (int)cells[row][x].glyph));
        }
    }
}

static void a_wall_is_denser_when_near(void **state)
{
    (void)state;
    static const struct {
        int x;
        const char *fill;
    } steps[] = {{2, ";;;;;;;;"}, {5, "::::::::"}, {12, "........"}};
    for (int i = 0; i < COUNT(steps); i++) {
        look_from(steps[i].x, 180);
        assert_int_equal(cells[HORIZON][MIDDLE].glyph, *steps[i].fill);
        assert_true(shows(steps[i].fill));
    }
}

static void doors_and_the_exit_say_what_they_are(void **state)
{
    (void)state;
    look_from(11, 0);
    assert_true(shows("EXIT") && shows("RED") && shows("BLUE"));
}

static void each_fighter_has_its_letter_and_winds_up_in_reverse(void **state)
{
    (void)state;
    static const char letters[KIND_COUNT] = {
        [KIND_GUARD] = 'G',    [KIND_SOLDIER] = 'S', [KIND_HOUND] = 'd',   [KIND_HEAVY] = 'H',
        [KIND_MARKSMAN] = 'M', [KIND_WARDEN] = 'W',  [KIND_BEHEMOTH] = 'Q'};
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        for (int tiles = 3; kind_is_fighter(kind) && tiles <= 12; tiles *= 2) {
            look_at_actor(kind, POSE_STAND, tiles);
            assert_in_range(count_of(letters[kind], CELL_BOLD), 1, ROWS * COLUMNS);
            assert_int_equal(count_of(letters[kind], CELL_REVERSE), 0);
            look_at_actor(kind, POSE_WIND_UP, tiles);
            assert_in_range(count_of(letters[kind], CELL_REVERSE), 1, ROWS * COLUMNS);
            look_at_actor(kind, POSE_DEAD, tiles);
            assert_int_equal(count_of(letters[kind], ANY_STYLE), 0);
        }
    }
}

static void each_key_has_its_letter(void **state)
{
    (void)state;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        for (int tiles = 3; kind_is_key(kind) && tiles <= 12; tiles *= 2) {
            look_at_actor(kind, POSE_STAND, tiles);
            assert_in_range(count_of(" RBY"[kind_traits[kind].lock], CELL_BOLD), 1, ROWS * COLUMNS);
        }
    }
}

/* In how many texels two drawings differ, if all that counts is what is white or what is clear. */
static int shape_difference(const struct picture *a, const struct picture *b)
{
    int count = 0;
    for (int i = 0; i < a->width * a->height; i++) {
        ink first = a->inks[picture_index(a, i)], second = b->inks[picture_index(b, i)];
        count += (first == INK_CLEAR) != (second == INK_CLEAR) ||
                 (ink_ramp(first & ~TEXEL_GLOWS) == RAMP_WHITE) !=
                     (ink_ramp(second & ~TEXEL_GLOWS) == RAMP_WHITE);
    }
    return count;
}

static void keys_and_locked_doors_differ_in_shape_at_every_size(void **state)
{
    (void)state;
    static const char *const names[][3] = {{"red-key", "blue-key", "yellow-key"},
                                           {"door-red", "door-blue", "door-yellow"}};
    for (int i = 0; i < 3 * COUNT(names); i++) {
        const struct picture *a = art_find(art, names[i / 3][i % 3]);
        const struct picture *b = art_find(art, names[i / 3][(i + 1) % 3]);
        for (; a; a = a->smaller, b = b->smaller) {
            assert_true(b && a->width == b->width && a->height == b->height);
            assert_int_not_equal(shape_difference(a, b), 0);
        }
    }
}

static void a_slight_turn_changes_few_cells(void **state)
{
    (void)state;
    static struct cell before[ROWS][COLUMNS];
    look_from(6, 0);
    for (int degrees = 1; degrees < 360; degrees++) {
        memcpy(before, cells, sizeof cells);
        look_from(6, degrees);
        int changes = 0;
        for (int i = 0; i < ROWS * COLUMNS; i++)
            changes +=
                before[i / COLUMNS][i % COLUMNS].glyph != cells[i / COLUMNS][i % COLUMNS].glyph;
        assert_in_range(changes, 1, ROWS * COLUMNS / 5);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_corner_is_an_upright_line_between_two_fills_at_every_detail),
        cmocka_unit_test(a_line_runs_along_the_top_of_every_wall),
        cmocka_unit_test(a_wall_is_denser_when_near),
        cmocka_unit_test(doors_and_the_exit_say_what_they_are),
        cmocka_unit_test(each_fighter_has_its_letter_and_winds_up_in_reverse),
        cmocka_unit_test(each_key_has_its_letter),
        cmocka_unit_test(keys_and_locked_doors_differ_in_shape_at_every_size),
        cmocka_unit_test(a_slight_turn_changes_few_cells),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
