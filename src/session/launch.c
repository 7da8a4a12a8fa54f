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

bool launch_next_level(const struct game_data *data, struct run *run, struct problem *problem)
{
    run_show_with(run, data);
    return run_advance(run, problem);
}

/* A level that has not changed is not read again, but the art may have. */
static bool has_textures(const struct art *art, const struct level *level, struct problem *problem)
{
    for (int index = 0; index < level->surface_count; index++)
        if (!art_find(art, level->surfaces[index]))
            return problem_set(problem, "unknown texture '%s'", level->surfaces[index]);
    return true;
}

bool launch_reload(const struct game_data *data, struct run *run, struct problem *problem)
{
    if (!assets_directory(data->assets) || run_world(run)->outcome != OUTCOME_PLAYING)
        return true;
    run_show_with(run, data);
    return run_reload(run, problem) && has_textures(data->art, run_world(run)->level, problem);
}

struct texture_search {
    const struct art *art;
    bool lacking;
    struct problem fault;
};

/* A level with some other fault is left to be refused when it is reached. */
static void seek_lacking_texture(struct source source, const struct problem *unread, void *context)
{
    struct texture_search *search = context;
    if (unread || search->lacking)
        return;
    struct level *level = memory_new(1, sizeof *level);
    search->lacking = !level_read_with((struct level_demands){.art = search->art}, source, level,
                                       &search->fault) &&
                      level_load(source, level, &(struct problem){0});
    free(level);
}

bool launch_check_textures(const struct game_data *data, const struct course *course,
                           struct problem *problem)
{
    bool is_asset = course->mode == COURSE_CAMPAIGN || course->mode == COURSE_ARENAS;
    if (course->mode != COURSE_FILE && !(is_asset && assets_directory(data->assets)))
        return true;
    struct texture_search search = {.art = data->art};
    course_visit(course, data->assets, seek_lacking_texture, &search, &(struct problem){0});
    return !search.lacking || problem_set(problem, "%s", search.fault.text);
}
