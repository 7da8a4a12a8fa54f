/* Integer arithmetic, sight and paths, against libm and plain slow methods. */
#include <math.h>
#include <stdlib.h>

#include "game/door.h"
#include "support/arena.h"

enum { WIDTH = 14, HEIGHT = 9 };

static const char *const rooms = "map:\n"
                                 "##############\n"
                                 "#>...#.......#\n"
                                 "#.##.#.###.#.#\n"
                                 "#..#...#...#.#\n"
                                 "##.#####.#.#.#\n"
                                 "#......#.#...#\n"
                                 "#..#...#.###.#\n"
                                 "#......#.....X\n"
                                 "##############\n";

static void sines_are_right_to_the_last_bit(void **state)
{
    (void)state;
    for (int direction = 0; direction < 65536; direction++) {
        double radians = direction * M_PI / 32768;
        assert_true(fabs(angle_sine((angle)direction) - sin(radians) * FIXED_ONE) < 0.6);
        assert_true(fabs(angle_cosine((angle)direction) - cos(radians) * FIXED_ONE) < 0.6);
    }
}

static void bearings_and_distances_match_libm(void **state)
{
    (void)state;
    struct random random = random_start(1, 0);
    for (int i = 0; i < 50000; i++) {
        int span = 2 << i % 24;
        struct point to;
        to.x = random_between(&random, -span, span);
        to.y = random_between(&random, -span, span);
        angle expected = (angle)lround(atan2(to.y, to.x) * 32768 / M_PI);
        assert_true(abs(angle_difference(point_bearing((struct point){0, 0}, to), expected)) <= 1);
        assert_int_equal(point_distance((struct point){0, 0}, to), floor(hypot(to.x, to.y) + 1e-8));
    }
    assert_int_equal(angle_difference(65000, 100), 636);
    assert_int_equal(angle_difference(100, 65000), -636);
    assert_int_equal(angle_difference(0, 32768), -32768);
}

static struct point open_point(struct random *random)
{
    struct point point;
    do {
        point.x = random_between(random, 0, arena.level.width * FIXED_ONE - 1);
        point.y = random_between(random, 0, arena.level.height * FIXED_ONE - 1);
    } while (!tile_is_open(&arena.world, world_tile_at(&arena.world, point), DOOR_CLEAR));
    return point;
}

/* Clips the line against each wall's square in turn. */
static bool crosses_a_wall(struct point a, struct point b)
{
    for (int y = 0; y < arena.level.height; y++)
        for (int x = 0; x < arena.level.width; x++) {
            double left = (x - tiles(a.x)) / tiles(b.x - a.x), right = left + 1 / tiles(b.x - a.x);
            double top = (y - tiles(a.y)) / tiles(b.y - a.y), bottom = top + 1 / tiles(b.y - a.y);
            if (level_tile(&arena.level, x, y)->kind != TILE_FLOOR &&
                fmax(0, fmax(fmin(left, right), fmin(top, bottom))) <
                    fmin(1, fmin(fmax(left, right), fmax(top, bottom))))
                return true;
        }
    return false;
}

static void sight_is_stopped_by_just_the_walls_in_its_way(void **state)
{
    (void)state;
    const struct world *world = arena_start(rooms);
    struct random random = random_start(2, 0);
    for (int i = 0; i < 5000; i++) {
        struct point a = open_point(&random), b = open_point(&random);
        assert_int_equal(world_sight(world, a, b), !crosses_a_wall(a, b));
    }
}

static int wall_penalty(const void *context, int tile)
{
    return tile_is_open(context, tile, DOOR_CLEAR) ? 0 : PATH_BLOCKED;
}

/* Relaxes every step until nothing changes. */
static void slow_costs(int start, int *costs)
{
    const int width = WIDTH, count = WIDTH * HEIGHT;
    for (int tile = 0; tile < count; tile++)
        costs[tile] = tile == start ? 0 : 9999;
    for (int round = 0; round < count; round++)
        for (int tile = width + 1; tile < count - width - 1; tile++)
            for (int step = 0; step < 9 && costs[tile] < 9999; step++) {
                int x = step % 3 - 1, y = (step / 3 - 1) * width;
                int cost = costs[tile] + (x && y ? 14 : 10);
                if (!wall_penalty(&arena.world, tile + x) &&
                    !wall_penalty(&arena.world, tile + y) &&
                    !wall_penalty(&arena.world, tile + x + y) && cost < costs[tile + x + y])
                    costs[tile + x + y] = cost;
            }
}

static void a_star_finds_the_cheapest_way_even_as_its_stamp_wraps(void **state)
{
    (void)state;
    struct world *world = arena_start(rooms);
    struct random random = random_start(3, 0);
    world->search.stamp = UINT16_MAX - 50;
    for (int i = 0; i < 100; i++) {
        int costs[WIDTH * HEIGHT];
        int start = world_tile_at(world, open_point(&random));
        int goal = world_tile_at(world, open_point(&random));
        slow_costs(start, costs);
        path_begin(&world->search, start, goal, wall_penalty, world);
        for (int tile = NO_TILE; tile != goal;)
            assert_int_not_equal(tile = path_next(&world->search), NO_TILE);
        for (int tile = goal; tile != start; tile = path_previous(&world->search, tile))
            assert_int_equal(path_cost(&world->search, tile), costs[tile]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sines_are_right_to_the_last_bit),
        cmocka_unit_test(bearings_and_distances_match_libm),
        cmocka_unit_test(sight_is_stopped_by_just_the_walls_in_its_way),
        cmocka_unit_test(a_star_finds_the_cheapest_way_even_as_its_stamp_wraps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
