/* For cmocka tests that each simulate a match in a new home. */
#pragma once

#include <stdlib.h>

#include "support/fresh_home.h"
#include "support/match_sim.h"
#include "support/test.h"

#define MATCH_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

enum { SECONDS = TICKS_PER_SECOND };

static struct match_sim *sim;

static inline int set_up(void **state)
{
    home_set_up(state);
    return setenv("XDG_DATA_HOME", home_path(home, "data"), 1);
}

static inline int tear_down(void **state)
{
    if (sim)
        sim_free(sim);
    sim = NULL;
    return home_tear_down(state);
}

static inline void begin(struct match_terms terms, int games)
{
    if (sim)
        sim_free(sim);
    sim = sim_new(terms);
    sim->hub.referee.archives = true;
    for (int number = 0; number < games; number++)
        sim_join(sim, number);
}

static inline int count(enum occupant_kind kind)
{
    return roster_count(&sim_truth(sim)->roster, kind);
}

static inline const struct player *player_of(int number)
{
    return &sim_truth(sim)->world.players[sim->games[number].client.welcome.seat];
}

static inline const struct simulation *view_of(int number)
{
    return follower_simulation(&sim->games[number].client.follower);
}

static inline void assert_in_step(int number)
{
    assert_int_equal(view_of(number)->ticks, sim_truth(sim)->ticks);
    assert_int_equal(world_hash(&view_of(number)->world), world_hash(&sim_truth(sim)->world));
    assert_true(roster_equals(&view_of(number)->roster, &sim_truth(sim)->roster));
}
