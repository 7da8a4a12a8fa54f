#include "board/submission.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void submission_free(struct submission *submission)
{
    board_release(submission->board, submission->job);
    free(submission->journal);
}

void submission_send(struct submission *submission, const char *journal, const char *name,
                     bool asked)
{
    submission_free(submission);
    *submission = (struct submission){.board = submission->board,
                                      .job = board_submit(submission->board, journal, name),
                                      .journal = memory_format("%s", journal),
                                      .told = BOARD_WORKING,
                                      .acknowledge = asked};
}

bool submission_is_of(const struct submission *submission, const struct run *run)
{
    return submission->journal && run && run_path(run) &&
           strcmp(submission->journal, run_path(run)) == 0;
}

bool submission_is_due(const struct submission *submission, const struct run *run)
{
    if (!run || !run_path(run) || submission_is_of(submission, run))
        return false;
    struct run_summary summary = run_summary(run);
    return summary.ranked && summary.result != RUN_UNFINISHED;
}

bool submission_take_news(struct submission *submission)
{
    if (!submission->job)
        return false;
    bool news = submission->acknowledge || submission->job->state != submission->told;
    submission->acknowledge = false;
    submission->told = submission->job->state;
    return news;
}

struct problem submission_describe(const struct submission *submission)
{
    const struct board_job *job = submission->job;
    assert(job);
    struct problem words;
    if (job->state == BOARD_DONE && job->rank > 0)
        problem_set(&words, "Rank %d on the leaderboard!", job->rank);
    else if (job->state == BOARD_DONE)
        problem_set(&words, "That score is outside the top %d.", BOARD_ROWS);
    else if (job->state == BOARD_WAITING)
        problem_set(&words, "Trying again in a moment: %s", job->problem.text);
    else if (job->state == BOARD_REFUSED)
        problem_set(&words, "The score does not count: %s", job->problem.text);
    else if (job->state == BOARD_FAILED)
        problem_set(&words, "The leaderboard is out of order: %s. The run is kept under Continue.",
                    job->problem.text);
    else
        problem_set(&words, "Checking the run...");
    return words;
}
