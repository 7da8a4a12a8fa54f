#include "cli/levels.h"

#include "content/level/check.h"
#include "content/strays.h"

struct checking {
    struct game_data data;
    int faults;
};

static void check_level(struct source level, const struct problem *unread, void *context)
{
    struct checking *checking = context;
    if (unread) {
        puts(unread->text);
        checking->faults++;
        return;
    }
    int faults = level_check(level, checking->data.art, stdout);
    struct problem verdict; /* a pack's file may have any name */
    problem_set(&verdict, "%s: no faults", level.name);
    if (faults == 0)
        puts(verdict.text);
    checking->faults += faults;
}

enum status levels_check(const struct options *options, struct problem *problem)
{
    struct checking checking = {0};
    struct course course = {.mode = COURSE_FILE, .path = options->file};
    bool read = game_data_open(&checking.data, options->data, problem) &&
                course_visit(&course, checking.data.assets, check_level, &checking, problem);
    game_data_close(&checking.data);
    return read && checking.faults == 0 ? STATUS_DONE : STATUS_FAILED;
}

void levels_warn_of_strays(const char *directory)
{
    struct problem words;
    struct assets *assets = assets_open(directory, &words);
    if (assets && strays_find(assets, &words))
        fprintf(stderr, "glyphfire: %s\n", words.text);
    assets_close(assets);
}
