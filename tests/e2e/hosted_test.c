/* Guests, through a private sshd that runs the shipped Match block. */
#include "support/test.h"

#include <fcntl.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#include "base/memory.h"
#include "base/platform.h"
#include "support/capture.h"
#include "support/menu.h"
#include "support/sshd.h"

#define GUEST ".local/share/glyphfire/guests/AAAA-AAAA/"

static struct home *home;
static struct sshd sshd;

/*
 * The shipped block, for this user and this build. The key that they log in with is not passed on.
 */
static int start(void **state)
{
    (void)state;
    home = home_new();
    char *path = memory_format("%s/hosting/sshd.conf", variable_or("srcdir", ".."));
    struct capture block = capture_run((struct capture_setup){
        .argv = LIST("sed", "s/User play/User */; s|/usr/games/||; /Password/d; /ExposeAuthInfo/d",
                     realpath(path, (char[4096]){0}))});
    assert_int_equal(block.status, 0);
    sshd = sshd_start(home, block.out.bytes);
    capture_free(&block);
    free(path);
    return 0;
}

static int finish(void **state)
{
    (void)state;
    sshd_stop(&sshd);
    home_free(home);
    return 0;
}

static void set_limits(const char *text)
{
    home_write(home, ".config/glyphfire/hosted.ini", text);
}

static struct rig *visit(void)
{
    return rig_start((struct rig_setup){
        .argv = LIST("ssh", "-tt", "-F", sshd.client_config, "server"), .columns = 100});
}

static void start_game(struct rig *rig)
{
    menu_choose(rig, "New game");
    menu_choose(rig, "Normal");
    rig_expect_text(rig, "HP 100");
}

/* Without sshd, so that the host can give options. */
static struct rig *come_back(const char *const *argv)
{
    struct rig *rig = rig_start((struct rig_setup){.argv = argv, .home = home});
    menu_choose(rig, "Enter your code");
    rig_expect_text(rig, "Enter accepts");
    rig_send(rig, "aaaa-aaaa\r");
    rig_expect_no_text(rig, "Enter accepts");
    return rig;
}

/* The first thing in `text` that could be a code, or NULL. */
static const char *find_code(const char *text)
{
    regex_t pattern;
    regmatch_t match;
    assert_int_equal(regcomp(&pattern, "[0-9A-Z]{4}-[0-9A-Z]{4}", REG_EXTENDED), 0);
    bool found = regexec(&pattern, text, 1, &match, 0) == 0;
    regfree(&pattern);
    return found ? text + match.rm_so : NULL;
}

static bool shows_code(struct rig *rig, const void *context)
{
    (void)context;
    return find_code(rig_text(rig)) != NULL;
}

static bool shows(struct rig *rig, const void *text)
{
    return rig_shows(rig, text);
}

static void a_guest_reaches_the_game_and_nothing_else(void **state)
{
    (void)state;
    const char *proof = home_path(home, "proof");
    struct rig *rig = rig_start((struct rig_setup){
        .argv = LIST("ssh", "-tt", "-F", sshd.client_config, "server", "touch", proof)});
    start_game(rig);
    rig_expect_text(rig, "▄");
    rig_send(rig, "\032p");
    menu_choose(rig, "Save and quit");
    assert_int_equal(rig_expect_exit(rig), 0);
    assert_true(rig_shows(rig, "enter your code"));
    assert_int_equal(access(proof, F_OK), -1);
    rig_free(rig);

    struct capture piped = capture_run((struct capture_setup){
        .argv = LIST("ssh", "-T", "-F", sshd.client_config, "server", "echo", "shell")});
    assert_int_equal(piped.status, 1);
    assert_string_equal(piped.out.bytes, "");
    assert_non_null(strstr(piped.err.bytes, "must be a terminal"));
    capture_free(&piped);
}

static void only_its_code_brings_back_a_run_and_a_name(void **state)
{
    (void)state;
    home_write(home, ".config/glyphfire/settings.ini", "name = Landlord\n");
    struct rig *first = visit();
    menu_choose(first, "Options");
    menu_choose(first, "Name");
    rig_send(first, "Ada\r");
    rig_expect_text(first, "Ada");
    assert_false(rig_shows(first, "Landlord"));
    rig_send(first, "p");
    menu_choose(first, "Show your code");
    rig_expect(first, shows_code, NULL, "a code");
    char code[16];
    snprintf(code, sizeof code, "%.9s\r", find_code(rig_text(first)));
    rig_send(first, "\r");
    start_game(first);
    rig_send(first, "wp");
    rig_expect_text(first, "Save and quit");
    rig_expect_text(first, "The Bunker");
    rig_set_link(first, (struct rig_link){.stalled = true});

    struct rig *second = visit();
    menu_choose(second, "Options");
    rig_expect_text(second, "Name");
    assert_false(rig_shows(second, "Ada"));
    rig_send(second, "p");
    rig_expect_text(second, "Quit");
    assert_false(rig_shows(second, "Continue"));
    menu_choose(second, "Enter your code");
    rig_send(second, code);
    menu_choose(second, "open       1 The Bunker");
    menu_choose(second, "All options");
    rig_expect_text(second, "Ada");
    rig_free(second);
    rig_free(first);
    assert_string_equal(home_read(home, ".config/glyphfire/settings.ini"), "name = Landlord\n");
}

