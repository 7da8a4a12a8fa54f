#include "records/records.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/digest.h"
#include "records/bests_file.h"
#include "records/evidence.h"
#include "records/ghost_file.h"
#include "session/simulation.h"

enum { FIRST_LEVEL = 1 << 1 };

/* Frees the log. */
static struct bests bests_in(struct text log)
{
    uint64_t designs[CAMPAIGN_LEVELS];
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++)
        designs[number - 1] = records_design(number);
    struct bests bests = bests_read(log, designs);
    bests.reached |= FIRST_LEVEL;
    free(log.bytes);
    return bests;
}

static bool load(const struct profile *profile, struct bests *out, struct problem *problem)
{
    struct text log;
    char *path = profile_path(profile, GUEST_BESTS);
    bool read = file_read_if_present(path, BESTS_SIZE_LIMIT, &log, problem);
    *out = bests_in(log);
    free(path);
    return read;
}

/* Other games wait until it is closed. -1 on failure. */
static int open_log(const struct profile *profile, struct problem *problem)
{
    return profile_open_file(profile, GUEST_BESTS, BESTS_FILE_FLAGS, problem);
}

static bool store_state(const struct profile *profile, const struct bests *bests,
                        struct problem *problem)
{
    int file = open_log(profile, problem);
    if (file < 0)
        return false;
    struct buffer records = {0};
    bests_put_state(&records, bests);
    bool written = bests_file_append(file, records, problem);
    close(file);
    return written;
}

bool records_read(const struct profile *profile, struct bests *out, struct problem *problem)
{
    bool read = load(profile, out, problem);
    unsigned stored = out->reached;
    out->reached = evidence_reached_in(profile->saves_path, stored);
    return read && (out->reached == stored || store_state(profile, out, problem));
}

void records_accept_damage(const struct profile *profile, struct bests bests)
{
    struct problem told_again;
    bests.damage_known = bests.damaged;
    store_state(profile, &bests, &told_again);
}

struct source records_level(int number)
{
    struct problem none;
    struct source text = {0};
    struct assets *built_in = assets_open(NULL, &none);
    char *name = course_campaign_asset(number);
    assets_read(built_in, name, &text, &none);
    free(name);
    assets_close(built_in);
    return text;
}

uint64_t records_design(int number)
{
    struct source text = records_level(number);
    return digest_of(text.bytes, text.size);
}

static struct level_result result_of(const struct simulation *simulation)
{
    const struct world *world = &simulation->world;
    return (struct level_result){
        .design = records_design(simulation->checkpoint.level),
        .ticks = world->ticks,
        .score = world->players[0].carry.score - simulation->checkpoint.carries[0].score,
        .kills = world->tally.kills,
        .kill_total = world->tally.kill_total,
        .secrets = world->tally.secrets,
        .secret_total = world->tally.secret_total,
    };
}

static bool store_result(int file, struct level_choice level, struct level_news *news)
{
    struct text log;
    if (!bests_file_read(file, &log, &news->failure))
        return false;
    struct bests bests = bests_in(log);
    if (bests_of(&bests, level).design == news->result.design)
        news->before = bests_of(&bests, level);
    news->bettered = bests_add(&bests, level, news->result);
    news->damaged = bests.damaged > bests.damage_known;
    struct buffer records = {0};
    if (news->bettered)
        bests_put_result(&records, level, news->result);
    return !news->bettered || bests_file_append(file, records, &news->failure);
}

static struct level_news note_exit(const struct profile *profile, const struct run *run,
                                   const struct journal *journal)
{
    const struct simulation *simulation = run_simulation(run);
    struct level_choice level = {simulation->checkpoint.level, simulation->world.skill};
    struct level_news news = {.counts = true, .result = result_of(simulation)};
    int file = open_log(profile, &news.failure);
    if (file < 0)
        return news;
    if (store_result(file, level, &news))
        ghost_file_offer(profile, run, journal, &news.failure);
    close(file);
    return news;
}

struct level_news records_note(const struct profile *profile, struct run *run)
{
    const struct simulation *simulation = run_simulation(run);
    struct level_news news = {0};
    if (simulation->world.outcome != OUTCOME_EXITED || simulation->world.rules != RULES_CURRENT ||
        !evidence_may_count(&simulation->header.plan) || run_is_full(run))
        return news;
    run_flush(run);
    struct journal journal;
    struct problem unrecorded;
    struct text text = source_copy(source_of_text("the run", run_journal(run)));
    if (journal_parse(text, "the run", &journal, &unrecorded) && evidence_counts(&journal))
        news = note_exit(profile, run, &journal);
    journal_free(&journal);
    return news;
}

void records_settle(const struct profile *profile, struct run *run)
{
    struct bests bests;
    struct problem shown_in_level_select;
    records_note(profile, run);
    records_read(profile, &bests, &shown_in_level_select);
}
