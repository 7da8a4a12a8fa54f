/* How often bots alone finish the co-op campaign. An argument gives the number of seeds. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "support/contest.h"

enum { SEEDS = 100, LEAST_PERCENT = 95 };

static void explain(const struct world *world, int seed)
{
    printf("  seed %d: %s in %s after %d s\n", seed,
           world->outcome == OUTCOME_DIED ? "dead" : "stuck", world->level->name,
           world->ticks / TICKS_PER_SECOND);
    for (int seat = 0; seat < world->player_count && world->outcome == OUTCOME_PLAYING; seat++) {
        const struct player *player = &world->players[seat];
        if (player_is_on_field(player))
            printf("    at %d,%d with %d health\n", fixed_floor(player->position.x),
                   fixed_floor(player->position.y), player->carry.health);
    }
}

int main(int argc, char **argv)
{
    int seeds = argc > 1 ? (int)strtol(argv[1], NULL, 10) : SEEDS;
    struct venue *venue = venue_create();
    bool short_of = false;
    for (int count = 2; count <= WORLD_PLAYER_LIMIT; count *= 2) {
        int wins = 0;
        clock_t began = clock();
        venue->ticks = 0;
        for (int seed = 1; seed <= seeds; seed++)
            if (contest_play_coop(venue, count, seed))
                wins++;
            else
                explain(&venue->world, seed);
        printf("%d bots on the co-op campaign, normal: won %d of %d; %.3f%% of a core\n", count, wins, seeds, 100.0 * (double)(clock() - began) / CLOCKS_PER_SEC * TICKS_PER_SECOND / (double)venue->ticks);
        fflush(stdout);
        short_of |= 100 * wins < LEAST_PERCENT * seeds;
    }
    free(venue);
    return short_of;
}
