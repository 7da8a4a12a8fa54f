#include "support/playthrough.h"

#include <stdio.h>
#include <stdlib.h>

struct run *playthrough_start(struct assets *assets, enum course_mode mode, int number,
                              enum skill skill, uint64_t seed)
{
    struct problem problem;
    struct run_plan plan = {
        .course = {.mode = mode, .seed = seed, .first_level = number}, .skill = skill, .bot = true};
    struct run *run = run_start(&plan, assets, &problem);
    if (!run) {
        fprintf(stderr, "%s\n", problem.text);
        abort();
    }
    return run;
}

struct run_summary playthrough_finish(struct run *run, enum bot_style style,
                                      playthrough_watcher *watch)
{
    struct problem problem;
    struct bot *bot = bot_create(style, run_summary(run).plan.course.seed);
    const struct world *world = run_world(run);
    do {
        while (world->outcome == OUTCOME_PLAYING && world->ticks < PLAYTHROUGH_LEVEL_TICKS) {
            struct command command = bot_command(bot, world, 0);
            run_tick(run, command);
            if (watch)
                watch(world, command);
        }
    } while (world->outcome == OUTCOME_EXITED && run_summary(run).result != RUN_WON &&
             run_advance(run, &problem));
    struct run_summary summary = run_summary(run);
    bot_free(bot);
    run_close(run);
    return summary;
}
