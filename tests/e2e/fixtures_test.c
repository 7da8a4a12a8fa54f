/* What each release stored, in tests/fixtures/, still opens as it did then. */
#include <glob.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "game/rules.h"
#include "scores/store.h"
#include "support/capture.h"
#include "support/describe.h"
#include "support/menu.h"
#include "support/rig.h"
#include "support/runs.h"
#include "support/test.h"

typedef void fixture_check(struct desk *desk, const char *path, const char *expected);

static glob_t find(const char *pattern)
{
    char *whole = memory_format("%s/tests/fixtures/%s", variable_or("srcdir", "."), pattern);
    glob_t found;
    if (glob(whole, 0, NULL, &found) != 0)
        fail_msg("there is no fixture %s", whole);
    free(whole);
    return found;
}

static void each_fixture(struct desk *desk, const char *pattern, fixture_check *check)
{
    glob_t found = find(pattern);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char *beside = memory_format("%s.expected", found.gl_pathv[i]);
        struct text expected = runs_read(beside);
        check(desk, found.gl_pathv[i], expected.bytes);
        free(expected.bytes);
        free(beside);
    }
    globfree(&found);
}

static void copy(const char *from, const char *to)
{
    struct text text = runs_read(from);
    runs_write(to, text.bytes, text.size);
    free(text.bytes);
}

static void fixtures_and_expectations_come_in_pairs(void **state)
{
    (void)state;
    static const char *const patterns[] = {"board-*", "rules-*/*"};
    for (int pattern = 0; pattern < 2; pattern++) {
        glob_t found = find(patterns[pattern]);
        for (size_t i = 0; i < found.gl_pathc; i++) {
            const char *path = found.gl_pathv[i], *suffix = strstr(path, ".expected");
            char *other = suffix ? memory_format("%.*s", (int)(suffix - path), path)
                                 : memory_format("%s.expected", path);
            if (access(other, F_OK) != 0)
                fail_msg("%s is missing", other);
            free(other);
        }
        globfree(&found);
    }
}

static void exactly_the_released_versions_have_fixtures(void **state)
{
    (void)state;
    glob_t found = find("rules-*");
    assert_int_equal(found.gl_pathc, RULES_RELEASED);
    globfree(&found);
    for (int rules = RULES_FIRST; rules <= RULES_RELEASED; rules++) {
        char *name = memory_format("rules-%d/campaign.journal", rules);
        found = find(name);
        globfree(&found);
        free(name);
    }
}

static void expect_description(const char *path, const char *subject, const char *expected,
                               bool (*describe)(const char *, FILE *, struct problem *))
{
    struct problem problem;
    struct text text;
    FILE *out = open_memstream(&text.bytes, &text.size);
    if (!describe(subject, out, &problem))
        fail_msg("%s: %s", path, problem.text);
    fclose(out);
    if (strcmp(text.bytes, expected) != 0)
        fail_msg("%s opens as\n%sand not as\n%s", path, text.bytes, expected);
    free(text.bytes);
}

static void check_journal(struct desk *desk, const char *path, const char *expected)
{
    struct capture verify =
        capture_run((struct capture_setup){.argv = LIST("glyphfire", "--verify", path)});
    if (verify.status != 0)
        fail_msg("%s: a change needs a flag in game/rules.h: %s", path, verify.err.bytes);
    size_t first_line = strcspn(expected, "\n") + 1;
    assert_int_equal(verify.out.size, first_line);
    assert_memory_equal(verify.out.bytes, expected, first_line);
    capture_free(&verify);
    copy(path, desk->path);
    expect_description(path, desk->path, expected + first_line, describe_journal);
}

static void every_journal_verifies_replays_and_resumes(void **state)
{
    each_fixture(*state, "rules-*/*.journal", check_journal);
}

static void check_profile(struct desk *desk, const char *path, const char *expected)
{
    (void)desk;
    expect_description(path, path, expected, describe_profile);
}

static void settings_limits_and_guests_open_whole(void **state)
{
    each_fixture(*state, "rules-*/*.ini", check_profile);
    each_fixture(*state, "rules-*/guest", check_profile);
}

