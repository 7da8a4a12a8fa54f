/* A keeper built with --enable-shared-scores and installed by root, as two users see it. */
#include <grp.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/capture.h"
#include "support/failure.h"
#include "support/requests.h"
#include "support/runs.h"
#include "support/test.h"

#if defined __has_feature
#if __has_feature(address_sanitizer)
#define __SANITIZE_ADDRESS__ 1
#endif
#endif

static const char ann[] = "60001", bo[] = "60002";

/* Only main.c differs from the build in hand, so that build's library is used as it is. */
static const char install[] =
    "source=$(cd \"$1\" && cd \"$2\" && pwd); umask 022; chmod 755 \"$HOME\" \"$HOME/..\";"
    "mkdir \"$HOME/build\" && cd \"$HOME/build\" && cp \"$1/libglyphfire.a\" . &&"
    "\"$source/configure\" --enable-shared-scores --without-portaudio --prefix=\"$HOME\""
    " --disable-dependency-tracking &&"
    "make -o libglyphfire.a -o Makefile install-pkglibexecPROGRAMS &&"
    "make -o Makefile install-exec-hook && mkdir -m 777 \"$HOME/open\"";

static bool can_test(struct desk *desk)
{
#ifdef __SANITIZE_ADDRESS__
    bool sanitized = true; /* the leak check cannot run in a setgid program */
#else
    bool sanitized = false;
#endif
    struct statvfs disk;
    MUST(statvfs(home_path(desk->home, ""), &disk) == 0);
    bool built_in_source = access("configure", F_OK) == 0;
    return geteuid() == 0 && getgrnam("games") && !(disk.f_flag & ST_NOSUID) && !sanitized &&
           !built_in_source;
}

/* Runs a shell command as a user with no groups. Returns what it printed, for the desk's life. */
static const char *as(struct desk *desk, const char *user, const char *command, struct buffer input)
{
    char *line = memory_format("cd; keeper=libexec/glyphfire/glyphfire-scores; %s 2>&1", command);
    struct capture result =
        capture_run((struct capture_setup){.argv = LIST("setpriv", "--reuid", user, "--regid", user,
                                                        "--clear-groups", "sh", "-c", line),
                                           .home = desk->home,
                                           .input = input.bytes,
                                           .input_size = input.size});
    home_write(desk->home, "printed", result.out.bytes);
    capture_free(&result);
    free(line);
    free(input.bytes);
    return home_read(desk->home, "printed");
}

static const char *shell(struct desk *desk, const char *user, const char *command)
{
    return as(desk, user, command, (struct buffer){0});
}

static const char *submit(struct desk *desk, const char *user, const char *keeper, int seed)
{
    struct run_plan plan = runs_campaign;
    plan.course.seed = (uint64_t)seed;
    plan.bot = seed == 0;
    unlink(desk->path);
    runs_finish(plan, desk->path);
    const char *salt = shell(desk, user, "echo salt | $keeper");
    return as(desk, user, keeper, requests_submit(desk->path, salt, (struct lie){.name = user}));
}

/* The packager's make can reach neither the sources nor the group. */
static void expect_staging_without_root(struct desk *desk)
{
    assert_string_equal(shell(desk, ann, "install -D $keeper open/stage$HOME/$keeper"), "");
    const char *told = shell(
        desk, ann,
        "cd open && cp ../build/Makefile . &&"
        "make -s -o Makefile install-exec-hook DESTDIR=$HOME/open/stage >told 2>&1 && cat told &&"
        "cd stage$HOME && stat -c '%a %g' $keeper var/games/* var/games/*/*");
    runs_expect_words(told, "the package must run:\n  chgrp -R games /");
    runs_expect_words(told, "\n755 60001\n770 60001\n660 60001\n");
    runs_expect_words(
        shell(desk, ann,
              "cd open && make -s -o Makefile install-exec-hook prefix=$HOME/open/stage$HOME"),
        "Error 1");
}

static void two_users_share_a_board_that_only_the_keeper_can_touch(void **state)
{
    struct desk *desk = *state;
    if (!can_test(desk))
        skip();
    char build[PATH_MAX];
    MUST(getcwd(build, sizeof build));
    struct capture installed = capture_run((struct capture_setup){
        .argv = LIST("sh", "-ec", install, "sh", build, variable_or("srcdir", "..")),
        .home = desk->home,
        .patience = 6 * PATIENCE});
    if (installed.status != 0)
        harness_fail("%s", installed.err.bytes);
    capture_free(&installed);
    assert_string_equal(shell(desk, "0", "stat -c '%a %U %G' $keeper var/games/* var/games/*/*"),
                        "2755 root games\n2770 root games\n660 root games\n");

    expect_staging_without_root(desk);

    runs_expect_words(submit(desk, ann, "$keeper", 0), "does not take the bot");
    runs_expect_words(submit(desk, ann, "umask 077; $keeper", 1), "ok 1 ");
    runs_expect_words(submit(desk, ann, "SSH_CONNECTION='192.0.2.1 1 192.0.2.2 22' $keeper", 2),
                      "later too soon");
    runs_expect_words(submit(desk, bo, "XDG_DATA_HOME=$HOME/open $keeper", 2), "ok ");
    const char *board = shell(desk, ann, "echo list 0 | $keeper");
    runs_expect_words(board, " 60001\n");
    runs_expect_words(board, " 60002\n");

    runs_expect_words(shell(desk, bo, "touch var/games/glyphfire/scores.db"), "Permission denied");
    runs_expect_words(shell(desk, bo, "echo salt | $keeper --db var/games/glyphfire/scores.db"),
                      "Permission denied");
    runs_expect_words(shell(desk, bo, "echo salt | $keeper --db open/own.db"), "ok ");
    runs_expect_words(shell(desk, bo, "echo salt | XDG_DATA_HOME=$HOME/open $keeper --hosted"),
                      "ok ");
    assert_string_equal(shell(desk, bo, "stat -c %g open/own.db open/glyphfire/scores.db"),
                        "60002\n60002\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNS_TEST(two_users_share_a_board_that_only_the_keeper_can_touch)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
