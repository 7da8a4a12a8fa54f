#include "app/goodbye.h"

#include <stdio.h>
#include <sys/stat.h>

#include "host/departure.h"
#include "journal/saves.h"

static bool is_next_to_resume(const char *directory, const char *path)
{
    struct saves saves = saves_list_to_interrupted(directory);
    const struct save *next = saves_interrupted(&saves);
    struct stat listed, own;
    bool same = next && stat(next->path, &listed) == 0 && stat(path, &own) == 0 &&
                listed.st_ino == own.st_ino && listed.st_dev == own.st_dev;
    saves_free(&saves);
    return same;
}

static void tell_of_run(const struct profile *profile, const struct run *run)
{
    if (run_taken_over(run))
        puts("Your run has been resumed in another game.");
    else if (!run_path(run))
        printf("Your run could not be saved: %s.\n", run_unsaved_reason(run));
    else if (run_summary(run).result != RUN_UNFINISHED)
        return;
    else if (profile->guest)
        puts("Your run is saved.");
    else if (is_next_to_resume(profile->saves_path, run_path(run)))
        puts("Your run is saved. Continue it with: glyphfire --resume");
    else if (!run_is_empty(run))
        printf("Your run is saved in %s\n", run_path(run));
}

static bool is_in_party(const struct screen_stack *stack)
{
    for (int index = 0; index < stack->depth; index++) {
        const struct match *match = stack->screens[index].match;
        if (match && match_world(match))
            return match_world(match)->mode == MODE_COOP && match_seat(match) != NO_SEAT;
    }
    return false;
}

void goodbye_say(const struct profile *profile, const struct screen_stack *stack)
{
    const struct run *run = stack_run(stack);
    if (profile->guest)
        departure_say_why(profile->guest);
    if (profile_has_unsent_score(profile, run))
        puts("Your score is not on the leaderboard yet. Send it from Continue, on the title menu.");
    if (run)
        tell_of_run(profile, run);
    if (is_in_party(stack))
        puts("To go on with your party, choose Co-op on the title menu.");
    if (profile->guest)
        departure_say_way_back(profile->guest);
}
