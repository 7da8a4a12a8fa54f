#include "session/launch.h"

#include <stdlib.h>
#include <time.h>

#include "base/clock.h"
#include "base/memory.h"
#include "content/level/reader.h"
#include "journal/ranking.h"

static struct run_plan with_seed(const struct launch_options *options, struct run_plan plan)
{
    if (plan.course.mode == COURSE_DAILY) {
        plan.course.seed = (uint64_t)ranking_day(time(NULL));
        plan.skill = SKILL_NORMAL;
    } else if (!options->seeded) {
        /* Short enough to pass on to a friend. */
        plan.course.seed = (uint64_t)(time(NULL) * 7919 + clock_now()) % 1000000;
    }
    return plan;
}

struct run_plan launch_first_plan(const struct launch_options *options)
{
    return with_seed(options, options->plan);
}

struct run_plan launch_new_plan(const struct launch_options *options, enum course_mode mode,
                                enum skill skill)
{
    struct course course = {.mode = mode, .seed = options->plan.course.seed, .first_level = 1};
    return with_seed(options, (struct run_plan){.course = course, .skill = skill});
}

/* The rules know nothing of art, so only here is a user's level found to lack a texture. */
static bool check_level(const struct game_data *data, const struct course *course, int number,
                        struct problem *problem)
{
    if (!data->editable && course->mode != COURSE_FILE)
        return true;
    struct text text;
    char *name;
    if (!course_level_text(course, data->assets, number, &text, &name, problem))
        return false;
    struct level *level = memory_new(1, sizeof *level);
    bool sound = level_read_with((struct level_demands){true, data->art},
                                 source_of_text(name, text), level, problem);
    free(level);
    free(text.bytes);
    free(name);
    return sound;
}

struct run *launch_run(const struct game_data *data, const struct run_plan *plan,
                       struct problem *problem)
{
    if (!check_level(data, &plan->course, plan->course.first_level, problem))
        return NULL;
    return run_start(plan, data->assets, problem);
}

bool launch_next_level(const struct game_data *data, struct run *run, struct problem *problem)
{
    struct run_summary summary = run_summary(run);
    return check_level(data, &summary.plan.course, summary.level + 1, problem) &&
           run_advance(run, problem);
}

bool launch_reload(const struct game_data *data, struct run *run, struct problem *problem)
{
    if (!data->editable || run_world(run)->outcome != OUTCOME_PLAYING)
        return true;
    struct run_summary summary = run_summary(run);
    return check_level(data, &summary.plan.course, summary.level, problem) &&
           run_reload(run, problem);
}