static void a_code_is_shown_only_on_request_and_on_leaving(void **state)
{
    (void)state;
    struct rig *rig = rig_start((struct rig_setup){
        .argv = LIST("glyphfire", "--hosted"), .home = home, .simulated_clock = true});
    rig_expect_text(rig, "note it");
    start_game(rig);
    assert_true(rig_advance_until(rig, shows, "note your code", 20 * SECOND));
    assert_null(find_code(rig_text(rig)));
    rig_send(rig, "p");
    menu_go_to(rig, "Show your code");
    assert_null(find_code(rig_text(rig)));
    rig_send(rig, "\r");
    rig_expect(rig, shows_code, NULL, "a code");
    char code[16];
    snprintf(code, sizeof code, "%.9s", find_code(rig_text(rig)));
    rig_send(rig, "\r");
    rig_expect_no_text(rig, code);
    menu_choose(rig, "Save and quit");
    rig_expect_exit(rig);
    assert_true(rig_shows(rig, code));
    rig_free(rig);
}

static bool is_seated(struct rig *rig, const void *seats)
{
    (void)rig;
    int descriptor = open(seats, O_RDONLY | O_CLOEXEC);
    bool seated = platform_range_is_locked(descriptor, 0, 1);
    assert_int_equal(close(descriptor), 0);
    return seated;
}

static bool has_left(struct rig *rig, const void *seats)
{
    return !is_seated(rig, seats);
}

static void a_dead_link_gives_up_its_seat_but_a_stalled_one_does_not(void **state)
{
    (void)state;
    const char *seats = home_path(home, ".local/state/glyphfire/visits");
    set_limits("stall-seconds = 2\n");
    /* The bot keeps the view moving. A still one asks nothing, and leaves the matter to sshd. */
    struct rig *rig =
        rig_start((struct rig_setup){.argv = LIST("glyphfire", "--hosted", "--autoplay"),
                                     .home = home,
                                     .simulated_clock = true});
    rig_expect_text(rig, "HP 100");
    rig_advance(rig, 200 * MILLISECOND);
    rig_set_link(rig, (struct rig_link){.stalled = true});
    rig_advance(rig, 2 * SECOND);
    rig_set_link(rig, (struct rig_link){0});
    rig_advance(rig, 2 * SECOND);
    rig_set_link(rig, (struct rig_link){.stalled = true});
    rig_advance(rig, 2 * SECOND);
    assert_true(is_seated(rig, seats));
    assert_true(rig_advance_until(rig, has_left, seats, 3 * SECOND));
    rig_free(rig);
}

static void guessing_codes_ends_the_visit(void **state)
{
    (void)state;
    struct rig *rig = visit();
    menu_choose(rig, "Enter your code");
    rig_send(rig, "../\r");
    rig_expect_text(rig, "eight letters");
    rig_send(rig, "\177\177\177aaaa-aaaa\r");
    rig_expect_text(rig, "Tries left: 4");
    rig_send(rig, "\r\r\r\r");
    rig_expect_exit(rig);
    assert_true(rig_shows(rig, "Closed after 5 wrong codes"));
    rig_free(rig);
}

static void each_limit_says_what_it_is(void **state)
{
    (void)state;
    set_limits("games = 1\ncolumns = 80\ndisk-mib = 0\n");
    struct rig *first = visit();
    rig_expect_text(first, "up to 80x60");
    start_game(first);
    rig_expect_text(first, "limit of 0 MiB");
    assert_int_equal(emulator_cell(rig_emulator(first), 90, 10).background, DEFAULT_COLOR);
    struct rig *second = visit();
    assert_int_equal(rig_expect_exit(second), 75);
    assert_true(rig_shows(second, "this server is full"));
    rig_free(second);
    rig_free(first);

    set_limits("idle-seconds = 1\n");
    struct rig *idle = visit();
    assert_int_equal(rig_expect_exit(idle), 0);
    assert_true(rig_shows(idle, "Closed after 1 s without a key"));
    rig_free(idle);
}

