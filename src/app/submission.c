#include "app/submission.h"

#include <string.h>

#include "app/navigation.h"

bool submission_is_due(const struct app *app)
{
    if (!app->live.run || app->live.offered || !run_path(app->live.run))
        return false;
    struct run_summary summary = run_summary(app->live.run);
    return summary.ranked && summary.result != RUN_UNFINISHED;
}

void submission_send(struct app *app, const char *journal)
{
    struct scores *scores = &app->scores;
    const char *live_journal = app->live.run ? run_path(app->live.run) : NULL;
    app->live.offered |= live_journal && strcmp(live_journal, journal) == 0;
    board_release(scores->board, scores->verdict);
    scores->verdict =
        board_submit(scores->board, journal, app->settings.name[0] ? app->settings.name : "bot");
}

bool submission_is_outstanding(const struct app *app)
{
    return board_is_submitting(app->scores.board, NULL) ||
           (submission_is_due(app) && run_summary(app->live.run).score > 0);
}

void submission_offer_unasked(struct app *app)
{
    if (!submission_is_due(app))
        return;
    if (run_summary(app->live.run).score == 0)
        saves_settle(app->saves_path, run_path(app->live.run));
    else if (!app->quit && (app->settings.name[0] || app->live.bot))
        submission_send(app, run_path(app->live.run));
}

ink submission_describe(const struct app *app, struct problem *out)
{
    const struct board_job *job = app->scores.verdict;
    switch (job->state) {
    case BOARD_DONE:
        if (job->rank > 0)
            problem_set(out, "Rank %d on the leaderboard!", job->rank);
        else
            problem_set(out, "That score is outside the top %d.", BOARD_ROWS);
        return job->rank > 0 ? UI_GOOD : UI_TEXT;
    case BOARD_WAITING:
        problem_set(out, "Trying again in a moment: %s", job->problem.text);
        return UI_GOLD;
    case BOARD_REFUSED:
        problem_set(out, "The score does not count: %s", job->problem.text);
        return UI_BAD;
    case BOARD_FAILED:
        problem_set(out, "The leaderboard is out of order: %s. The run is kept under Continue.",
                    job->problem.text);
        return UI_BAD;
    default:
        problem_set(out, "Checking the run...");
        return UI_QUIET;
    }
}

void submission_tell(struct app *app)
{
    enum board_state state = app->scores.verdict->state;
    if (app->live.offered)
        return; /* the results show it */
    struct problem told;
    ink color = submission_describe(app, &told);
    app->remark.text[0] = '\0';
    if (state > BOARD_DONE)
        navigation_tell(app, &told);
    else if (navigation_top(app)->screen->fill)
        app->remark = told;
    else
        messages_say(&app->playfield.messages, color, "%s", told.text);
}

/* In place, since the screens that are open know a run by its row. */
static void refresh_awaiting(struct app *app)
{
    struct saves fresh = saves_list(app->saves_path);
    for (struct save *save = app->saves.items; save < app->saves.items + app->saves.count; save++)
        for (int index = 0; save->awaiting && index < fresh.count; index++)
            if (strcmp(fresh.items[index].path, save->path) == 0)
                save->awaiting = fresh.items[index].awaiting;
    saves_free(&fresh);
}

void submission_wake(struct app *app, microseconds now)
{
    const struct board_job *verdict = app->scores.verdict;
    enum board_state before = verdict ? verdict->state : BOARD_WORKING;
    bool submitting = board_is_submitting(app->scores.board, NULL);
    if (!board_wake(app->scores.board, now))
        return;
    app->redraw = true;
    if (submitting && !app->live.run && app->saves.count > 0)
        refresh_awaiting(app);
    if (verdict && verdict->state != before)
        submission_tell(app);
}
