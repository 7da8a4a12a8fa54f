/* Where heights fall on the view, and what they hide. The focal length is 69.28, the horizon 22. */
#include <math.h>
#include <string.h>

#include "game/random.h"
#include "support/stage.h"
#include "support/test.h"

enum { SIDE = 12, MIDDLE = STAGE_WIDTH / 2, LIP = RAMP_WHITE, BODY = RAMP_RED, BARS = RAMP_STEEL };

#define FOCAL 69.282

static const ink red = INK(BODY, 20);
static const struct picture body = PICTURE_OF_ONE(&red, 0.75f);

/* A floor and a ceiling for each column of tiles; the viewer is at x = 2, and looks east. */
static struct stage *stage_across(const char *floors, const char *ceilings)
{
    char map[SIDE * SIDE + 1] = {0};
    for (int i = 0; i < SIDE * SIDE; i++)
        map[i] = i % SIDE % (SIDE - 1) && i / SIDE % (SIDE - 1) ? '.' : '#';
    struct stage *stage = stage_build(SIDE, map);
    static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";
    for (int i = 0; i < SIDE * SIDE; i++) {
        stage->level.tiles[i].floor_height = (uint8_t)(strchr(digits, floors[i % SIDE]) - digits);
        stage->level.tiles[i].ceiling_height =
            (uint8_t)(strchr(digits, ceilings[i % SIDE]) - digits);
    }
    stage_stand(stage, 2, 6.1, 0);
    stage->world.players[0].height = stage->level.tiles[2].floor_height * EIGHTH;
    return stage;
}

/* A letter for each row of the middle column. */
static void assert_column(struct stage *stage, const char *expected)
{
    static const char letters[RAMP_COUNT] = {
        [STAGE_WALL] = 'W', [STAGE_FLOOR] = '.', [STAGE_CEILING] = '^', [LIP] = '-', [BODY] = 'B'};
    char column[STAGE_HEIGHT + 1] = {0};
    stage_draw(stage);
    for (int y = 0; y < STAGE_HEIGHT; y++)
        column[y] = letters[ink_ramp(stage->pixels[y][MIDDLE])];
    assert_string_equal(column, expected);
}

static void a_window_frames_what_is_beyond(void **state)
{
    (void)state;
    /*
     * At 3 the sill's foot is at row 33.5, its top at 24.9, the lintel at 13.3, the ceiling
     * at 10.5. At 4 the sill ends at 24.2 and the lintel at 15.5. The wall at 9 spans 18.2 to 25.8.
     */
    assert_column(stage_across("000003000000", "888887888888"),
                  "^^^^^^^^^^WWW^^^^^WWWWWW.-WWWWWWWW..........");
}

static void the_fallen_see_over_a_step_beside_them(void **state)
{
    (void)state;
    static const struct {
        const char *floors;
        float least, most;
    } cases[] = {
        {"000000000000", 0, 0.125f}, {"000222222222", 0.3f, 0.4f}, {"000444444444", 0, 0.125f}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct stage *stage = stage_across(cases[i].floors, "888888888888");
        struct view view = {
            {0, 0, 80, 22}, 60, .player = stage->world.players, .dead_ticks = TICKS_PER_SECOND};
        float eye = view_camera(&view, &stage->world).eye;
        assert_true(eye > cases[i].least && eye < cases[i].most);
    }
}

static void low_cover_hides_the_legs_behind_it(void **state)
{
    (void)state;
    /* At 5 the body spans 18.5 to 28.9, and the cover's far edge is at 24.2. */
    struct stage *stage = stage_across("000003000000", "888888888888");
    stage_add(stage, KIND_GUARD, &body, 7, 6.1);
    assert_column(stage, "^^^^^^^^^^^^^^^^^^WBBBBB.-WWWWWWWW..........");
}

static void an_enemy_on_a_ledge_is_in_view(void **state)
{
    (void)state;
    /* The ledge at 5 spans 15.1 to 28.9; at 5.5 the body spans 6.3 to 15.7. */
    struct stage *stage = stage_across("000000088888", "oooooooooooo");
    stage_add(stage, KIND_GUARD, &body, 7.5, 6.1)->height = FIXED_ONE;
    assert_column(stage, "^^^WWWBBBBBBBBB-WWWWWWWWWWWWW...............");
}

static void an_enemy_in_a_pit_is_in_view(void **state)
{
    (void)state;
    /*
     * The edge at 2 is at 39.3, the wall's foot at 9 is at 33.5; at 6 the body spans 30.7 to 39.3.
     */
    struct stage *stage = stage_across("888800000000", "gggggggggggg");
    stage_add(stage, KIND_GUARD, &body, 8, 6.1);
    assert_column(stage, "^^^^^^^^^^^^^^^^^^WWWWWWWWWWWWBBBBBBBBB-....");
}

static void the_sky_hides_nothing_taller_beyond_it(void **state)
{
    (void)state;
    struct stage *stage = stage_across("000000000000", "888888gggggg");
    stage_draw(stage);
    assert_int_equal(stage_find(stage, STAGE_WALL, MIDDLE, MIDDLE).top, 13); /* the roof at 4 */
    stage->scenery.is_sky[stage->level.tiles[0].ceiling] = stage->scenery.has_sky = true;
    stage_draw(stage);
    assert_int_equal(stage_find(stage, STAGE_WALL, MIDDLE, MIDDLE).top, 10); /* the wall at 9 */
}

