#include "cli/levels.h"

#include <stdlib.h>

#include "content/level/check.h"
#include "content/strays.h"

/* The number of its faults; or -1 if it cannot be read. */
static int check_level(const struct game_data *data, const struct course *course, int number,
                       struct problem *problem)
{
    struct text text;
    char *name;
    if (!course_level_text(course, data->assets, number, &text, &name, problem))
        return -1;
    int faults = level_check(source_of_text(name, text), data->art, stdout);
    struct problem verdict; /* a pack's file may have any name */
    problem_set(&verdict, "%s: no faults", name);
    if (faults == 0)
        puts(verdict.text);
    free(text.bytes);
    free(name);
    return faults;
}

enum status levels_check(const struct options *options, struct problem *problem)
{
    struct game_data data;
    struct course course = {.mode = COURSE_FILE, .path = options->file};
    bool sound = game_data_open(&data, options->data, problem);
    int last = sound ? course_last_level(&course) : 0;
    for (int number = 1; number <= last; number++)
        sound &= check_level(&data, &course, number, problem) == 0;
    game_data_close(&data);
    return sound ? STATUS_DONE : STATUS_FAILED;
}

void levels_warn_of_strays(const char *directory)
{
    struct problem words;
    struct assets *assets = assets_open(directory, &words);
    if (assets && strays_find(assets, &words))
        fprintf(stderr, "glyphfire: %s\n", words.text);
    assets_close(assets);
}
