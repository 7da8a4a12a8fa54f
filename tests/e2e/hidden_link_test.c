/* The real game in a real tmux or screen, behind a real sshd. Rates are for pacing_test. */
#include "support/test.h"

#include <stdlib.h>

#include "render/render.h"
#include "support/loopback.h"
#include "support/sshd.h"
#include "support/terminal_checks.h"

#define TMUX "tmux -u -S ~/socket -f /dev/null "
#define SCREEN "SCREENDIR=~/sockets screen -U -T screen-256color -c /dev/null "
/* The limit ends the game, and with it the multiplexer, if a failure leaves them behind. */
#define LIMITED_GAME "env LANG=C.UTF-8 timeout --foreground 120 glyphfire --seed 1 --level 1"

static struct home *home;
static struct sshd sshd;
static bool own_network;

/* In motion, a window this large gets full detail only from several times the blind limit. */
static struct rig *log_in(const char *command)
{
    struct rig *rig = rig_start(
        (struct rig_setup){.argv = LIST("ssh", "-F", sshd.client_config, "-tt", "server", command),
                           .home = home,
                           .columns = 200,
                           .rows = 50});
    rig_expect_text(rig, "HP");
    return rig;
}

static bool streams_full_detail(struct rig *rig, const void *context)
{
    (void)context;
    const char *rate = strstr(rig_text(rig), " fps ");
    return rate && strtol(rate + strlen(" fps "), NULL, 10) > 180 &&
           terminal_detail(rig) >= DETAIL_HIGH;
}

static void turn_in_full_detail(struct rig *rig)
{
    rig_send(rig, "\t");
    terminal_turn(rig);
    rig_expect(rig, streams_full_detail, NULL, "full detail, at well over 1 Mbit/s");
}

static void quit(struct rig *rig)
{
    rig_release(rig);
    rig_send(rig, CONTROL_C);
    rig_expect_exit(rig);
    rig_free(rig);
}

static void attach_anew(const char *start, const char *attach)
{
    struct rig *first = log_in(start);
    struct rig *second = log_in(attach);
    rig_free(first);
    turn_in_full_detail(second);
    quit(second);
}

static void a_fast_link_gets_full_detail_after_attaching_anew(void **state)
{
    (void)state;
    attach_anew(TMUX "new-session " LIMITED_GAME, TMUX "attach -d");
    attach_anew(SCREEN LIMITED_GAME, SCREEN "-d -r");
}

static void a_link_that_slows_loses_detail_and_still_shows_keys(void **state)
{
    (void)state;
    if (!own_network)
        skip();
    struct rig *rig = log_in(TMUX "new-session " LIMITED_GAME);
    turn_in_full_detail(rig);
    loopback_limit(home, 400);
    terminal_expect_detail(rig, DETAIL_LOWEST, DETAIL_LOWEST);
    rig_release(rig);
    rig_send(rig, "p");
    rig_expect_text(rig, "Paused");
    quit(rig);
}

static int start(void **state)
{
    (void)state;
    home = home_new();
    own_network = loopback_isolate(home);
    sshd = sshd_start(home, NULL);
    return 0;
}

static int finish(void **state)
{
    (void)state;
    sshd_stop(&sshd);
    home_free(home);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_link_gets_full_detail_after_attaching_anew),
        cmocka_unit_test(a_link_that_slows_loses_detail_and_still_shows_keys),
    };
    return cmocka_run_group_tests(tests, start, finish);
}
