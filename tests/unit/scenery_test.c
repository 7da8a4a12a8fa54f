/* Walls, doors and floors, against figures worked out by hand from the rules of the view. */
#include <math.h>
#include <stdlib.h>

#include "base/util.h"
#include "render/ray.h"
#include "support/stage.h"
#include "support/test.h"

static const char hall[] = "############"
                           "#..........#"
                           "#..........#"
                           "#..........#"
                           "#..........#"
                           "#..........#"
                           "#..........#"
                           "#..........#"
                           "############";

static const char doorways[] = "#########"
                               "#...#...#"
                               "#...|...#"
                               "#...#...#"
                               "#...?...#"
                               "#...#...#"
                               "##-######"
                               "#.......#"
                               "#########";

static void assert_wall_rows(const struct stage *stage, int column, int top, int height)
{
    struct box wall = stage_find(stage, STAGE_WALL, column, column);
    assert_int_equal(wall.top, top);
    assert_int_equal(wall.height, height);
}

static void a_wall_is_as_high_as_the_focal_length_over_its_depth(void **state)
{
    (void)state;
    /* 69.28 / depth, about row 22: 17.32 covers the centres of rows 13 to 30. */
    static const struct {
        double depth;
        int top, height;
    } cases[] = {{1, 0, 44}, {2, 5, 34}, {3, 10, 24}, {4, 13, 18}, {8, 18, 8}};
    struct stage *stage = stage_build(12, hall);
    for (int i = 0; i < COUNT(cases); i++) {
        stage_stand(stage, 11 - cases[i].depth, 4.5, 0);
        stage_draw(stage);
        assert_wall_rows(stage, 40, cases[i].top, cases[i].height);
    }
}

static void a_wall_seen_head_on_does_not_bulge(void **state)
{
    (void)state;
    static const double places[][3] = {{8, 4.5, 0}, {6, 5, 90}, {4, 4.5, 180}, {6, 4, 270}};
    struct stage *stage = stage_build(12, hall);
    for (int i = 0; i < COUNT(places); i++) {
        stage_stand(stage, places[i][0], places[i][1], places[i][2]);
        stage_draw(stage);
        for (int x = 0; x < STAGE_WIDTH; x++)
            assert_wall_rows(stage, x, 10, 24);
    }
}

static void a_side_wall_meets_the_far_one_where_sixty_degrees_put_it(void **state)
{
    (void)state;
    /* The corner is 6 ahead and 2 to the right: column 40 + 69.28 x 2 / 6 = 63.1. */
    struct stage *stage = stage_build(12, hall);
    stage_stand(stage, 5, 6, 0);
    stage_draw(stage);
    assert_int_equal(stage->pixels[22][62], INK(STAGE_WALL, 30));
    /* A north face has 0.7 of the light. The last ray meets it at 2 x 69.28 / 39.5 = 3.51. */
    assert_int_equal(stage->pixels[22][63], INK(STAGE_WALL, 21));
    assert_wall_rows(stage, 79, 12, 20);
}

static void light_fades_with_depth_to_a_floor(void **state)
{
    (void)state;
    /* 30 x max(0.15, 1 - depth / 8) */
    static const int levels[][2] = {{2, 23}, {4, 15}, {6, 8}, {9, 5}};
    struct stage *stage = stage_build(12, hall);
    stage->level.depth = 8;
    for (int i = 0; i < COUNT(levels); i++) {
        stage_stand(stage, 11 - levels[i][0], 4.5, 0);
        stage_draw(stage);
        assert_int_equal(stage->pixels[22][40], INK(STAGE_WALL, levels[i][1]));
    }
}

static void a_floor_tile_lies_where_its_depth_puts_it(void **state)
{
    (void)state;
    /* Depths 2 to 3 are rows 22 + 34.64 / depth: 33.5 to 39.3. */
    struct stage *stage = stage_build(12, hall);
    stage->level.tiles[4 * 12 + 5].floor = stage->level.tiles[0].ceiling;
    stage_stand(stage, 3, 4.5, 0);
    stage_draw(stage);
    for (int y = 27; y < STAGE_HEIGHT; y++)
        assert_int_equal(ink_ramp(stage->pixels[y][40]),
                         y >= 34 && y <= 38 ? STAGE_CEILING : STAGE_FLOOR);
}

