/* The journals and databases of every released version, in tests/fixtures/, still open. */
#include <glob.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "scores/store.h"
#include "support/capture.h"
#include "support/runs.h"
#include "support/test.h"

/* Gives `check` a copy of each fixture, and the file beside it that says what it should read as. */
static void each_fixture(struct desk *desk, const char *extension, const char *companion,
                         void (*check)(struct desk *desk, const char *expected))
{
    char *pattern = memory_format("%s/tests/fixtures/*%s", variable_or("srcdir", "."), extension);
    glob_t found;
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct text fixture = runs_read(found.gl_pathv[i]), expected;
        runs_write(desk->path, fixture.bytes, fixture.size);
        char *beside = memory_format("%s%s", found.gl_pathv[i], companion);
        file_read(beside, ASSET_SIZE_LIMIT, &expected, &desk->problem);
        check(desk, expected.bytes);
        free(beside);
        free(expected.bytes);
        free(fixture.bytes);
    }
    globfree(&found);
    free(pattern);
}

/* A journal with no expected result is of rules that are not released, and may yet change. */
static void check_journal(struct desk *desk, const char *expected)
{
    struct journal parsed;
    assert_true(journal_read(desk->path, &parsed, &desk->problem));
    assert_true(parsed.whole == parsed.text.size && parsed.mark.result != RUN_UNFINISHED);
    if (expected) {
        struct capture verify =
            capture_run((struct capture_setup){.argv = LIST("glyphfire", "--verify", desk->path)});
        if (parsed.header.rules == JOURNAL_RULES && verify.status != 0)
            fail_msg("the rules have changed, so raise JOURNAL_RULES: %s", verify.err.bytes);
        assert_string_equal(verify.out.bytes, expected);
        capture_free(&verify);

        runs_write(desk->path, parsed.text.bytes, parsed.text.size - 1);
        struct run *run = runs_resume(desk->path, desk->built_in);
        assert_int_equal(run_summary(run).level, parsed.mark.level);
        run_close(run);
    }
    journal_free(&parsed);
}

static void every_journal_opens(void **state)
{
    each_fixture(*state, ".journal", ".json", check_journal);
}

static void check_board(struct desk *desk, const char *expected)
{
    struct database database = {.path = desk->path};
    database_open_to_write(&database);
    microseconds then =
        database_run(&database, "SELECT max(submitted) FROM entries", NO_VALUES) * SECOND;
    struct entries entries;
    store_list(&database, then, (struct board_query){0}, &entries);
    struct text listing;
    FILE *out = open_memstream(&listing.bytes, &listing.size);
    fprintf(out, "ok %d\n", entries.count);
    for (int i = 0; i < entries.count; i++) {
        protocol_put_entry(out, &entries.rows[i]);
        struct buffer journal = {0};
        struct journal parsed;
        store_fetch(&database, then, entries.rows[i].id, &journal);
        assert_true(journal_parse((struct text){journal.bytes, journal.size}, "its journal",
                                  &parsed, &desk->problem));
        assert_int_equal(parsed.mark.score, entries.rows[i].score);
        journal_free(&parsed);
    }
    fclose(out);
    assert_string_equal(listing.bytes, expected);
    free(listing.bytes);
    database_close(&database);

    unlink(desk->other);
    runs_finish(runs_campaign, desk->other);
    capture_expect_success(desk->home,
                           LIST("glyphfire", "--submit", desk->other, "--db", desk->path));
}

static void every_board_reads_as_it_did_and_takes_a_new_run(void **state)
{
    each_fixture(*state, ".db", ".txt", check_board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNS_TEST(every_journal_opens),
        RUNS_TEST(every_board_reads_as_it_did_and_takes_a_new_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
