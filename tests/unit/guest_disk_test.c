/* Who may save on a host's disk, and what goes to make room. */
#include "support/test.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/disk.h"
#include "host/folder.h"
#include "host/log.h"
#include "host/survey.h"
#include "session/run.h"
#include "support/home.h"

#define STATE ".local/state/glyphfire/"

enum { MIB = 1 << 20, VISITS = 300 };

static struct home *home;
static struct problem problem;
static struct assets *assets;
static int visitors;

static int start(void **state)
{
    (void)state;
    home = home_new();
    assets = assets_open(NULL, &problem);
    return setenv("HOME", home_path(home, ""), 1) | unsetenv("XDG_STATE_HOME");
}

static int finish(void **state)
{
    (void)state;
    assets_close(assets);
    home_free(home);
    return 0;
}

static struct guest newcomer(const char *address)
{
    struct guest guest = {.limits = {.disk_mib = 1, .guest_disk_mib = 1, .keep_days = 30},
                          .root = (char *)home_path(home, GUEST_FOLDERS)};
    snprintf(guest.folder, sizeof guest.folder, "G%d", visitors++ % 100000);
    snprintf(guest.address.text, sizeof guest.address.text, "%s", address);
    return guest;
}

/* The run is still in play. */
static struct run *begin_run(const struct guest *guest)
{
    struct run_plan plan = {.course = {.mode = COURSE_CAMPAIGN, .first_level = 1}};
    struct run *run = run_start(&plan, assets, &problem);
    char *runs = guest_path(guest, GUEST_RUNS);
    assert_true(run_record_in(run, runs, NULL, &problem));
    free(runs);
    return run;
}

/* Walks over a coin. */
static void save_a_score(const struct guest *guest)
{
    const char *level = home_write(home, "coin.level", "map:\n######\n#>c..X\n######\n");
    struct run_plan plan = {.course = {.mode = COURSE_FILE, .first_level = 1, .path = level}};
    struct run *run = run_start(&plan, assets, &problem);
    char *runs = guest_path(guest, GUEST_RUNS);
    assert_true(run_record_in(run, runs, NULL, &problem));
    for (int tick = 0; tick < 100 && run_summary(run).score == 0; tick++)
        run_tick(run, (struct command){.forward = 127});
    assert_true(run_summary(run).score > 0);
    run_close(run);
    free(runs);
}

static void save_nothing(const struct guest *guest)
{
    run_close(begin_run(guest));
}

static bool visit(struct guest guest, void (*save)(const struct guest *))
{
    bool room = disk_make_room(&guest, DISK_NEW_FILE, &problem);
    if (room)
        save(&guest);
    disk_settle(&guest);
    return room;
}

static bool has_folder(const struct guest *guest)
{
    char *path = guest_path(guest, GUEST_RUNS);
    bool found = access(path, F_OK) == 0;
    free(path);
    return found;
}

static int64_t in_use(void)
{
    return folder_measure(home_path(home, GUEST_FOLDERS)).bytes;
}

static int fill(const char *address)
{
    int saved = 0;
    while (saved < VISITS && visit(newcomer(address), save_a_score))
        saved++;
    assert_in_range(saved, 1, VISITS - 1);
    return saved;
}

static void trivial_runs_make_way_for_those_of_their_own_address(void **state)
{
    (void)state;
    struct guest other = newcomer("b"), scorer = newcomer("a"), player = newcomer("a");
    assert_true(visit(other, save_nothing) && visit(scorer, save_a_score));
    assert_true(disk_make_room(&player, DISK_NEW_FILE, &problem));
    struct run *in_play = begin_run(&player);
    disk_settle(&player);
    for (int count = 0; count < VISITS; count++)
        assert_true(visit(newcomer("a"), save_nothing));
    assert_true(in_use() < MIB / 4);
    assert_true(has_folder(&other) && has_folder(&scorer) && has_folder(&player));
    run_close(in_play);
}

static void a_limit_falls_on_the_addresses_that_reached_it(void **state)
{
    (void)state;
    struct guest first = newcomer("a");
    assert_true(visit(first, save_a_score));
    for (char address[] = "a"; address[0] < 'k'; address[0]++) {
        fill(address);
        assert_non_null(strstr(problem.text, "from your address"));
    }
    assert_true(in_use() > MIB && visit(newcomer("honest"), save_a_score));
    assert_true(has_folder(&first) && disk_make_room(&first, DISK_OLD_RUN, &problem));
    assert_non_null(strstr(home_read(home, STATE "log"), "fill their share"));
}

