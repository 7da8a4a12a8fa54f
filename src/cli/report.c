#include "cli/report.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/json.h"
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

static void report_players(const struct simulation *simulation)
{
    fputs(", \"players\": [", stdout);
    for (int seat = 0, count = 0; seat < WORLD_PLAYER_LIMIT; seat++) {
        const struct occupant *occupant = &simulation->roster.seats[seat];
        struct totals totals = simulation_totals(simulation, seat);
        if (occupant->kind == OCCUPANT_NONE)
            continue;
        printf("%s{\"name\": ", count++ ? ", " : "");
        json_put_string(stdout, occupant->name);
        printf(", \"score\": %d, \"kills\": %d, \"deaths\": %d, \"bot\": %s}",
               simulation->world.players[seat].carry.score, totals.kills, totals.deaths,
               occupant->kind == OCCUPANT_BOT ? "true" : "false");
    }
    putchar(']');
}

enum status report_summary(const struct simulation *simulation)
{
    struct mark end = simulation_mark(simulation);
    printf("{\"result\": \"%s\", \"levels\": %d, \"score\": %d, ", report_results[end.result],
           end.levels_finished, end.score);
    report_seconds(end.ticks);
    printf(", \"hash\": \"%016llx\"", (unsigned long long)end.hash);
    if (simulation->world.mode != MODE_SOLO)
        report_players(simulation);
    puts("}");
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

static enum status verify(const struct journal *journal, const char *path)
{
    struct problem problem;
    struct playback playback = {.journal = journal,
                                .simulation = memory_new(1, sizeof(struct simulation))};
    bool good = journal_check(journal, path, &problem) && play_back(&playback, &problem);
    enum status status =
        good ? report_summary(playback.simulation) : report_failure(STATUS_FAILED, problem.text);
    free(playback.simulation);
    if (good && journal->whole < journal->text.size)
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
