/* A flood of input costs little, and a person's keys are never taken for one. */
#include "support/test.h"

#include <signal.h>
#include <stdio.h>

#include "support/menu.h"
#include "support/terminal_checks.h"

static struct rig *open_options(void)
{
    struct rig *rig = rig_start((struct rig_setup){.argv = GAME(NULL), .simulated_clock = true});
    menu_choose(rig, "Options");
    rig_expect_text(rig, "Keys...");
    return rig;
}

static void send_many(struct rig *rig, const char *keys, int count)
{
    while (count-- > 0)
        rig_send(rig, keys);
}

static void a_flood_makes_few_frames_and_the_next_key_works(void **state)
{
    (void)state;
    struct rig *rig = open_options();
    int frames = rig_frames(rig);
    for (int i = 0; i < 2000; i++) {
        send_many(rig, PRESS_DOWN CONTROL_L, 5);
        rig_advance(rig, MILLISECOND);
    }
    assert_in_range(rig_frames(rig) - frames, 60, 2 * 60 + 35);
    rig_advance(rig, 100 * MILLISECOND);
    rig_send(rig, "\033");
    rig_expect_text(rig, "New game");
    terminal_finish(rig);
}

/* Were the flood carried out, the Esc and Q at its end would quit with status 0. */
static void the_excess_is_dropped_but_not_control_c(void **state)
{
    (void)state;
    struct rig *rig = open_options();
    char flood[4000];
    memset(flood, 'x', sizeof flood);
    snprintf(flood + sizeof flood - 10, 10, "\033\033[Aq" CONTROL_C);
    rig_send(rig, flood);
    assert_int_equal(rig_expect_exit(rig), 128 + SIGINT);
    rig_free(rig);
}

static void a_hang_up_does_not_wait_for_the_flood(void **state)
{
    (void)state;
    struct rig *rig = open_options();
    menu_go_to(rig, "Volume");
    send_many(rig, PRESS_LEFT PRESS_RIGHT, 50000);
    rig_advance(rig, 20 * MILLISECOND);
    rig_hang_up(rig);
    microseconds closed = rig_now(rig);
    assert_int_equal(rig_expect_exit(rig), 128 + SIGHUP);
    assert_in_range(rig_now(rig) - closed, 0, 100 * MILLISECOND);
    rig_free(rig);
}

static void fast_typing_and_a_pasted_name_are_kept_whole(void **state)
{
    (void)state;
    struct rig *rig = open_options();
    menu_choose(rig, "Name");
    send_many(rig, "\177", 20);
    for (int i = 0; i < 300; i++) {
        rig_send(rig, i % 2 ? "\177" : "x");
        rig_advance(rig, 10 * MILLISECOND);
    }
    rig_send(rig, "\033[200~Pasted \033[201~and typed\r");
    rig_expect_text(rig, "Keys...");
    rig_expect_text(rig, " Pasted and typed");
    terminal_finish(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flood_makes_few_frames_and_the_next_key_works),
        cmocka_unit_test(the_excess_is_dropped_but_not_control_c),
        cmocka_unit_test(a_hang_up_does_not_wait_for_the_flood),
        cmocka_unit_test(fast_typing_and_a_pasted_name_are_kept_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
