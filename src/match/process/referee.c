#include "match/process/referee.h"

#include <stdlib.h>

#include "base/util.h"
#include "journal/commands.h"
#include "match/career.h"

enum { INTERLUDE_TICKS = INTERLUDE_SECONDS * TICKS_PER_SECOND };

/* A match that cannot be written down is still played. */
static void record(const struct referee *referee, struct run *run)
{
    char name[ARCHIVE_NAME_SIZE];
    struct problem reason = {"it is not archived"};
    archive_name(&run_simulation(run)->header, name);
    char *path = referee->archives ? archive_path(name) : NULL;
    if (!path || !file_make_parents(path, &reason) || !run_record(run, path, &reason))
        run_record_later(run, &reason);
    if (path)
        archive_prune();
    free(path);
}

/* A retry begins with what was carried in by those who sat there then. `run` may be NULL. */
static bool take_up(struct referee *referee, struct run *run)
{
    if (!run)
        return false;
    run_close(referee->run);
    record(referee, referee->run = run);
    referee->journals++;
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        referee->seating.seats[seat].is_new = !occupant_is_same(
            &referee->seating.roster.seats[seat], &run_simulation(run)->roster.seats[seat]);
    return true;
}

static bool start_run(struct referee *referee, struct problem *problem)
{
    struct run_plan plan = referee->terms.plan;
    plan.course.path = referee->terms.path;
    return take_up(referee, run_start(&plan, referee->assets, problem));
}

static bool resume_run(struct referee *referee)
{
    struct problem ignored;
    if (!referee->archives || !terms_saved_level(&referee->terms))
        return false;
    char *path = archive_path(referee->terms.journal);
    referee->run = run_resume(path, referee->assets, &ignored);
    free(path);
    if (!referee->run)
        return false;
    const struct simulation *simulation = referee_simulation(referee);
    seating_restore(&referee->seating, &simulation->roster, &simulation->world);
    int bots = roster_count(&simulation->roster, OCCUPANT_BOT);
    if (referee->terms.bots == BOTS_USUAL && bots > 0)
        referee->seating.fill = bots + seating_count_playing(&referee->seating);
    referee->terms.plan = simulation->header.plan;
    referee->journals++;
    referee->interlude_ticks = simulation->world.outcome == OUTCOME_PLAYING ? 0 : INTERLUDE_TICKS;
    return simulation->world.outcome != OUTCOME_DIED ||
           take_up(referee, run_retry(referee->run, &ignored));
}

bool referee_begin(struct referee *referee, const struct match_terms *terms,
                   struct problem *problem)
{
    int usual = terms->plan.mode == MODE_DEATHMATCH ? DEATHMATCH_BOTS : 0;
    referee->terms = *terms;
    referee->seating.fill = terms->bots == BOTS_USUAL ? usual : terms->bots;
    referee->seating.bot_skill = terms->plan.skill;
    referee->seating.bot_seeds = random_start(terms->plan.course.seed, 0);
    referee->assets = assets_open(terms->data[0] ? terms->data : NULL, problem);
    return referee->assets && (resume_run(referee) || start_run(referee, problem));
}

void referee_end(struct referee *referee)
{
    run_close(referee->run);
    seating_free(&referee->seating);
    assets_close(referee->assets);
    referee->run = NULL;
    referee->assets = NULL;
}

static bool start_next_arena(struct referee *referee, struct problem *problem)
{
    struct course *course = &referee->terms.plan.course, with_path = *course;
    with_path.path = referee->terms.path;
    course->first_level = course_next_arena(&with_path, course->first_level);
    course->seed++;
    return start_run(referee, problem);
}

static bool start_next_level(struct referee *referee, struct problem *problem)
{
    if (run_lacks_file(referee->run))
        record(referee, referee->run);
    return run_advance(referee->run, problem);
}

static bool go_on(struct referee *referee, struct problem *problem)
{
    enum run_result result = simulation_result(referee_simulation(referee));
    if (referee->terms.plan.mode == MODE_DEATHMATCH)
        return start_next_arena(referee, problem);
    if (result == RUN_WON)
        return problem_set(problem, "The party has won.");
    if (result == RUN_UNFINISHED && referee_simulation(referee)->world.outcome == OUTCOME_EXITED &&
        !run_is_full(referee->run))
        return start_next_level(referee, problem);
    return take_up(referee, run_retry(referee->run, problem));
}

bool referee_is_playing(const struct referee *referee)
{
    return referee_simulation(referee)->world.outcome == OUTCOME_PLAYING &&
           !run_is_full(referee->run);
}

int referee_interlude_left(const struct referee *referee)
{
    return referee_is_playing(referee) ? 0 : int_max(INTERLUDE_TICKS - referee->interlude_ticks, 0);
}

bool referee_prepare(struct referee *referee)
{
    if (!referee_is_playing(referee)) {
        seating_forget_commands(&referee->seating);
        if (referee->over || referee->interlude_ticks++ < INTERLUDE_TICKS)
            return false;
        referee->interlude_ticks = 0;
        if ((referee->over = !go_on(referee, &referee->reason)))
            return false;
    }
    seating_balance(&referee->seating, &referee_simulation(referee)->world);
    if (!roster_equals(&referee->seating.roster, &referee_simulation(referee)->roster))
        run_seat(referee->run, &referee->seating.roster);
    return referee_is_playing(referee);
}

static void add_to_careers(struct referee *referee)
{
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++) {
        struct occupant *occupant = &referee->seating.roster.seats[seat];
        struct feats feats = career_feats(referee_simulation(referee), seat);
        if (occupant->kind != OCCUPANT_NONE) {
            occupant->kills = int_min(occupant->kills + feats.kills, CAREER_COUNT_LIMIT);
            occupant->wins = int_min(occupant->wins + feats.wins, CAREER_COUNT_LIMIT);
        }
    }
}

void referee_play(struct referee *referee, struct command commands[WORLD_PLAYER_LIMIT])
{
    const struct simulation *simulation = referee_simulation(referee);
    seating_command(&referee->seating, &simulation->world, simulation->ticks, commands);
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        commands[seat] =
            commands_fit(simulation->version.format, simulation->world.mode, commands[seat]);
    run_tick_seats(referee->run, commands);
    if (simulation->world.outcome != OUTCOME_PLAYING)
        add_to_careers(referee);
}
