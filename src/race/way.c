#include "race/way.h"

#include <assert.h>
#include <stdlib.h>

#include "base/util.h"

/*
 * A channel may be fired by a kill, which can be made from anywhere in a hall of this many steps.
 */
enum { CHANNEL_RANGE = 20 };

struct whereabouts whereabouts_of(const struct world *world)
{
    const struct player *player = &world->players[0];
    return (struct whereabouts){world_tile_at(world, player->position), player->keys,
                                world->channels};
}

static void add(struct way *way, struct whereabouts gain)
{
    assert(way->count < COUNT(way->milestones));
    way->milestones[way->count++] = (struct milestone){.gain = gain};
}

void way_learn(struct way *way, struct whereabouts before, struct whereabouts after)
{
    struct whereabouts gain = {after.tile, after.keys & ~before.keys,
                               after.channels & ~before.channels};
    if (gain.keys || gain.channels)
        add(way, gain);
}

void way_free(struct way *way)
{
    for (int i = 0; i < way->count; i++) {
        free(way->milestones[i].distances);
        way->milestones[i].distances = NULL;
    }
}

/* Measures each leg between the milestones of `wanted`. Returns those that cannot be walked to. */
static uint64_t measure(struct way *way, const struct world *end, uint64_t wanted)
{
    struct level_walk walk = {end->skill, {.secrets = end->tally.secrets > 0}, .to = way->start};
    uint64_t cut_off = 0;
    way_free(way);
    for (int i = 0; i < way->count; i++) {
        struct milestone *milestone = &way->milestones[i];
        if (!(wanted >> i & 1))
            continue;
        walk.from = walk.to;
        walk.to = milestone->gain.tile;
        milestone->distances = level_distances(end->level, walk);
        cut_off |= (uint64_t)(milestone->distances[walk.from] == DISTANCE_UNKNOWN) << i;
        walk.access.keys |= milestone->gain.keys;
        walk.access.channels |= milestone->gain.channels;
    }
    return cut_off;
}

void way_finish(struct way *way, const struct world *end)
{
    way->start = level_start_tile(end->level, 0);
    add(way, (struct whereabouts){.tile = whereabouts_of(end).tile});
    assert(way->count > 0 && way->count < 64);
    uint64_t needed = (UINT64_C(1) << way->count) - 1, cut_off = measure(way, end, needed);
    /* From the last back, so that a key goes if all that it led to has gone. */
    for (int i = way->count - 2; i >= 0; i--) {
        uint64_t fewer = needed & ~(UINT64_C(1) << i), then_cut_off = measure(way, end, fewer);
        if (then_cut_off & ~cut_off)
            continue;
        needed = fewer;
        cut_off = then_cut_off;
    }
    measure(way, end, needed);
}

static bool is_ahead(const struct milestone *milestone, struct whereabouts whereabouts)
{
    struct whereabouts gain = milestone->gain;
    bool is_end = !gain.keys && !gain.channels;
    return milestone->distances &&
           (is_end || gain.keys & ~whereabouts.keys || gain.channels & ~whereabouts.channels);
}

int way_left(const struct way *way, struct whereabouts whereabouts)
{
    int left = 0, tile = whereabouts.tile;
    for (const struct milestone *next = way->milestones; next < way->milestones + way->count;
         next++) {
        if (!is_ahead(next, whereabouts))
            continue;
        if (next->distances[tile] == DISTANCE_UNKNOWN)
            return DISTANCE_UNKNOWN;
        bool at_range = next->gain.channels && !next->gain.keys;
        /* One step is always left, so that getting there is progress. */
        left += 1 + int_max(next->distances[tile] - (at_range ? CHANNEL_RANGE : 0), 0);
        tile = next->gain.tile;
    }
    return left;
}