static void copy_folder(struct desk *desk, const char *from, const char *name, const char *to)
{
    char *source = memory_format("%s/%s", from, name);
    const char *folder = home_path(desk->home, to);
    assert_true(file_make_parents(folder, &desk->problem));
    capture_expect_success(desk->home, LIST("rm", "-rf", folder));
    capture_expect_success(desk->home, LIST("cp", "-R", source, folder));
    capture_expect_success(desk->home, LIST("chmod", "-R", "u+w", folder));
    free(source);
}

static void a_guest_comes_back_to_a_run(void **state)
{
    struct desk *desk = *state;
    glob_t found = find("rules-1");
    copy_folder(desk, found.gl_pathv[0], "guest", ".local/share/glyphfire/guests/7K2M-X9QD");
    globfree(&found);
    struct rig *rig =
        rig_start((struct rig_setup){.argv = LIST("glyphfire", "--hosted"), .home = desk->home});
    menu_choose(rig, "Enter your code");
    rig_expect_text(rig, "Enter accepts");
    rig_send(rig, "7K2M-X9QD\r");
    rig_expect_text(rig, "The Proving Ground");
    menu_choose(rig, "saved");
    rig_expect_text(rig, "Paused");
    rig_expect_text(rig, "Level 1: The Bunker");
    rig_free(rig);
}

static void check_account(struct desk *desk, const char *path, const char *expected)
{
    copy_folder(desk, path, "config", ".config/glyphfire");
    copy_folder(desk, path, "data", ".local/share/glyphfire");
    expect_description(path, home_path(desk->home, ""), expected, describe_account);
    struct rig *party =
        rig_start((struct rig_setup){.argv = LIST("glyphfire", "--coop"), .home = desk->home});
    rig_expect_text(party, "The Kennels");
    rig_free(party);
    struct rig *guest = rig_start((struct rig_setup){
        .argv = LIST("glyphfire", "--hosted"),
        .environment = LIST("GLYPHFIRE_KEY=SHA256:ann/456789012345678901234567890123456789012"),
        .home = desk->home});
    rig_expect_text(guest, "Welcome");
    rig_send(guest, "\r");
    rig_expect_text(guest, "The Fortress");
    rig_free(guest);
}

static void records_parties_and_keys_are_still_there(void **state)
{
    each_fixture(*state, "rules-*/account", check_account);
}

/* Each line of the expectation is something that the first level shows. */
static void check_data(struct desk *desk, const char *path, const char *expected)
{
    (void)desk;
    struct rig *rig =
        rig_start((struct rig_setup){.argv = LIST("glyphfire", "--data", path, "--level", "1")});
    for (const char *line = expected; *line; line = strchr(line, '\n') + 1) {
        char *text = memory_format("%.*s", (int)strcspn(line, "\n"), line);
        rig_expect_text(rig, text);
        free(text);
    }
    rig_free(rig);
}

static void every_data_folder_plays(void **state)
{
    each_fixture(*state, "rules-*/data", check_data);
}

static void check_board(struct desk *desk, const char *path, const char *expected)
{
    copy(path, desk->path);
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
        struct journal stored;
        store_fetch(&database, then, entries.rows[i].id, &journal);
        assert_true(journal_parse((struct text){journal.bytes, journal.size}, "its journal",
                                  &stored, &desk->problem));
        assert_int_equal(stored.mark.score, entries.rows[i].score);
        journal_free(&stored);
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
    each_fixture(*state, "board-*.db", check_board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNS_TEST(fixtures_and_expectations_come_in_pairs),
        RUNS_TEST(exactly_the_released_versions_have_fixtures),
        RUNS_TEST(every_journal_verifies_replays_and_resumes),
        RUNS_TEST(settings_limits_and_guests_open_whole),
        RUNS_TEST(a_guest_comes_back_to_a_run),
        RUNS_TEST(records_parties_and_keys_are_still_there),
        RUNS_TEST(every_data_folder_plays),
        RUNS_TEST(every_board_reads_as_it_did_and_takes_a_new_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
