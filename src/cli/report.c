#include "cli/report.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/meter.h"
#include "session/playback.h"

#define VERIFY_ALLOWANCE (300 * SECOND)

const char *const report_results[] = {
    [RUN_UNFINISHED] = "unfinished", [RUN_WON] = "won", [RUN_DIED] = "died"};

enum status report_failure(enum status status, const char *text)
{
    fprintf(stderr, "glyphfire: %s\n", text);
    return status;
}

enum status report_flush(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return STATUS_DONE;
    fprintf(stderr, "glyphfire: cannot write the output: %s\n", strerror(errno));
    return STATUS_FAILED;
}

/* By integers, since the locale may have a comma for the point. */
void report_seconds(int ticks)
{
    int rest = ticks % TICKS_PER_SECOND;
    printf("\"seconds\": %d.%03d, \"ticks\": %d", ticks / TICKS_PER_SECOND,
           (rest * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND, ticks);
}

enum status report_summary(const struct run_summary *summary)
{
    printf("{\"result\": \"%s\", \"levels\": %d, \"score\": %d, ", report_results[summary->result],
           summary->levels_finished, summary->score);
    report_seconds(summary->ticks);
    printf(", \"hash\": \"%016llx\"}\n", (unsigned long long)summary->hash);
    return report_flush();
}

static bool play_back(struct playback *playback, struct problem *problem)
{
    if (!playback_start(playback, 0, problem))
        return false;
    playback_aim(playback, PLAYBACK_END, VERIFY_ALLOWANCE);
    struct meter meter = meter_start();
    enum replay_step step;
    while ((step = playback_work(playback, METER_INTERVAL, problem)) == REPLAY_MOVED)
        meter_show(&meter, "Verifying: %d%%", playback_percent(playback));
    meter_end(&meter);
    return step == REPLAY_ENDED;
}

static bool find_end(const struct journal *journal, struct mark *end, struct problem *problem)
{
    struct playback playback = {.journal = journal,
                                .simulation = memory_new(1, sizeof(struct simulation))};
    bool good = play_back(&playback, problem);
    if (good)
        *end = simulation_mark(playback.simulation);
    free(playback.simulation);
    return good;
}

static enum status verify(const struct journal *journal, const char *path)
{
    struct problem problem;
    struct mark end;
    if (!journal_check(journal, path, &problem) || !find_end(journal, &end, &problem))
        return report_failure(STATUS_FAILED, problem.text);
    struct run_summary summary = format_summary(&journal->header, &end);
    enum status status = report_summary(&summary);
    if (journal->whole < journal->text.size)
        report_failure(status,
                       "the journal is cut short, and was read up to its last whole record");
    return status;
}

enum status report_verify(const char *path)
{
    struct journal journal;
    struct problem problem;
    enum status status = journal_read(path, &journal, &problem)
                             ? verify(&journal, path)
                             : report_failure(STATUS_FAILED, problem.text);
    journal_free(&journal);
    return status;
}
