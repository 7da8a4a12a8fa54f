#include "support/test.h"

#include <string.h>

#include "base/util.h"
#include "content/level/reader.h"
#include "content/tuning_reader.h"
#include "game/ground.h"
#include "workshop/tour.h"

static struct tour tour;
static struct level level;

static void look_at(const char *text)
{
    struct problem problem;
    assert_true(level_load((struct source){"t", text, strlen(text)}, &level, &problem));
    tour_look(&tour, &level);
}

static int start(void **state)
{
    (void)state;
    struct problem problem;
    struct source text;
    struct assets *assets = assets_open(NULL, &problem);
    tour.design = NULL;
    bool tuned = assets_read(assets, "tuning.ini", &text, &problem) &&
                 tuning_read(text, &tour.tuning, &problem);
    assets_close(assets);
    return !tuned;
}

static void assert_at(int x, int y)
{
    assert_int_equal(fixed_floor(tour_player(&tour)->position.x), x);
    assert_int_equal(fixed_floor(tour_player(&tour)->position.y), y);
}

static void the_place_outlasts_a_wall_and_a_smaller_map(void **state)
{
    (void)state;
    look_at("map:\n#######\n#>....X\n#######\nend\nfloors:\n#######\n#ccccc#\n#######\n");
    tour_go_to(&tour, point_of_tile(4, 1));
    look_at("map:\n#######\n#v.T#.X\n#######\nend\nfloors:\n#######\n#ccc#c#\n#######\n");
    assert_at(4, 1);
    assert_int_equal(tour_player(&tour)->facing, 0);
    assert_int_equal(tour_player(&tour)->height, 12 * EIGHTH);
    tour_play(&tour, SKILL_NORMAL, 1);
    assert_at(5, 1);
    look_at("map:\n###\n#>X\n###\n");
    assert_at(1, 1);
}

static void any_walk_stays_inside_with_room_for_the_eye_and_leaves_no_trace(void **state)
{
    (void)state;
    look_at("map:\n######\n#>#.g#\n#.#..X\n######\nend\n"
            "floors:\n######\n#0#z8#\n#9#08#\n######\nend\n"
            "ceilings:\n######\n#.#z.#\n#.#..#\n######\nend\n");
    struct random random = random_start(1, 0);
    bool visited[6 * 4] = {0};
    for (int tick = 0; tick < 20000; tick++) {
        int turn = tick % 40 ? 0 : random_between(&random, -30000, 30000);
        tour_move(&tour, (struct command){.forward = COMMAND_FULL, .turn = (int16_t)turn});
        int tile = world_tile_at(&tour.world, tour_player(&tour)->position);
        fixed eye = player_eye_height(tour_player(&tour));
        visited[tile] = true;
        assert_in_range(eye, ground_floor(&tour.world, tile) + 1,
                        ground_ceiling(&tour.world, tile) - 1);
    }
    for (int tile = 0; tile < 6 * 4; tile++)
        assert_int_equal(visited[tile], tile / 6 % 3 != 0 && tile % 6 % 5 != 0);
    tour_go_to_start(&tour);
    assert_memory_equal(tour.level.tiles, level.tiles, sizeof *level.tiles * 6 * 4);
}

static void a_tile_is_faced_from_where_there_is_room(void **state)
{
    (void)state;
    look_at("map:\n#######\n#>..#c#\n#.#.###\n#.|g..X\n#######\n");
    const struct {
        int x, y, from_x, from_y, quarters;
    } cases[] = {{3, 1, 1, 1, 0}, {3, 3, 3, 1, 1}, {2, 3, 1, 3, 0}, {6, 3, 4, 3, 0},
                 {1, 0, 1, 2, 3}, {0, 1, 2, 1, 2}, {5, 1, 5, 1, 2}, {0, 0, 1, 1, 2}};
    for (int index = 0; index < COUNT(cases); index++) {
        tour_face(&tour, point_of_tile(cases[index].x, cases[index].y));
        assert_at(cases[index].from_x, cases[index].from_y);
        assert_int_equal(tour_player(&tour)->facing, cases[index].quarters * ANGLE_QUARTER);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_place_outlasts_a_wall_and_a_smaller_map, start),
        cmocka_unit_test_setup(any_walk_stays_inside_with_room_for_the_eye_and_leaves_no_trace,
                               start),
        cmocka_unit_test_setup(a_tile_is_faced_from_where_there_is_room, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
