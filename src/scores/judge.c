#include "scores/judge.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "journal/ranking.h"
#include "scores/bot_check.h"
#include "scores/rewrite.h"
#include "session/playback.h"

static const char journal_name[] = "the journal";

static void check_token(struct database *database, microseconds now, const struct claim *claim)
{
    char salt[DIGEST_SIZE], token[DIGEST_SIZE];
    store_salt(database, now, salt);
    protocol_token(claim->score, claim->seconds, salt, token);
    if (claim->token.length != DIGEST_SIZE - 1 ||
        memcmp(claim->token.start, token, DIGEST_SIZE - 1) != 0)
        database_fail(database, VERDICT_TOKEN,
                      "the token is wrong, or stale: the salt changes at midnight UTC");
}

static int board_of(const struct journal *journal)
{
    const struct course *course = &journal->header.plan.course;
    return board_of_course(course->mode, (int)course->seed);
}

/* All that can be told without simulating. */
static bool check_unplayed(const struct keeper *keeper, const struct journal *journal,
                           const struct claim *claim, struct problem *problem)
{
    const struct mark *end = &journal->mark;
    if (!journal_check(journal, journal_name, problem))
        return false;
    if (end->result == RUN_UNFINISHED)
        return problem_set(problem, "the run is not finished: only a death or a victory counts");
    if (journal->whole != journal->text.size)
        return problem_set(problem, "the journal was changed: it goes on past its result");
    if (!ranking_check(journal, problem))
        return false;
    if (end->score != claim->score || end->ticks / TICKS_PER_SECOND != claim->seconds)
        return problem_set(problem, "the journal gives a score of %d in %d s, not %d in %d s",
                           end->score, end->ticks / TICKS_PER_SECOND, claim->score, claim->seconds);
    if (keeper->clock() / SECOND - end->time > RANKING_AGE_LIMIT)
        return problem_set(problem, "the run ended over 3 weeks ago");
    /* Else there would be a board to fill for every day in history. A run may cross midnight. */
    int oldest = ranking_day(keeper->clock() / SECOND - RANKING_AGE_LIMIT - DAY_SECONDS);
    if (journal->header.plan.course.mode == COURSE_DAILY && board_of(journal) < oldest)
        return problem_set(problem, "the day of these mazes was over 3 weeks ago");
    return true;
}

/* An id is easy to edit. How the run went is not: to change that, one has to play. */
static void digest_course(const struct journal *journal, uint8_t out[STORE_KEY_SIZE])
{
    const struct run_plan *plan = &journal->header.plan;
    char *text = memory_format("%d %llu %d %d %llu", (int)plan->course.mode,
                               (unsigned long long)plan->course.seed, (int)plan->skill,
                               journal->mark.ticks, (unsigned long long)journal->mark.hash);
    MD5_CTX context;
    MD5Init(&context);
    MD5Update(&context, (const uint8_t *)text, strlen(text));
    MD5Final(out, &context);
    free(text);
}

static struct candidate candidate_of(const struct journal *journal, const char *name,
                                     const char *source)
{
    const struct run_plan *plan = &journal->header.plan;
    const struct mark *end = &journal->mark;
    struct candidate candidate = {
        .entry = {.score = end->score,
                  .ticks = end->ticks,
                  .levels = end->levels_finished,
                  .skill = plan->skill,
                  .won = end->result == RUN_WON,
                  .bot = plan->bot},
        .day = board_of(journal),
        .ended = end->time,
        .source = source,
    };
    memcpy(candidate.entry.name, name, NAME_SIZE);
    memcpy(candidate.keys[0], journal->header.id, STORE_KEY_SIZE);
    digest_course(journal, candidate.keys[1]);
    return candidate;
}

/* It needs no limit of time, since only the released levels get this far. */
static void simulate(struct database *database, const struct journal *journal)
{
    struct problem problem;
    struct mark end;
    if (!playback_verify(journal, NEVER, &end, &problem))
        database_fail(database, VERDICT_REFUSED, "%s", problem.text);
}

/* The cheap checks come first, and no lock is held while simulating. */
static int judge_run(const struct keeper *keeper, struct database *database,
                     const struct journal *journal, const char *name, int64_t *id)
{
    struct candidate candidate = candidate_of(journal, name, keeper->source);
    /* Not a refusal: if the clock is what is wrong, the run can be submitted once it is mended. */
    if (candidate.day > ranking_day(keeper->clock() / SECOND))
        database_fail(database, VERDICT_FAILED,
                      "by this machine's clock, the day of these mazes has not come");
    store_screen(database, keeper->clock(), &candidate);
    if (database->verdict == VERDICT_OK)
        simulate(database, journal);
    if (database->verdict != VERDICT_OK)
        return 0;
    candidate.entry.bot = candidate.entry.bot || bot_check_played(journal);
    if (candidate.entry.bot && keeper->shared)
        database_fail(database, VERDICT_REFUSED,
                      "the shared leaderboard does not take the bot's runs");
    candidate.journal = rewrite_shortest(journal);
    int rank = store_enter(database, keeper->clock, &candidate, id);
    free(candidate.journal.bytes);
    return rank;
}

/* After this, the journal has no level or tuning that is of the caller's writing. */
static bool drop_comments(struct journal *journal, struct problem *problem)
{
    struct text text = rewrite_comments(journal);
    journal_free(journal);
    return journal_parse(text, journal_name, journal, problem);
}

int judge_claim(const struct keeper *keeper, struct database *database, const struct claim *claim,
                int64_t *id)
{
    int rank = 0;
    struct journal journal;
    struct problem problem;
    check_token(database, keeper->clock(), claim);
    if (journal_parse(claim->journal, journal_name, &journal, &problem) &&
        check_unplayed(keeper, &journal, claim, &problem) && drop_comments(&journal, &problem))
        rank = judge_run(keeper, database, &journal, claim->name, id);
    else
        database_fail(database, VERDICT_REFUSED, "%s", problem.text);
    journal_free(&journal);
    return rank;
}