static void assert_floor_is_lit_as_its_places(const struct stage *stage, struct camera camera)
{
    for (int x = 0; x < STAGE_WIDTH; x++) {
        struct vector ray = camera_ray(&camera, x);
        for (int y = stage_find(stage, STAGE_WALL, x, x).top +
                     stage_find(stage, STAGE_WALL, x, x).height;
             y < STAGE_HEIGHT; y++) {
            float depth = camera.eye * camera.focal.y / ((float)y + 0.5f - camera.horizon);
            struct vector at = {camera.position.x + ray.x * depth,
                                camera.position.y + ray.y * depth};
            float level = STAGE_LEVEL * light_at(&stage->light, at);
            assert_int_equal(ink_ramp(stage->pixels[y][x]), STAGE_FLOOR);
            /* Light and level are each rounded once. */
            assert_float_equal(ink_level(stage->pixels[y][x]), level, 0.98f);
        }
    }
}

static void every_pixel_of_floor_has_the_light_of_its_place(void **state)
{
    (void)state;
    struct stage *stage = stage_build(12, hall);
    for (int i = 0; hall[i]; i++)
        stage->level.tiles[i].light = (uint8_t)(64 + i * i * 37 % 192);
    for (int degrees = 0; degrees < 360; degrees += 5) {
        stage_stand(stage, 3.3, 4.6, degrees);
        stage_draw(stage);
        const struct player *player = &stage->world.players[0];
        assert_floor_is_lit_as_its_places(stage,
                                          camera_make(player->position, player->facing,
                                                      STAGE_DEGREES, STAGE_WIDTH, STAGE_HEIGHT));
    }
}

static struct ray_hit look(const struct stage *stage, float x, float y, float east, float south)
{
    struct ray ray = ray_start(&stage->world, (struct vector){x, y}, (struct vector){east, south});
    struct ray_hit hit = ray_next(&ray);
    while (hit.stop != RAY_WALL)
        hit = ray_next(&ray);
    return hit;
}

static void a_door_stands_in_the_middle_of_its_tile_and_slides(void **state)
{
    (void)state;
    struct stage *stage = stage_build(9, doorways);
    assert_float_equal(look(stage, 2, 2.25f, 1, 0).depth, 2.4375, 1e-4);
    assert_float_equal(look(stage, 7, 2.25f, -1, 0).depth, 2.4375, 1e-4);
    assert_float_equal(look(stage, 2.5f, 4, 0, 1).depth, 2.4375, 1e-4);

    stage->world.doors[0].opening = FIXED_HALF;
    assert_float_equal(look(stage, 2, 2.25f, 1, 0).depth, 6, 1e-4);
    struct ray_hit slid = look(stage, 2, 2.75f, 1, 0);
    assert_float_equal(slid.depth, 2.4375, 1e-4);
    assert_float_equal(slid.across, 0.25, 1e-4);

    stage->world.doors[0].opening = FIXED_ONE;
    assert_float_equal(look(stage, 2, 2.99f, 1, 0).depth, 6, 1e-4);
}

static void a_doorway_has_a_frame(void **state)
{
    (void)state;
    /* From 2 away, the opening spans 40 +- 17.3, and the door at 2.44 spans 40 +- 14.2. */
    struct stage *stage = stage_build(9, doorways);
    stage_stand(stage, 2, 2.5, 0);
    stage_draw(stage);
    struct box frame = stage_find(stage, STAGE_JAMB, 0, STAGE_WIDTH - 1);
    struct box door = stage_find(stage, STAGE_DOOR, 0, STAGE_WIDTH - 1);
    assert_int_equal(frame.left, 23);
    assert_int_equal(frame.width, 34);
    assert_int_equal(door.left, 26);
    assert_int_equal(door.width, 28);
}

static void a_shut_secret_is_flush_with_its_wall(void **state)
{
    (void)state;
    struct stage *stage = stage_build(9, doorways);
    for (int side = -1; side <= 1; side += 2) {
        struct ray_hit secret = look(stage, 4.5f - 2 * (float)side, 4.25f, (float)side, 0.1f);
        struct ray_hit wall = look(stage, 4.5f - 2 * (float)side, 3.25f, (float)side, 0.1f);
        assert_int_equal(secret.tile->kind, TILE_SECRET);
        assert_float_equal(secret.depth, 1.5, 1e-4);
        assert_float_equal(secret.across, wall.across, 1e-4);
        assert_false(secret.jamb || secret.north_south);
    }
}

