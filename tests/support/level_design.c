#include "support/level_design.h"

#include <stdlib.h>

#include "base/memory.h"
#include "content/level_reach.h"
#include "content/level_reader.h"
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
        bool *reached = level_reach(level, (enum skill)skill, false);
        bool won = false;
        for (int i = 0; i < level->width * level->height; i++)
            won |= reached[i] && level->tiles[i].kind == TILE_EXIT;
        free(reached);
        if (!won)
            fail_msg("%s needs a secret on %s", level->name, skill_names[skill]);
    }
    bool *reached = level_reach(level, SKILL_HARD, true);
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

void design_assert_safe_start(const struct level *level)
{
    bool *inside = memory_new((size_t)level->width * level->height, sizeof *inside);
    flood_room(level, level->start_x, level->start_y, inside);
    int props = 0;
    for (int i = 0; i < level->spawn_count; i++) {
        const struct spawn *spawn = &level->spawns[i];
        if (!inside[spawn->y * level->width + spawn->x])
            continue;
        if (!kind_is_prop(spawn->kind) && !kind_is_pickup(spawn->kind))
            fail_msg("%s starts beside a %s", level->name, kind_names[spawn->kind]);
        props += kind_is_prop(spawn->kind);
    }
    free(inside);
    assert_true(props >= 3);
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
