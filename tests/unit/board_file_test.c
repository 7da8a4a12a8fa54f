/* The keeper, on a board's file that is old, damaged, locked, full, read-only or edited. */
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "scores/database.h"
#include "support/failure.h"
#include "support/served.h"
#include "support/test.h"

static void a_board_of_version_1_is_read_as_it_is_and_upgraded_whole(void **state)
{
    struct desk *desk = *state;
    runs_copy_fixture("board-1.db", keeper.path);
    struct database database = {.path = keeper.path};
    assert_true(database_open_to_read(&database));
    now = (database_run(&database, "SELECT max(submitted) FROM entries", NO_VALUES) + 60) * SECOND;
    database_close(&database);
    char *before = memory_format("%s", ask("list 0\n"));
    runs_expect_words(before, "ok 2\n");
    size_t size = fetch_first(desk);

    runs_expect_words(submit(desk->other), "refused this run has been submitted already");
    assert_true(database_open_to_read(&database));
    assert_int_equal(database_run(&database, "PRAGMA user_version", NO_VALUES), DATABASE_VERSION);
    database_close(&database);
    assert_string_equal(ask("list 0\n"), before);
    runs_expect_words(submit(desk->path), "ok ");
    assert_int_equal(fetch_first(desk), size);
    free(before);
}

static void expect_left_alone(struct desk *desk, const char *salt_reply, const char *words)
{
    struct text before = runs_read(keeper.path);
    runs_expect_words(submit_with(desk->path, salt_reply, (struct lie){0}), words);
    struct text after = runs_read(keeper.path);
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.bytes, before.bytes, before.size);
    free(before.bytes);
    free(after.bytes);
}

static void a_file_that_is_not_a_sound_board_is_left_alone(void **state)
{
    struct desk *desk = *state;
    char *salt = memory_format("%s", ask("salt\n"));
    struct text board = runs_read(keeper.path);
    sqlite3_close(requests_meddle(keeper.path, "PRAGMA user_version = 3"));
    expect_left_alone(desk, salt, "made by a newer glyphfire");
    runs_expect_words(ask("list 0\n"), "made by a newer glyphfire");

    runs_write(keeper.path, board.bytes, board.size - 5000);
    expect_left_alone(desk, salt, "failed cannot use the leaderboard");
    for (size_t page = 4096; page < board.size; page += 4096) {
        board.bytes[page] ^= 0x55;
        runs_write(keeper.path, board.bytes, board.size);
        expect_left_alone(desk, salt, "failed cannot use the leaderboard");
        board.bytes[page] ^= 0x55;
    }
    runs_write(keeper.path, "A shopping list\n", 16);
    expect_left_alone(desk, salt, "not a database");
    runs_write(keeper.path, "A", 1);
    expect_left_alone(desk, salt, "not a glyphfire leaderboard");
    unlink(keeper.path);
    sqlite3_close(
        requests_meddle(keeper.path, "PRAGMA journal_mode = WAL; CREATE TABLE notes (a)"));
    expect_left_alone(desk, salt, "not a glyphfire leaderboard");
    runs_expect_words(ask("list 0\n"), "not a glyphfire leaderboard");
    free(board.bytes);
    free(salt);
}

static void a_locked_or_full_board_takes_the_run_later(void **state)
{
    struct desk *desk = *state;
    char *salt = memory_format("%s", ask("salt\n"));
    sqlite3 *other = requests_meddle(keeper.path, "BEGIN IMMEDIATE");
    assert_string_equal(submit(desk->path), "later the leaderboard is busy\n");
    assert_string_equal(ask("list 0\n"), "ok 0\n");
    sqlite3_close(other);

    struct stat file;
    struct rlimit usual;
    MUST(stat(keeper.path, &file) == 0 && getrlimit(RLIMIT_FSIZE, &usual) == 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)file.st_size, usual.rlim_max});
    expect_left_alone(desk, salt, "failed cannot use the leaderboard");
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_string_equal(submit(desk->path), "ok 1 1\n");
    free(salt);
}

static void a_read_only_board_can_be_read(void **state)
{
    struct desk *desk = *state;
    char *salt = memory_format("%s", ask("salt\n"));
    MUST(chmod(keeper.path, 0444) == 0 && chmod(desk->path, 0444) == 0);
    /* No mode stops root, so root plays another user here. */
    bool root = geteuid() == 0;
    MUST(!root || (chmod(home_path(desk->home, "."), 0755) == 0 &&
                   chmod(home_path(desk->home, ".."), 0755) == 0 && seteuid(65534) == 0));
    expect_left_alone(desk, salt, "read-only");
    assert_string_equal(ask("list 0\n"), "ok 0\n");
    MUST(!root || seteuid(0) == 0);
    free(salt);
}

static void an_edited_board_runs_no_trigger_and_shows_no_escape(void **state)
{
    struct desk *desk = *state;
    ask("salt\n");
    sqlite3_close(requests_meddle(
        keeper.path, "CREATE TRIGGER t AFTER INSERT ON entries BEGIN DELETE FROM entries; END"));
    submit(desk->path);
    sqlite3_close(requests_meddle(keeper.path, "UPDATE entries SET name = char(27) || '[2J'"));
    runs_expect_words(ask("list 0\n"), " 0 ?\n");
    sqlite3_close(requests_meddle(keeper.path, "UPDATE entries SET name = 'A\u00A0(bot)'"));
    runs_expect_words(ask("list 0\n"), " 0 A\u00A0(bot)\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_board_of_version_1_is_read_as_it_is_and_upgraded_whole),
        TEST(a_file_that_is_not_a_sound_board_is_left_alone),
        TEST(a_locked_or_full_board_takes_the_run_later),
        TEST(a_read_only_board_can_be_read),
        TEST(an_edited_board_runs_no_trigger_and_shows_no_escape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
