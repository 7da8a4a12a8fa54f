/* Records that no honest match sends. */
#include <stdlib.h>

#include "session/follower.h"
#include "support/runs.h"
#include "support/test.h"

static void add_all(struct follower *follower, struct text records, size_t offset)
{
    for (struct record record; record_read(records, &offset, &record) == RECORD_WHOLE;)
        follower_add(follower, record);
}

/* Follows the start of a run, and then `more`, which it must refuse and take no harm from. */
static void expect_refusal(struct desk *desk, struct buffer (*more)(const struct simulation *))
{
    struct follower follower = {0};
    struct run *run = runs_start(runs_campaign, desk->built_in, desk->path);
    runs_walk(run, &desk->random, 10);
    uint64_t hash = runs_close(run).hash;
    struct text journal = runs_read(desk->path);
    add_all(&follower, journal, JOURNAL_MAGIC_SIZE);
    while (follower_step(&follower, &desk->problem) == REPLAY_MOVED)
        continue;

    const struct simulation *simulation = follower_simulation(&follower);
    int width = simulation->level.width;
    struct buffer records = more(simulation);
    add_all(&follower, (struct text){records.bytes, records.size}, 0);
    assert_int_equal(follower_step(&follower, &desk->problem), REPLAY_BROKEN);
    assert_int_equal(simulation->level.width, width);
    assert_int_equal(world_hash(&simulation->world), hash);
    follower_free(&follower);
    free(records.bytes);
    free(journal.bytes);
}

static struct buffer unreadable_level(const struct simulation *simulation)
{
    struct buffer out = {0};
    struct checkpoint reload = simulation->checkpoint;
    reload.cause = CAUSE_RELOAD;
    reload.text = (struct source){"", "no map", 6};
    format_put_checkpoint(&out, JOURNAL_FORMAT, reload);
    return out;
}

/* The screen goes on drawing that world. */
static void a_level_that_is_refused_leaves_the_last_one_whole(void **state)
{
    expect_refusal(*state, unreadable_level);
}

static struct buffer commands_cut_short(const struct simulation *simulation)
{
    (void)simulation;
    struct buffer out = {0};
    struct codec record = record_begin(&out, RECORD_COMMANDS);
    buffer_add(&out, "\5\0\5", 3);
    record_end(&record);
    return out;
}

static void no_tick_of_an_unsound_record_is_played(void **state)
{
    expect_refusal(*state, commands_cut_short);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNS_TEST(a_level_that_is_refused_leaves_the_last_one_whole),
        RUNS_TEST(no_tick_of_an_unsound_record_is_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
