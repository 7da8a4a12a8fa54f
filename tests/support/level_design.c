#include "support/level_design.h"

#include <stdlib.h>

#include "base/memory.h"
#include "content/level/reach.h"
#include "content/level/reader.h"
#include "content/tuning_reader.h"
#include "game/world.h"
#include "support/test.h"

void design_read(struct source source, struct level *out)
{
    struct problem problem;
    if (!level_read(source, out, &problem))
        fail_msg("%s", problem.text);
}

void design_assert_fair(const struct level *level)
{
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        bool *reached = level_explore(level, (enum skill)skill, false).tiles;
        bool won = false;
        for (int i = 0; i < level->width * level->height; i++)
            won |= reached[i] && level->tiles[i].kind == TILE_EXIT;
        free(reached);
        if (!won)
            fail_msg("%s needs a secret on %s", level->name, skill_names[skill]);
    }
    bool *reached = level_explore(level, SKILL_HARD, true).tiles;
    for (int i = 0; i < level->spawn_count; i++) {
        const struct spawn *spawn = &level->spawns[i];
        if (!kind_is_prop(spawn->kind) && !reached[spawn->y * level->width + spawn->x])
            fail_msg("%s: the %s at %d,%d is out of reach", level->name, kind_names[spawn->kind],
                     spawn->x, spawn->y);
    }
    free(reached);
}

static void flood_room(const struct level *level, int x, int y, bool *inside)
{
    const struct tile *tile = level_tile(level, x, y);
    if (tile->kind == TILE_DOOR)
        assert_int_equal(level->doors[tile->door].channel, 0);
    if (tile->kind != TILE_FLOOR || inside[y * level->width + x])
        return;
    inside[y * level->width + x] = true;
    /* Corners count too: a line of sight can slip between two walls that touch there. */
    for (int i = 0; i < 9; i++)
        flood_room(level, x + i % 3 - 1, y + i / 3 - 1, inside);
}

/* Within about 27 degrees of straight ahead, which the default field of view shows. */
static bool is_in_first_view(const struct level *level, const struct spawn *spawn)
{
    struct point start = {level->starts[0].x * FIXED_ONE, level->starts[0].y * FIXED_ONE};
    angle bearing =
        point_bearing(start, (struct point){spawn->x * FIXED_ONE, spawn->y * FIXED_ONE});
    return abs(angle_difference(level->starts[0].facing, bearing)) <= ANGLE_QUARTER * 3 / 10;
}

void design_assert_safe_start(const struct level *level)
{
    bool *inside = memory_new((size_t)level->width * level->height, sizeof *inside);
    flood_room(level, level->starts[0].x, level->starts[0].y, inside);
    int props = 0;
    for (int i = 0; i < level->spawn_count; i++) {
        const struct spawn *spawn = &level->spawns[i];
        if (!inside[spawn->y * level->width + spawn->x])
            continue;
        if (!kind_is_prop(spawn->kind) && !kind_is_pickup(spawn->kind))
            fail_msg("%s starts beside a %s", level->name, kind_names[spawn->kind]);
        props += kind_is_prop(spawn->kind) && is_in_first_view(level, spawn);
    }
    free(inside);
    if (props < 2)
        fail_msg("%s starts with a bare view", level->name);
}

const struct tuning *design_tuning(void)
{
    static struct tuning tuning;
    struct problem problem;
    struct source source;
    struct assets *assets = assets_open(NULL, &problem);
    assert_true(assets_read(assets, "tuning.ini", &source, &problem) &&
                tuning_read(source, &tuning, &problem));
    assets_close(assets);
    return &tuning;
}

static bool is_seen(const struct world *world)
{
    for (int i = 0; i < world->actor_count; i++)
        if (kind_is_enemy(world->actors[i].kind) &&
            world_sight(world, world->actors[i].position, world->players[0].position))
            return true;
    return false;
}

void design_assert_left_alone(const struct level *level, bool unseen)
{
    static struct world world;
    world_start(&world, world_setup_solo(level, design_tuning(), SKILL_HARD, 1));
    int health = world.players[0].carry.health;
    for (int tick = 0; tick < 120 * TICKS_PER_SECOND; tick++) {
        world_tick(&world, &(struct command){0});
        if (unseen && tick % 10 == 0 && is_seen(&world))
            fail_msg("%s: an enemy sees the start", level->name);
        if (world.players[0].carry.health < health)
            fail_msg("%s: a player who waits at the start is hurt", level->name);
    }
}

int design_count(const struct level *level, enum skill skill, enum kind first, enum kind last)
{
    int count = 0;
    for (int i = 0; i < level->spawn_count; i++) {
        const struct spawn *spawn = &level->spawns[i];
        count += spawn->kind >= first && spawn->kind <= last && spawn->least_skill <= skill;
    }
    return count;
}

int design_secrets(const struct level *level)
{
    int count = 0;
    for (int i = 0; i < level->door_count; i++)
        count += level_tile(level, level->doors[i].x, level->doors[i].y)->kind == TILE_SECRET;
    return count;
}