static void a_crowd_of_new_addresses_does_not_stop_those_who_came_before(void **state)
{
    (void)state;
    struct guest regular = newcomer("regular");
    assert_true(visit(regular, save_a_score));
    char address[16] = "0";
    for (int count = 1; count < VISITS && visit(newcomer(address), save_a_score); count++)
        snprintf(address, sizeof address, "%d", count);
    assert_non_null(strstr(problem.text, "this server's saves fill"));
    assert_true(visit(regular, save_a_score) && disk_make_room(&regular, DISK_OLD_RUN, &problem));
}

static void a_full_address_cannot_take_over_the_folders_of_another(void **state)
{
    (void)state;
    int first = visitors, saved = fill("a");
    fill("b");
    for (int index = 0; index < saved; index++) {
        struct guest back = newcomer("b");
        snprintf(back.folder, sizeof back.folder, "G%d", (first + index) % 100000);
        assert_false(visit(back, save_a_score));
    }
    assert_false(visit(newcomer("a"), save_a_score));
}

static void a_guest_s_own_trivial_runs_go_unless_one_is_wanted(void **state)
{
    (void)state;
    struct guest guest = newcomer("a");
    for (int count = 0; count < VISITS; count++)
        assert_true(visit(guest, save_nothing));
    int64_t before = in_use();
    guest.limits.guest_disk_mib = 0;
    assert_false(disk_make_room(&guest, DISK_OLD_RUN, &problem));
    assert_non_null(strstr(problem.text, "your runs fill"));
    assert_int_equal(in_use(), before);
}

static void a_disk_that_was_filled_before_the_ledger_recovers(void **state)
{
    (void)state;
    struct guest scorer = newcomer(""), honest = newcomer("a");
    save_a_score(&scorer);
    while (in_use() < MIB + MIB / 8)
        save_nothing((struct guest[]){newcomer("")});
    home_write(home, STATE "ledger", home_read(home, "coin.level"));
    survey_if_due(&honest, time(NULL));
    for (int count = 0; count < 10; count++)
        assert_true(visit(honest, save_nothing));
    assert_true(in_use() < MIB + MIB / 16 && has_folder(&scorer));
}

static void age(const char *name)
{
    const struct timespec times[2] = {{.tv_sec = 1000}, {.tv_sec = 1000}};
    assert_int_equal(utimensat(AT_FDCWD, home_path(home, name), times, 0), 0);
}

static void only_a_survey_finds_the_wholly_stale_folders_of_others(void **state)
{
    (void)state;
    const char *const names[] = {"guests/OLD/a", "guests/OWN/a", "guests/MIX/a", "guests/note",
                                 "guests/OLD",   "guests/OWN",   "guests/MIX"};
    struct guest guest = newcomer("a");
    memcpy(guest.folder, "OWN", sizeof "OWN");
    assert_true(disk_make_room(&guest, DISK_NEW_FILE, &problem));
    survey_if_due(&guest, time(NULL));
    for (int index = 0; index < 4; index++)
        home_write(home, names[index], "text");
    home_write(home, "guests/MIX/fresh", "text");
    home_write(home, "away/a", "text");
    assert_int_equal(symlink("../../away", home_path(home, "guests/OLD/link")), 0);
    for (int index = 0; index < 7; index++)
        age(names[index]);

    assert_true(disk_make_room(&guest, DISK_NEW_FILE, &problem));
    survey_if_due(&guest, time(NULL));
    assert_string_equal(home_read(home, "guests/OLD/a"), "text");
    survey_if_due(&guest, time(NULL) + SURVEY_INTERVAL_SECONDS);
    assert_int_equal(access(home_path(home, "guests/OLD"), F_OK), -1);
    for (int index = 1; index < 4; index++)
        assert_string_equal(home_read(home, names[index]), "text");
    assert_string_equal(home_read(home, "away/a"), "text");
}

static void the_log_is_bounded(void **state)
{
    (void)state;
    char line[400];
    for (int count = 0; count < 3 * HOST_LOG_LIMIT / (int)sizeof line; count++) {
        snprintf(line, sizeof line, "%390d", count);
        host_log(line);
    }
    host_log("the last");
    assert_non_null(strstr(home_read(home, STATE "log"), " the last\n"));
    assert_true(folder_measure(home_path(home, STATE)).bytes < 2 * HOST_LOG_LIMIT + MIB / 8);
    assert_int_equal(access(home_path(home, STATE "log.old"), F_OK), 0);
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, start, finish)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(trivial_runs_make_way_for_those_of_their_own_address),
        TEST(a_limit_falls_on_the_addresses_that_reached_it),
        TEST(a_crowd_of_new_addresses_does_not_stop_those_who_came_before),
        TEST(a_full_address_cannot_take_over_the_folders_of_another),
        TEST(a_guest_s_own_trivial_runs_go_unless_one_is_wanted),
        TEST(a_disk_that_was_filled_before_the_ledger_recovers),
        TEST(only_a_survey_finds_the_wholly_stale_folders_of_others),
        TEST(the_log_is_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