static void a_moving_floor_is_drawn_where_it_is_now(void **state)
{
    (void)state;
    struct stage *stage = stage_across("000000000000", "oooooooooooo");
    stage->level.tiles[6 * SIDE + 6].mover = 1;
    for (int tenths = 3; tenths < 16; tenths++) {
        stage->world.movers[1].floor = tenths * FIXED_ONE / 10;
        stage_draw(stage);
        struct box lips = stage_find(stage, LIP, MIDDLE, MIDDLE);
        assert_int_equal(lips.top + lips.height - 1,
                         lround(22 + (0.5 - tenths / 10.0) * FOCAL / 4));
    }
}

static int count_of(const struct stage *stage, int ramp, int y, int left, int right)
{
    int count = 0;
    for (int x = left; x < right; x++)
        count += (int)ink_ramp(stage->pixels[y][x]) == ramp;
    return count;
}

static void bars_cross_what_is_behind_them_and_not_what_is_before(void **state)
{
    (void)state;
    struct stage *stage = stage_across("000000000000", "888888888888");
    for (int y = 1; y < SIDE - 1; y++) {
        stage->level.tiles[y * SIDE + 5].kind = TILE_BARS;
        stage->level.tiles[y * SIDE + 5].crossed_east_west = true;
    }
    struct actor *actor = stage_add(stage, KIND_GUARD, &body, 6.5, 6.1);
    stage_draw(stage);
    /* At 3.5, four bars to a tile are 4.9 pixels apart. */
    assert_int_equal(count_of(stage, BARS, 24, 35, 45), 2);
    assert_int_equal(count_of(stage, BODY, 24, 35, 45), 8);
    actor->position = point_at(4.5, 6.1);
    stage_draw(stage);
    assert_int_equal(count_of(stage, BODY, 24, 35, 45), 10);
}

/* What a pixel's own line of sight meets, by walking along it. */
static int ramp_by_walking(const struct stage *stage, double degrees, int x, double y,
                           double *depth)
{
    const struct player *player = &stage->world.players[0];
    double turn = degrees * M_PI / 180, side = (x + 0.5 - MIDDLE) / FOCAL;
    double east = cos(turn) - sin(turn) * side, south = sin(turn) + cos(turn) * side;
    double from_x = (double)player->position.x / FIXED_ONE,
           from_y = (double)player->position.y / FIXED_ONE;
    const struct tile *last = level_tile(&stage->level, (int)from_x, (int)from_y);
    for (int step = 0;; step++) {
        *depth = step / 500.0;
        const struct tile *tile = level_tile(&stage->level, (int)(from_x + east * *depth),
                                             (int)(from_y + south * *depth));
        double eighths = 8 * ((double)player->height / FIXED_ONE + 0.5 + (22 - y) / FOCAL * *depth);
        if (eighths < last->floor_height || eighths > last->ceiling_height)
            return eighths < last->floor_height ? STAGE_FLOOR : STAGE_CEILING;
        if (tile->kind == TILE_WALL || eighths < tile->floor_height ||
            eighths > tile->ceiling_height)
            return STAGE_WALL;
        last = tile;
    }
}

static void pixels_and_clipping_agree_with_walking_in_small_steps(void **state)
{
    (void)state;
    enum { STAGES = 40, SAMPLES = 250 };
    struct random random = random_start(13, 0);
    int wrong = 0;
    for (int i = 0; i < STAGES; i++) {
        struct stage *stage = stage_across("000000000000", "888888888888");
        for (struct tile *tile = stage->level.tiles; tile < stage->level.tiles + SIDE * SIDE;
             tile++) {
            tile->floor_height = (uint8_t)random_between(&random, 0, 6);
            tile->ceiling_height = (uint8_t)random_between(&random, 12, 19);
        }
        int degrees = random_between(&random, 0, 359);
        stage_stand(stage, 5.37, 6.21, degrees);
        stage->world.players[0].height = level_tile(&stage->level, 5, 6)->floor_height * EIGHTH;
        stage_draw(stage);
        for (int k = 0; k < SAMPLES; k++) {
            int x = random_between(&random, 0, STAGE_WIDTH - 1),
                y = random_between(&random, 0, STAGE_HEIGHT - 1);
            double depth;
            int ramp = ramp_by_walking(stage, degrees, x, y + 0.5, &depth),
                drawn = ink_ramp(stage->pixels[y][x]);
            struct rows row = {y, y + 1};
            wrong += drawn == LIP ? ramp == STAGE_CEILING : drawn != ramp;
            wrong += rows_count(column_clip(&stage->columns[x], (float)depth - 0.01f, row)) <= 0;
            wrong += ramp == STAGE_WALL &&
                     rows_count(column_clip(&stage->columns[x], (float)depth + 0.01f, row)) > 0;
        }
    }
    /* A step of the walk can pass over the very corner of a tile. */
    assert_in_range(wrong, 0, STAGES * SAMPLES / 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_window_frames_what_is_beyond),
        cmocka_unit_test(the_fallen_see_over_a_step_beside_them),
        cmocka_unit_test(low_cover_hides_the_legs_behind_it),
        cmocka_unit_test(an_enemy_on_a_ledge_is_in_view),
        cmocka_unit_test(an_enemy_in_a_pit_is_in_view),
        cmocka_unit_test(the_sky_hides_nothing_taller_beyond_it),
        cmocka_unit_test(a_moving_floor_is_drawn_where_it_is_now),
        cmocka_unit_test(bars_cross_what_is_behind_them_and_not_what_is_before),
        cmocka_unit_test(pixels_and_clipping_agree_with_walking_in_small_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
