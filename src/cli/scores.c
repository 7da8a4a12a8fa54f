#include "cli/scores.h"

#include <poll.h>
#include <pwd.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "base/json.h"
#include "base/meter.h"
#include "base/utf8.h"
#include "board/expiry.h"
#include "cli/report.h"
#include "journal/ranking.h"

/* A script decides for itself when to try again, so this does not wait out a retry. */
static enum status await(struct board *board, const struct board_job *job)
{
    struct meter meter = meter_start();
    microseconds began = clock_now();
    for (board_wake(board, began); job->state == BOARD_WORKING; board_wake(board, clock_now())) {
        meter_show(&meter, "Waiting for the leaderboard: %d s",
                   (int)((clock_now() - began) / SECOND));
        poll(&(struct pollfd){.fd = board_descriptor(board), .events = POLLIN}, 1,
             METER_INTERVAL / MILLISECOND);
    }
    meter_end(&meter);
    if (job->state == BOARD_DONE)
        return STATUS_DONE;
    return report_failure(job->state == BOARD_WAITING ? STATUS_TRY_LATER : STATUS_FAILED,
                          job->problem.text);
}

static const char *login_name(void)
{
    struct problem unfit;
    const struct passwd *user = getpwuid(getuid());
    return user && name_check(user->pw_name, &unfit) ? user->pw_name : "player";
}

enum status scores_submit(struct board_setup setup, const char *path, const char *name)
{
    struct board *board = board_open(setup);
    const struct board_job *job = board_submit(board, path, name && *name ? name : login_name());
    enum status status = await(board, job);
    if (status == STATUS_DONE) {
        if (job->rank)
            printf("Accepted, at rank %d.\n", job->rank);
        else
            printf("Accepted, but not among the best %d.\n", BOARD_ROWS);
        status = report_flush();
    }
    board_close(board);
    return status;
}

static void print_date(int64_t time, const char *before, const char *after)
{
    int day = ranking_day(time);
    printf("%s%04d-%02d-%02d%s", before, day / 10000, day / 100 % 100, day % 100, after);
}

static void print_json(const struct entries *entries)
{
    putchar('[');
    for (int i = 0; i < entries->count; i++) {
        const struct entry *entry = &entries->rows[i];
        printf("%s\n  {\"rank\": %d, \"name\": ", i ? "," : "", i + 1);
        json_put_string(stdout, entry->name);
        printf(", \"score\": %d, ", entry->score);
        report_seconds(entry->ticks);
        printf(", \"levels\": %d, \"result\": \"%s\", \"skill\": \"%s\", \"bot\": %s, \"id\": %lld",
               entry->levels, report_results[entry->won ? RUN_WON : RUN_DIED],
               skill_names[entry->skill], entry->bot ? "true" : "false", (long long)entry->id);
        print_date(entry->submitted, ", \"date\": \"", "\"");
        print_date(expiry_of(entry), ", \"expires\": \"", "\"}");
    }
    puts(entries->count ? "\n]" : "]");
}

static void print_table(const struct entries *entries, bool ids)
{
    if (entries->count == 0) {
        puts("No scores yet.");
        return;
    }
    printf("%sRank  %-*s  Score     Time  Levels  Result  Skill   Date        Left\n",
           ids ? "   Id  " : "", NAME_COLUMNS, "Name");
    for (int i = 0; i < entries->count; i++) {
        const struct entry *entry = &entries->rows[i];
        int seconds = entry->ticks / TICKS_PER_SECOND;
        if (ids)
            printf("%5lld  ", (long long)entry->id);
        printf("%4d  %s%*s  %5d  %4d:%02d  %6d  %-6s  %-6s", i + 1, entry->name,
               NAME_COLUMNS - utf8_width(entry->name), "", entry->score, seconds / 60, seconds % 60,
               entry->levels, report_results[entry->won ? RUN_WON : RUN_DIED],
               skill_names[entry->skill]);
        print_date(entry->submitted, "  ", "");
        printf("  %4s%s\n", expiry_describe(entry, time(NULL)).text, entry->bot ? "  bot" : "");
    }
}

enum status scores_print(struct board_setup setup, enum course_mode mode, bool json)
{
    struct board *board = board_open(setup);
    struct board_query query = {.day = board_of_course(mode, ranking_day(time(NULL)))};
    const struct board_job *job = board_list(board, query);
    enum status status = await(board, job);
    if (status == STATUS_DONE) {
        if (json)
            print_json(&job->entries);
        else
            print_table(&job->entries, setup.hosted);
        status = report_flush();
    }
    board_close(board);
    return status;
}

enum status scores_remove(struct board_setup setup, int64_t id)
{
    struct board *board = board_open(setup);
    enum status status = await(board, board_remove(board, id));
    if (status == STATUS_DONE)
        printf("Removed entry %lld.\n", (long long)id);
    board_close(board);
    return status;
}
