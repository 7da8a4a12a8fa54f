/* How often bots alone finish the co-op campaign. An argument chooses one party's size. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "support/contest.h"

enum { SEEDS = 100, LEAST_WINS = 95 };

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

static bool measure(struct venue *venue, int count)
{
    int wins = 0;
    clock_t began = clock();
    venue->ticks = 0;
    for (int seed = 1; seed <= SEEDS; seed++)
        if (contest_play_coop(venue, count, seed))
            wins++;
        else
            explain(&venue->world, seed);
    double share =
        (double)(clock() - began) / CLOCKS_PER_SEC * TICKS_PER_SECOND / (double)venue->ticks;
    printf("%d bots on the co-op campaign, normal: won %d of %d; %.3f%% of a core\n", count, wins,
           SEEDS, 100 * share);
    fflush(stdout);
    return wins >= LEAST_WINS;
}

int main(int argc, char **argv)
{
    struct venue *venue = venue_create();
    bool failed = false;
    for (int count = 2; count <= WORLD_PLAYER_LIMIT; count *= 2)
        if (argc < 2 || strtol(argv[1], NULL, 10) == count)
            failed |= !measure(venue, count);
    free(venue);
    return failed;
}
