#include "race/race.h"

#include <stdio.h>
#include <stdlib.h>

#include "journal/ranking.h"
#include "session/simulation.h"

struct race {
    const struct profile *profile; /* whose ghosts are raced; NULL for an entry */
    struct journal journal;        /* the entry, or the ghost of the level in play */
    struct run_plan plan;
    struct ghost *ghost;
    char label[sizeof "Ghost of " + NAME_SIZE];
};

void race_free(struct race *race)
{
    if (!race)
        return;
    ghost_free(race->ghost);
    journal_free(&race->journal);
    free(race);
}

static bool check_level(const struct segment *segment, struct source today, struct problem *problem)
{
    return ranking_same_level(segment->checkpoint.text, today) ||
           problem_set(problem, "its level %d differs from the one here, since %s",
                       segment->checkpoint.level,
                       segment->version.rules < RULES_CURRENT
                           ? "an earlier version recorded it"
                           : "another version recorded it, or the game's data is changed");
}

static bool check_levels(const struct journal *journal, struct assets *assets,
                         struct problem *problem)
{
    const struct course *course = &journal->header.plan.course;
    bool same = (journal->header.plan.mode == MODE_SOLO && course->mode != COURSE_FILE &&
                 journal->header.last_level == course_last_level(course)) ||
                problem_set(problem, "it is not a solo run of the game's own levels");
    for (int i = 0; i < journal->segment_count && same; i++) {
        struct text text;
        char *name;
        if (!course_level_text(course, assets, journal->segments[i].checkpoint.level, &text, &name,
                               problem))
            return false;
        same = check_level(&journal->segments[i], source_of_text(name, text), problem);
        free(text.bytes);
        free(name);
    }
    return same;
}

static bool refuse(const struct race *race, struct problem *problem)
{
    struct problem cause = *problem;
    return problem_set(problem, "%s cannot be raced: %s.", race->label, cause.text);
}

static struct race *begin(struct race *race, bool read, struct assets *assets,
                          struct problem *problem)
{
    const struct journal *journal = &race->journal;
    if (read && check_levels(journal, assets, problem)) {
        race->plan = (struct run_plan){.course = journal->header.plan.course,
                                       .skill = journal->header.plan.skill};
        race->plan.course.first_level = journal->segments->checkpoint.level;
        return race;
    }
    refuse(race, problem);
    race_free(race);
    return NULL;
}

struct race *race_own_best(const struct profile *profile, struct level_choice level,
                           struct assets *assets, struct problem *problem)
{
    struct race *race = memory_new(1, sizeof *race);
    *race = (struct race){.profile = profile, .label = "Your ghost"};
    return begin(race, ghost_file_read(profile, level, &race->journal, problem), assets, problem);
}

struct race *race_entry(struct text journal, const char *name, struct assets *assets,
                        struct problem *problem)
{
    struct race *race = memory_new(1, sizeof *race);
    snprintf(race->label, sizeof race->label, "Ghost of %s", name);
    bool read = journal_parse(journal, "its journal", &race->journal, problem) &&
                journal_check(&race->journal, "its journal", problem);
    return begin(race, read, assets, problem);
}

struct run_plan race_plan(const struct race *race)
{
    return race->plan;
}

bool race_suits(const struct race *race, const struct run *run)
{
    const struct course *course = &race->plan.course;
    return course->mode == COURSE_CAMPAIGN || run_summary(run).plan.course.seed == course->seed;
}

static bool read_own_ghost(struct race *race, struct level_choice level, struct problem *problem)
{
    if (!ghost_file_exists(race->profile, level))
        return problem_set(problem, "You have no ghost on this level yet.");
    journal_free(&race->journal);
    return ghost_file_read(race->profile, level, &race->journal, problem) || refuse(race, problem);
}

bool race_enter(struct race *race, const struct run *run, struct problem *problem)
{
    const struct simulation *simulation = run_simulation(run);
    const struct journal *journal = &race->journal;
    struct level_choice level = {simulation->checkpoint.level, simulation->world.skill};
    ghost_free(race->ghost);
    race->ghost = NULL;
    if (race->profile && !read_own_ghost(race, level, problem))
        return false;
    int segment = level.number - journal->segments->checkpoint.level;
    if (segment < 0 || segment >= journal->segment_count)
        return problem_set(problem, "%s never got this far.", race->label);
    if (check_level(&journal->segments[segment], simulation->checkpoint.text, problem))
        race->ghost = ghost_create(journal, segment, problem);
    return race->ghost || refuse(race, problem);
}

struct ghost *race_ghost(const struct race *race)
{
    return race->ghost;
}

const char *race_label(const struct race *race)
{
    return race->label;
}
