/* Walking into props: along a wall, and off a ledge. */
#include <stdio.h>

#include "base/util.h"
#include "content/course.h"
#include "game/door.h"
#include "game/ground.h"
#include "game/movement.h"
#include "support/arena.h"

/* Whether a prop has a wall leading up to one side, and a free lane on the other. */
static bool is_wall_prop(const struct world *world, int tile, int ahead, int wall)
{
    if (actor_obstacle(world, tile) == NO_ACTOR ||
        world->level->tiles[tile + wall].kind != TILE_WALL ||
        world->level->tiles[tile + wall - ahead].kind != TILE_WALL)
        return false;
    const int lane[] = {-ahead, ahead, -ahead - wall, -wall, ahead - wall};
    for (int i = 0; i < COUNT(lane); i++)
        if (world->level->tiles[tile + lane[i]].kind != TILE_FLOOR ||
            !tile_is_walkable(world, tile + lane[i], 0) ||
            world->occupants[tile + lane[i]].walker != NO_ACTOR ||
            world->level->tiles[tile + lane[i]].effect ||
            ground_floor(world, tile + lane[i]) != ground_floor(world, tile))
            return false;
    return true;
}

static void walk_past(struct world *world, struct random *random, int tile, int quarter, int side)
{
    struct player *player = world->players;
    struct point prop = world_tile_middle(world, tile),
                 ahead = angle_heading((angle)(quarter * ANGLE_QUARTER));
    struct point across = point_scale((struct point){-ahead.y, ahead.x},
                                      side * random_between(random, 0, FIXED_ONE / 4));
    player->position = point_add(point_subtract(prop, ahead), across);
    player->facing =
        (angle)(quarter * ANGLE_QUARTER + side * random_between(random, 0, ANGLE_QUARTER * 4 / 9));
    for (int tick = 0; point_along(point_subtract(player->position, prop), ahead) < 0; tick++) {
        if (tick == TICKS_PER_SECOND)
            fail_msg("%s: snagged at %.2f, %.2f", world->level->name, tiles(player->position.x),
                     tiles(player->position.y));
        movement_tick(world, player, WALK);
    }
}

static void nobody_snags_between_a_wall_and_a_prop(void **state)
{
    (void)state;
    struct problem problem;
    struct assets *assets = assets_open(NULL, &problem);
    struct random random = random_start(1, 0);
    int walks = 0;
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        char name[32];
        struct source source;
        snprintf(name, sizeof name, "levels/%02d.level", number);
        assert_true(assets_read(assets, name, &source, &problem));
        struct world *world = arena_start(source.bytes);
        const int *offsets = world->search.offsets;
        for (int tile = 0; tile < world->search.tile_count; tile++)
            for (int way = 0; way < 8 * 5; way++) {
                int quarter = way % 4, side = way / 4 % 2 ? 1 : -1;
                if (!is_wall_prop(world, tile, offsets[2 * quarter],
                                  offsets[(2 * (quarter + side) + 8) % 8]))
                    continue;
                walk_past(world, &random, tile, quarter, side);
                walks++;
            }
    }
    assets_close(assets);
    assert_true(walks > 100);
}

static bool can_walk_away(struct world *world)
{
    struct player stood = world->players[0];
    for (int eighth = 0; eighth < 8; eighth++) {
        world->players[0] = stood;
        world->players[0].facing = (angle)(eighth * ANGLE_QUARTER / 2);
        arena_run(WALK, TICKS_PER_SECOND / 2);
        if (!point_within(stood.position, world->players[0].position, FIXED_ONE))
            return true;
    }
    return false;
}

/* One prop is in the ledge's inner corner, one under its side, and one off its outer corner. */
static const char ledge[] = "map:\n"
                            "#########\n"
                            "#>......#\n"
                            "#.......#\n"
                            "#...F...#\n"
                            "#.......#\n"
                            "#.F.o...#\n"
                            "#.......#\n"
                            "#.......X\n"
                            "#########\n"
                            "end\n"
                            "floors:\n"
                            "#########\n"
                            "#6666666#\n"
                            "#6666666#\n"
                            "#6660000#\n"
                            "#6660000#\n"
                            "#0000000#\n"
                            "#0000000#\n"
                            "#0000000#\n"
                            "#########\n"
                            "end\n"
                            "ceilings:\n"
                            "#########\n"
                            "#ggggggg#\n"
                            "#ggggggg#\n"
                            "#ggggggg#\n"
                            "#ggggggg#\n"
                            "#ggggggg#\n"
                            "#ggggggg#\n"
                            "#ggggggg#\n"
                            "#########\n"
                            "end\n";

static void nobody_is_wedged_between_a_ledge_and_a_prop(void **state)
{
    (void)state;
    struct world *world = arena_start(ledge);
    struct player start = world->players[0];
    struct random random = random_start(1, 0);
    int drops = 0;
    for (int walk = 0; walk < 2000; walk++) {
        struct player *player = world->players;
        *player = start;
        player->position =
            (struct point){random_between(&random, 2 * FIXED_ONE, 7 * FIXED_ONE / 2),
                           random_between(&random, 2 * FIXED_ONE, 9 * FIXED_ONE / 2)};
        player->facing = (angle)random_between(&random, 0, ANGLE_QUARTER);
        arena_run(WALK, random_between(&random, 1, TICKS_PER_SECOND));
        arena_run(STAND, TICKS_PER_SECOND / 2);
        drops += player->height == 0;
        struct point stood = player->position;
        if (!can_walk_away(world))
            fail_msg("wedged at %.2f, %.2f", tiles(stood.x), tiles(stood.y));
    }
    assert_true(drops > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_snags_between_a_wall_and_a_prop),
        cmocka_unit_test(nobody_is_wedged_between_a_ledge_and_a_prop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