static void lettering_reads_left_to_right_on_every_face(void **state)
{
    (void)state;
    static const float headings[][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    struct stage *stage = stage_build(12, hall);
    for (int i = 0; i < COUNT(headings); i++) {
        float east = headings[i][0], south = headings[i][1];
        /* A quarter of a tile to the viewer's right of a tile's centre. */
        struct ray_hit hit = look(stage, 5.5f - south / 4, 4.5f + east / 4, east, south);
        assert_float_equal(hit.across, 0.75, 1e-4);
    }
}

static void rays_agree_with_walking_in_small_steps(void **state)
{
    (void)state;
    static const char pillars[] = "#########"
                                  "#.......#"
                                  "#.#...#.#"
                                  "#.......#"
                                  "#..#..#.#"
                                  "#.......#"
                                  "#########";
    struct stage *stage = stage_build(9, pillars);
    for (int degrees = 0; degrees < 360; degrees++) {
        double east = cos(degrees * M_PI / 180), south = sin(degrees * M_PI / 180);
        int steps = 0;
        while (
            pillars[(int)(3.37 + south * steps / 2000) * 9 + (int)(4.21 + east * steps / 2000)] ==
            '.')
            steps++;
        assert_float_equal(look(stage, 4.21f, 3.37f, (float)east, (float)south).depth,
                           (float)steps / 2000, 1e-3);
    }
}

static void fine_stripes_fade_to_their_mean_rather_than_shimmer(void **state)
{
    (void)state;
    const ink inks[] = {INK(STAGE_WALL, 10), INK(STAGE_WALL, 30)};
    uint8_t texels[16 * 16];
    for (int i = 0; i < COUNT(texels); i++)
        texels[i] = (uint8_t)(i % 2);
    struct picture stripes = {.width = 16, .height = 16, .texels = texels, .inks = inks, .size = 1};
    struct stage *stage = stage_build(12, hall);
    texture_set(&stage->scenery.surfaces[0], &stripes);

    stage_stand(stage, 9, 4.5, 0);
    stage_draw(stage);
    assert_int_equal(abs(stage->pixels[22][39] - stage->pixels[22][40]), 20);
    stage_stand(stage, 5.3, 4.5, 0);
    stage_draw(stage);
    for (int x = 0; x < STAGE_WIDTH; x++)
        assert_int_equal(stage->pixels[22][x], INK(STAGE_WALL, 20));
}

static void a_flat_window_sees_wider_and_a_tall_one_higher(void **state)
{
    (void)state;
    struct point origin = {0};
    assert_float_equal(camera_make(origin, 0, 60, 80, 200).focal.x, 69.28, 0.01);
    /* As a window 2.5 times as wide as high: 50 / tan 30. */
    assert_float_equal(camera_make(origin, 0, 60, 200, 40).focal.x, 86.60, 0.01);
    /* But never past 120 degrees: 500 / tan 60. */
    assert_float_equal(camera_make(origin, 0, 60, 1000, 40).focal.x, 288.68, 0.05);
}

static void only_a_near_wall_is_flecked(void **state)
{
    (void)state;
    struct stage *stage = stage_build(6, "######"
                                         "#....#"
                                         "######");
    stage->quality.flourishes = true;
    for (int near = 0; near <= 1; near++) {
        stage_stand(stage, near ? 4.6 : 3.5, 1.5, 0);
        stage_draw(stage);
        int flecks = 0;
        for (int y = 0; y < STAGE_HEIGHT; y++)
            for (int x = 25; x < 55; x++)
                flecks += stage->pixels[y][x] != INK(STAGE_WALL, STAGE_LEVEL);
        assert_in_range(flecks, near ? 40 : 0, near ? 200 : 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_is_as_high_as_the_focal_length_over_its_depth),
        cmocka_unit_test(a_wall_seen_head_on_does_not_bulge),
        cmocka_unit_test(a_side_wall_meets_the_far_one_where_sixty_degrees_put_it),
        cmocka_unit_test(light_fades_with_depth_to_a_floor),
        cmocka_unit_test(a_floor_tile_lies_where_its_depth_puts_it),
        cmocka_unit_test(every_pixel_of_floor_has_the_light_of_its_place),
        cmocka_unit_test(a_door_stands_in_the_middle_of_its_tile_and_slides),
        cmocka_unit_test(a_doorway_has_a_frame),
        cmocka_unit_test(a_shut_secret_is_flush_with_its_wall),
        cmocka_unit_test(lettering_reads_left_to_right_on_every_face),
        cmocka_unit_test(rays_agree_with_walking_in_small_steps),
        cmocka_unit_test(fine_stripes_fade_to_their_mean_rather_than_shimmer),
        cmocka_unit_test(a_flat_window_sees_wider_and_a_tall_one_higher),
        cmocka_unit_test(only_a_near_wall_is_flecked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
