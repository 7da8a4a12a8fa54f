#include "content/course.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "content/descent/floor.h"
#include "content/maze/maze.h"
#include "game/descent/state.h"
#include "game/rules.h"

/* Whatever cannot be read counts as one level, whose text then says why. */
static int count_files(const char *path)
{
    struct text pack;
    struct problem none;
    if (!pack_read(path, &pack, &none))
        return 1;
    int count = pack_count(source_of_text(path, pack));
    free(pack.bytes);
    return count;
}

int course_last_level(const struct course *course)
{
    switch (course->mode) {
    case COURSE_CAMPAIGN:
        return CAMPAIGN_LEVELS;
    case COURSE_ARENAS:
        return ARENA_LEVELS;
    case COURSE_DESCENT:
        return DESCENT_FLOORS;
    case COURSE_FILE:
        return count_files(course->path);
    default:
        return MAZE_LEVELS;
    }
}

int course_next_arena(const struct course *course, int number)
{
    return number % course_last_level(course) + 1;
}

char *course_campaign_asset(int number)
{
    return memory_format("levels/%02d.level", number);
}

struct text course_generate(const struct course *course, int rules, int number)
{
    return (course->mode == COURSE_DESCENT ? floor_text : maze_text)(rules, course->seed, number);
}

/* Frees `path`. */
static bool asset_text(struct assets *assets, char *path, struct text *text, char **name,
                       struct problem *problem)
{
    struct source source;
    bool found = assets_read(assets, path, &source, problem);
    if (found) {
        *text = source_copy(source);
        *name = memory_format("%s", source.name);
    }
    free(path);
    return found;
}

static bool is_pack(const struct course *course)
{
    return course->mode == COURSE_FILE && directory_exists(course->path);
}

static bool folder_text(const char *folder, int number, struct text *text, char **name,
                        struct problem *problem)
{
    struct text pack;
    bool found = pack_read(folder, &pack, problem) &&
                 pack_level_text(folder, source_of_text(folder, pack), number, text, name, problem);
    free(pack.bytes);
    return found;
}

bool course_level_text(const struct course *course, struct assets *assets, int number,
                       struct text *text, char **name, struct problem *problem)
{
    if (is_pack(course))
        return folder_text(course->path, number, text, name, problem);
    if (number < 1 || number > course_last_level(course))
        return problem_set(problem, "there is no level %d: the last is %d", number,
                           course_last_level(course));
    if (course->mode == COURSE_CAMPAIGN)
        return asset_text(assets, course_campaign_asset(number), text, name, problem);
    if (course->mode == COURSE_ARENAS)
        return asset_text(assets, memory_format("arenas/%02d.level", number), text, name, problem);
    if (course->mode != COURSE_FILE) {
        *text = course_generate(course, RULES_CURRENT, number);
        *name = memory_format("maze %d of seed %" PRIu64, number, course->seed);
        return true;
    }
    if (!file_read(course->path, ASSET_SIZE_LIMIT, text, problem))
        return false;
    *name = memory_format("%s", course->path);
    return true;
}

bool course_visit(const struct course *course, struct assets *assets, level_visitor *visitor,
                  void *context, struct problem *problem)
{
    if (is_pack(course))
        return pack_visit(course->path, visitor, context, problem);
    for (int number = 1, last = course_last_level(course); number <= last; number++) {
        struct text text = {0};
        char *name = NULL;
        if (!course_level_text(course, assets, number, &text, &name, problem))
            return false;
        visitor(source_of_text(name, text), NULL, context);
        free(text.bytes);
        free(name);
    }
    return true;
}
