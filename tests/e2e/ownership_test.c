/* The game leaves the user's files as the user arranged them, even when root plays. */
#include "support/test.h"

#include <sys/stat.h>
#include <unistd.h>

#include "support/capture.h"
#include "support/menu.h"

#define SETTINGS ".config/glyphfire/settings.ini"
#define BEFORE "[sound]\nvolume = 50\n"
#define AFTER "[sound]\nvolume = 100\n"

enum { USER = 54321, GROUP = 54322, OTHER_USER = 54323 };

static struct home *home;
static struct problem problem;

static int start(void **state)
{
    (void)state;
    home = home_new();
    return 0;
}

static int finish(void **state)
{
    (void)state;
    home_free(home);
    return 0;
}

static struct stat facts_of(const char *name)
{
    struct stat facts;
    assert_int_equal(lstat(home_path(home, name), &facts), 0);
    return facts;
}

static bool update(const char *name, const char *text)
{
    return file_update(home_path(home, name), text, strlen(text), &problem);
}

static void links_go_on_leading_to_the_file(void **state)
{
    (void)state;
    assert_int_equal(link(home_write(home, "first", BEFORE), home_path(home, "second")), 0);
    assert_true(update("second", AFTER));
    assert_string_equal(home_read(home, "first"), AFTER);
    assert_true(update("second", BEFORE));
    assert_string_equal(home_read(home, "first"), BEFORE);

    assert_int_equal(symlink("absent", home_path(home, "link")), 0);
    assert_true(update("link", BEFORE) && update("link", AFTER));
    assert_true(S_ISLNK(facts_of("link").st_mode));
    assert_string_equal(home_read(home, "absent"), AFTER);

    assert_int_equal(symlink("loop", home_path(home, "loop")), 0);
    assert_false(update("loop", AFTER));
    assert_true(S_ISLNK(facts_of("loop").st_mode));
}

static void owner_group_and_mode_stay(void **state)
{
    (void)state;
    if (geteuid() != 0)
        skip();
    const char *path = home_write(home, "file", BEFORE);
    assert_int_equal(chown(path, USER, GROUP) | chmod(path, 0646), 0);
    assert_true(update("file", AFTER));
    /* Another user can neither give a new file away nor, the first time, make one there. */
    for (mode_t directory = 0755; directory <= 0777; directory += 0022) {
        assert_int_equal(chmod(home_path(home, ""), directory) | seteuid(OTHER_USER), 0);
        bool updated = update("file", directory == 0755 ? BEFORE : AFTER);
        assert_true(seteuid(0) == 0 && updated);
    }
    struct stat facts = facts_of("file");
    assert_true(facts.st_uid == USER && facts.st_gid == GROUP && (facts.st_mode & 0777) == 0646);
    assert_string_equal(home_read(home, "file"), AFTER);
}

static struct rig *start_game(void)
{
    return rig_start((struct rig_setup){.argv = LIST("glyphfire"), .home = home});
}

static void change_an_option(struct rig *rig)
{
    menu_choose(rig, "Options");
    menu_choose(rig, "Turn speed");
}

static void read_only_settings_stay_as_they_are(void **state)
{
    (void)state;
    assert_int_equal(chmod(home_write(home, SETTINGS, BEFORE), 0444), 0);
    struct rig *rig = start_game();
    change_an_option(rig);
    rig_expect_text(rig, "In force until you quit");
    rig_free(rig);
    assert_string_equal(home_read(home, SETTINGS), BEFORE);
}

static void settings_that_cannot_be_read_do_not_stop_the_game(void **state)
{
    (void)state;
    home_write(home, SETTINGS "/no mode stops root, but a directory does", "");
    struct rig *rig = start_game();
    rig_expect_text(rig, "The default settings are in use: cannot read");
    rig_send(rig, "\r");
    change_an_option(rig);
    rig_expect_text(rig, "In force until you quit");
    rig_free(rig);
    assert_true(S_ISDIR(facts_of(SETTINGS).st_mode));
}

static void what_root_makes_in_a_user_s_home_is_the_user_s(void **state)
{
    (void)state;
    if (geteuid() != 0)
        skip();
    assert_int_equal(chown(home_path(home, ""), USER, GROUP), 0);
    struct rig *rig = start_game();
    change_an_option(rig);
    rig_send(rig, "p");
    menu_choose(rig, "New game");
    menu_choose(rig, "Normal");
    rig_expect_text(rig, "HP 100");
    rig_free(rig);
    const char *journal = home_path(home, "run.journal");
    capture_expect_success(home, LIST("glyphfire", "--bot=walker", "--headless", "--skill=hard",
                                      "--seed=1", "--record", journal));
    capture_expect_success(home, LIST("glyphfire", "--submit", journal, "--name=Root"));
    capture_expect_success(home, LIST("glyphfire", "--replay", journal, "--span=-1", "--size=20x6",
                                      "--cast", home_path(home, "run.cast")));

    assert_int_equal(facts_of(SETTINGS).st_gid, GROUP);
    assert_int_equal(facts_of(".local/share/glyphfire/scores.db").st_uid, USER);
    struct capture others = capture_run((struct capture_setup){
        .argv = LIST("find", home_path(home, ""), "-user", "0", "!", "-type", "l")});
    assert_int_equal(others.status, 0);
    assert_string_equal(others.out.bytes, "");
    capture_free(&others);
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, start, finish)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(links_go_on_leading_to_the_file),
        TEST(owner_group_and_mode_stay),
        TEST(read_only_settings_stay_as_they_are),
        TEST(settings_that_cannot_be_read_do_not_stop_the_game),
        TEST(what_root_makes_in_a_user_s_home_is_the_user_s),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
