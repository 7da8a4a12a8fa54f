/* Whether each medal is within a keyboard's reach: the times of `--bot hands`, from each kit. */
#include <stdio.h>
#include <stdlib.h>

#include "bot/bot.h"
#include "records/bests.h"
#include "records/medal.h"
#include "session/run.h"

enum { USUAL_TRIES = 20 };

struct attempts {
    int par_seconds, fastest, finished;
    int medals[MEDAL_COUNT]; /* that won each, or a better */
};

static void attempt(struct assets *assets, struct level_choice level, uint64_t seed,
                    struct attempts *attempts)
{
    struct problem problem;
    struct run_plan plan = {.course = {COURSE_CAMPAIGN, seed, level.number, NULL},
                            .skill = level.skill};
    struct run *run = run_start(&plan, assets, &problem);
    if (!run)
        abort();
    struct bot *bot = bot_create(BOT_HANDS, seed);
    const struct world *world = run_world(run);
    int par = attempts->par_seconds = world->level->par_seconds;
    while (world->outcome == OUTCOME_PLAYING &&
           world->ticks < medal_ticks(MEDAL_BRONZE, par, level.skill))
        run_tick(run, bot_command(bot, world, 0));
    if (world->outcome == OUTCOME_EXITED) {
        if (attempts->finished++ == 0 || world->ticks < attempts->fastest)
            attempts->fastest = world->ticks;
        for (enum medal medal = medal_for(world->ticks, par, level.skill); medal > MEDAL_NONE;
             medal--)
            attempts->medals[medal]++;
    }
    bot_free(bot);
    run_close(run);
}

/* False if no try won gold. */
static bool report(struct assets *assets, struct level_choice level, int tries)
{
    struct attempts attempts = {0};
    for (int seed = 1; seed <= tries; seed++)
        attempt(assets, level, (uint64_t)seed, &attempts);
    printf("%5d %-6s %4d %7d %6d %6d %4d\n", level.number, skill_names[level.skill],
           attempts.par_seconds, attempts.fastest / TICKS_PER_SECOND, attempts.medals[MEDAL_BRONZE],
           attempts.medals[MEDAL_SILVER], attempts.medals[MEDAL_GOLD]);
    return attempts.medals[MEDAL_GOLD] > 0;
}

int main(int argc, char **argv)
{
    int tries = argc > 1 ? (int)strtol(argv[1], NULL, 10) : USUAL_TRIES;
    struct problem problem;
    struct assets *assets = assets_open(NULL, &problem);
    bool within_reach = true;
    printf("Seconds, and medals in %d tries\nlevel skill   par fastest bronze silver gold\n",
           tries);
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++)
        for (enum skill skill = 0; skill < SKILL_COUNT; skill++)
            within_reach &= report(assets, (struct level_choice){number, skill}, tries);
    assets_close(assets);
    return within_reach ? EXIT_SUCCESS : EXIT_FAILURE;
}