static void the_host_s_rates_are_the_most_that_a_guest_gets(void **state)
{
    (void)state;
    home_write(home, GUEST "settings.ini", "fps = 60\nmax-rate = auto\n");
    struct rig *rig = come_back(LIST("glyphfire", "--hosted", "--fps=20", "--max-rate=512"));
    menu_choose(rig, "Options");
    rig_expect_text(rig, "512");
    menu_go_to(rig, "Frame rate");
    rig_expect_text(rig, "< 20 >");
    rig_send(rig, PRESS_RIGHT);
    rig_expect_text(rig, "This server allows no more");
    rig_send(rig, PRESS_LEFT);
    rig_expect_text(rig, "< 15 >");
    rig_free(rig);
}

static void a_guest_never_writes_the_host_s_settings(void **state)
{
    (void)state;
    home_write(home, GUEST "note", "");
    struct rig *rig =
        rig_start((struct rig_setup){.argv = LIST("glyphfire", "--hosted"), .home = home});
    menu_choose(rig, "Enter your code");
    rig_expect_text(rig, "Enter accepts");
    home_write(home, ".config/glyphfire/settings.ini", "half an edit");
    rig_send(rig, "aaaa-aaaa\r");
    rig_expect_no_text(rig, "Enter accepts");
    home_write(home, ".config/glyphfire/settings.ini", "; mended\n");
    menu_choose(rig, "Options");
    menu_choose(rig, "Name");
    rig_expect_text(rig, "Enter accepts");
    rig_send(rig, "Ada\r");
    rig_expect_no_text(rig, "Enter accepts");
    rig_expect_text(rig, "Ada");
    rig_free(rig);
    assert_string_equal(home_read(home, ".config/glyphfire/settings.ini"), "; mended\n");
    assert_non_null(strstr(home_read(home, GUEST "settings.ini"), "Ada"));
}

static void old_runs_cannot_grow_without_end(void **state)
{
    (void)state;
    home_write(home, GUEST "note", "");
    struct rig *rig = come_back(LIST("glyphfire", "--hosted"));
    start_game(rig);
    rig_send(rig, "p");
    menu_choose(rig, "Save and go");
    menu_choose(rig, "Enter your code");
    rig_expect_text(rig, "Your runs so far stay under");
    assert_false(rig_shows(rig, "AAAA"));
    rig_send(rig, "bcde-fg");
    rig_expect_text(rig, "****-*g_");
    rig_free(rig);
    set_limits("disk-mib = 0\n");
    rig = come_back(LIST("glyphfire", "--hosted"));
    menu_choose(rig, "saved");
    rig_expect_text(rig, "limit of 0 MiB");
    rig_free(rig);
}

static void coming_back_renews_a_code(void **state)
{
    (void)state;
    home_write(home, GUEST "note", "");
    assert_int_equal(utime(home_path(home, GUEST), &(struct utimbuf){1, 1}), 0);
    rig_free(come_back(LIST("glyphfire", "--hosted")));
    struct stat folder;
    assert_int_equal(stat(home_path(home, GUEST), &folder), 0);
    assert_true(folder.st_mtime > 1);
}

static void a_key_that_sshd_names_takes_the_place_of_a_code(void **state)
{
    (void)state;
    sshd_stop(&sshd);
    sshd = sshd_start(home, "ForceCommand glyphfire --hosted\nExposeAuthInfo yes\n");
    struct rig *rig = visit();
    rig_expect_text(rig, "New game");
    assert_false(rig_shows(rig, "code"));
    rig_free(rig);
    struct capture listed = capture_run((struct capture_setup){
        .argv = LIST("ssh-keygen", "-lf", home_path(home, "sshd/user_key.pub"))});
    char *words = memory_format("%.50s arrives", strstr(listed.out.bytes, "SHA256:"));
    assert_non_null(strstr(home_read(home, ".local/state/glyphfire/log"), words));
    free(words);
    capture_free(&listed);
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, start, finish)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_guest_reaches_the_game_and_nothing_else),
        TEST(only_its_code_brings_back_a_run_and_a_name),
        TEST(a_code_is_shown_only_on_request_and_on_leaving),
        TEST(a_dead_link_gives_up_its_seat_but_a_stalled_one_does_not),
        TEST(guessing_codes_ends_the_visit),
        TEST(each_limit_says_what_it_is),
        TEST(the_host_s_rates_are_the_most_that_a_guest_gets),
        TEST(a_guest_never_writes_the_host_s_settings),
        TEST(old_runs_cannot_grow_without_end),
        TEST(coming_back_renews_a_code),
        TEST(a_key_that_sshd_names_takes_the_place_of_a_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
