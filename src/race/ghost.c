#include "race/ghost.h"

#include <assert.h>
#include <stdlib.h>

#include "base/util.h"
#include "race/way.h"
#include "records/ghost_file.h"
#include "session/playback.h"

struct ghost {
    struct playback playback;
    bool finishes;
    int ticks;
    struct way way;
    int *arrivals; /* by steps left, the first tick with no more than that; at 0, the end */
    int least;     /* that the player has had left */
    int gap;
};

struct sighting {
    int tick;
    struct whereabouts whereabouts;
};

const struct world *ghost_world(const struct ghost *ghost)
{
    return &ghost->playback.simulation->world;
}

/* Lists each change of its whereabouts in `trail`. */
static bool trace_run(struct ghost *ghost, struct buffer *trail, struct problem *problem)
{
    const struct world *world = ghost_world(ghost);
    struct sighting last = {0, whereabouts_of(world)};
    buffer_add(trail, &last, sizeof last);
    for (int tick = 1; world->outcome == OUTCOME_PLAYING; tick++) {
        enum replay_step step = playback_step(&ghost->playback, problem);
        if (step != REPLAY_MOVED)
            return step == REPLAY_ENDED;
        if (world->ticks != tick)
            return problem_set(problem, "its level was changed during play");
        if (tick > GHOST_TICK_LIMIT)
            return problem_set(problem, "it spends over %d minutes on this level", GHOST_MINUTES);
        struct sighting now = {tick, whereabouts_of(world)};
        way_learn(&ghost->way, last.whereabouts, now.whereabouts);
        if (memcmp(&now.whereabouts, &last.whereabouts, sizeof now.whereabouts) != 0)
            buffer_add(trail, &now, sizeof now);
        last = now;
    }
    return true;
}

static void time_the_way(struct ghost *ghost, const struct sighting *trail, size_t count)
{
    int least = INT_MAX;
    for (size_t i = 0; i < count; i++) {
        int left = way_left(&ghost->way, trail[i].whereabouts);
        if (left == DISTANCE_UNKNOWN)
            continue;
        if (!ghost->arrivals) {
            ghost->least = left;
            ghost->arrivals = memory_new((size_t)left + 1, sizeof *ghost->arrivals);
            least = left + 1;
        }
        while (least > left)
            ghost->arrivals[--least] = trail[i].tick;
    }
    /* Its last tile is the way's end, which is one step. */
    assert(least == 1);
    ghost->arrivals[0] = ghost->ticks;
}

static bool learn_pace(struct ghost *ghost, struct problem *problem)
{
    const struct world *world = ghost_world(ghost);
    struct buffer trail = {0};
    bool sound = trace_run(ghost, &trail, problem);
    if (sound) {
        ghost->finishes = world->outcome == OUTCOME_EXITED;
        ghost->ticks = world->ticks;
        way_finish(&ghost->way, world);
        time_the_way(ghost, (const void *)trail.bytes, trail.size / sizeof(struct sighting));
    }
    free(trail.bytes);
    return sound;
}

struct ghost *ghost_create(const struct journal *journal, int segment, struct problem *problem)
{
    struct ghost *ghost = memory_new(1, sizeof *ghost);
    ghost->playback = (struct playback){.journal = journal,
                                        .simulation = memory_new(1, sizeof(struct simulation))};
    if (playback_start(&ghost->playback, segment, problem) && learn_pace(ghost, problem) &&
        playback_start(&ghost->playback, segment, problem))
        return ghost;
    ghost_free(ghost);
    return NULL;
}

void ghost_free(struct ghost *ghost)
{
    if (!ghost)
        return;
    way_free(&ghost->way);
    free(ghost->arrivals);
    free(ghost->playback.simulation);
    free(ghost);
}

static void take_gap(struct ghost *ghost, const struct world *player)
{
    int left =
        player->outcome == OUTCOME_EXITED ? 0 : way_left(&ghost->way, whereabouts_of(player));
    if (left != DISTANCE_UNKNOWN && left < ghost->least) {
        ghost->least = left;
        ghost->gap = player->ticks - ghost->arrivals[left];
    }
    if (ghost->least > 0)
        ghost->gap = int_max(ghost->gap, player->ticks - ghost->arrivals[ghost->least - 1]);
}

void ghost_follow(struct ghost *ghost, const struct world *player)
{
    struct problem ruled_out_by_the_trace;
    while (ghost_is_playing(ghost) && ghost_world(ghost)->ticks < player->ticks &&
           playback_step(&ghost->playback, &ruled_out_by_the_trace) == REPLAY_MOVED)
        continue;
    take_gap(ghost, player);
}

bool ghost_is_playing(const struct ghost *ghost)
{
    return ghost_world(ghost)->ticks < ghost->ticks;
}

bool ghost_finishes(const struct ghost *ghost)
{
    return ghost->finishes;
}

int ghost_ticks(const struct ghost *ghost)
{
    return ghost->ticks;
}

int ghost_gap(const struct ghost *ghost)
{
    return ghost->gap;
}
