#include "screens/parts/results.h"

#include <stdio.h>

#include "base/util.h"
#include "journal/ranking.h"
#include "screens/parts/saving.h"
#include "ui/backdrop.h"

void results_draw_flames(const struct screen *screen, const struct services *services,
                         struct drawing drawing)
{
    (void)screen;
    (void)services;
    backdrop_draw_flames(drawing.canvas, NULL);
}

void results_add_tally(const struct playfield *playfield, struct page *page)
{
    const struct world *world = playfield->world;
    const struct tally *tally = &world->tally;
    const struct carry *carry = &playfield->player->carry;
    char label[PAGE_ROW_SIZE];
    int bonuses = tally->secret_bonus + tally->health_bonus + tally->time_bonus;
    snprintf(label, sizeof label, "Kills    %d of %d", tally->kills, tally->kill_total);
    page_add_number(page, label, "score so far %d", carry->score - bonuses);
    snprintf(label, sizeof label, "Secrets  %d of %d", tally->secrets, tally->secret_total);
    page_add_number(page, label, "+%d", tally->secret_bonus);
    snprintf(label, sizeof label, "Health   %d", carry->health);
    page_add_number(page, label, "+%d", tally->health_bonus);
    snprintf(label, sizeof label, "Time     %s, par %s", text_duration(world->ticks).text,
             text_duration(world->level->par_seconds * TICKS_PER_SECOND).text);
    page_add_number(page, label, "+%d", tally->time_bonus);
}

const char *results_ending(struct run_summary summary)
{
    static const char *const endings[] = {
        [COURSE_CAMPAIGN] =
            ("The Warden falls, and the lock in his chest turns by itself. Far below, every other "
             "lock in the mountain answers it: the cells, the kennels, the bunker where you woke. "
             "The storm blows out. People you never knew were there climb the terraces, shading "
             "their eyes, and one of them asks who keeps the keys now. You drop them in the "
             "fire, and walk down into the morning."),
        [COURSE_MAZE] = "The last maze lets you go. Another is only a seed away.",
        [COURSE_DAILY] = "You beat today's mazes. New ones come at midnight UTC.",
        [COURSE_DESCENT] = "There is no stair below this one.",
        [COURSE_FILE] = "You found the way out.",
    };
    enum course_mode mode = summary.plan.course.mode;
    return summary.result == RUN_WON && mode < COUNT(endings) ? endings[mode] : NULL;
}

ink results_verdict_color(const struct submission *submission)
{
    static const ink colors[] = {[BOARD_WORKING] = UI_QUIET,
                                 [BOARD_WAITING] = UI_GOLD,
                                 [BOARD_DONE] = UI_TEXT,
                                 [BOARD_REFUSED] = UI_BAD,
                                 [BOARD_FAILED] = UI_BAD};
    return submission->job->rank > 0 ? UI_GOOD : colors[submission->job->state];
}

void results_add_standing(const struct services *services, const struct run *run, struct page *page)
{
    const struct submission *submission = &services->profile.submission;
    struct run_summary summary = run_summary(run);
    char label[PAGE_ROW_SIZE];
    snprintf(label, sizeof label, "Score, after %s on %s", text_duration(summary.ticks).text,
             skill_names[summary.plan.skill]);
    page_add_number(page, label, "%d", summary.score);
    if (submission_is_of(submission, run))
        page_add_paragraph(page, results_verdict_color(submission),
                           submission_describe(submission).text);
    else if (!submission_is_due(submission, run))
        page_add_paragraph(page, UI_QUIET,
                           summary.ranked ? "This run cannot be ranked until it is saved."
                                          : "This run is unranked.");
    saving_add_warning(run, page);
    page_add_gap(page);
}

static bool lacks_save(const struct run *run)
{
    return run_summary(run).ranked && !run_path(run);
}

void results_add_ways_out(const struct services *services, const struct run *run, struct page *page)
{
    const char *label = "See the leaderboard";
    if (lacks_save(run))
        label = "Try to save it again";
    else if (submission_is_due(&services->profile.submission, run))
        label = "Put the score on the leaderboard";
    if (ranking_has_board(run_summary(run).plan.course.mode))
        page_add(page, RESULTS_BOARD, label, NULL);
    page_add(page, RESULTS_TITLE, "Go to the title", NULL);
}

const char *results_title_label(const struct run *run)
{
    return run_path(run) ? "Save and go to the title" : "Go to the title";
}

static void leave(struct screen *screen, struct services *services, int id)
{
    struct navigation *navigation = &services->navigation;
    if (!saving_may_leave(services, screen->run, id))
        return;
    navigate_to_title(navigation);
    if (id == RESULTS_BOARD)
        navigate_to(navigation, (struct route){SCREEN_BOARDS,
                                               .mode = run_summary(screen->run).plan.course.mode});
}

void results_choose(struct screen *screen, struct services *services, int id)
{
    struct navigation *navigation = &services->navigation;
    bool wanted_save = lacks_save(screen->run);
    saving_try(services, screen->run);
    if (id == RESULTS_BOARD && (wanted_save || lacks_save(screen->run)))
        navigate_remark(navigation, run_path(screen->run) ? "Saved." : "It still cannot be saved.");
    else if (id == RESULTS_BOARD && submission_is_due(&services->profile.submission, screen->run))
        navigate_to(navigation, (struct route){SCREEN_NAME, .text = run_path(screen->run)});
    else
        leave(screen, services, id);
}

void results_open(struct screen *screen, struct services *services, const struct route *route)
{
    (void)services;
    (void)route;
    screen->unasked = true;
}
