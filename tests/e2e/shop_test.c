/* The descent in the real game: its menu row, its shop and its board. */
#include "support/test.h"

#include <string.h>

#include "bot/bot.h"
#include "session/simulation.h"
#include "support/capture.h"
#include "support/menu.h"
#include "support/runs.h"
#include "ui/descent/perk_text.h"

static struct rig *start(struct desk *desk, const char *const *argv)
{
    return rig_start((struct rig_setup){.argv = argv, .home = desk->home, .simulated_clock = true});
}

/* Returns the first offer. */
static struct offer save_at_the_shop(struct desk *desk)
{
    struct run_plan plan = {{COURSE_DESCENT, 7, .first_level = 1}, .skill = SKILL_NORMAL};
    struct run *run = runs_start(plan, desk->built_in, NULL);
    struct bot *bot = bot_create(BOT_DIRECT, 1);
    assert_true(run_record_in(run, home_path(desk->home, ".local/share/glyphfire/runs"), NULL,
                              &desk->problem));
    while (run_world(run)->outcome == OUTCOME_PLAYING)
        run_tick(run, bot_command(bot, run_world(run), 0));
    struct offer offer = simulation_shop(run_simulation(run)).offers[0];
    bot_free(bot);
    run_close(run);
    return offer;
}

static void a_resumed_shop_sells_and_the_hud_shows_the_perk(void **state)
{
    struct desk *desk = *state;
    int ware = save_at_the_shop(desk).ware;
    struct rig *rig = start(desk, LIST("glyphfire"));
    menu_choose(rig, "Continue");
    rig_expect_text(rig, "1 The descent");
    rig_send(rig, "\r");
    rig_expect_text(rig, "Floor 1 cleared");
    rig_expect_no_text(rig, "Coins that you keep"); /* the note is of the offer that is chosen */
    rig_send(rig, "\r");
    rig_expect_text(rig, "bought");
    rig_send(rig, "\r");
    rig_expect_no_text(rig, "bought");
    rig_send(rig, "\r");
    menu_choose(rig, "Go down to floor 2");
    rig_expect_text(rig, "Floor 2: ");
    rig_expect_text(rig, perk_text_name(ware, 1).text);
    rig_send(rig, "p");
    menu_choose(rig, "Your perks");
    rig_expect_text(rig, perk_text_summary(ware));
    rig_send(rig, "\r");
    menu_choose(rig, "Resume");
    rig_resize(rig, 160, 48);
    rig_expect_text(rig, "Secrets");
    rig_expect_no_text(rig, "Par ");
    rig_free(rig);
}

static void a_narrow_shop_shows_its_whole_account_and_quitting_spends_nothing(void **state)
{
    struct desk *desk = *state;
    save_at_the_shop(desk);
    for (int visit = 0; visit < 2; visit++) {
        struct rig *rig = start(desk, LIST("glyphfire"));
        rig_resize(rig, 40, 24);
        menu_choose(rig, "Continue");
        rig_expect_text(rig, "1 The descent ");
        rig_send(rig, "\r");
        rig_expect_text(rig, "Go down");
        assert_true(rig_shows(rig, " kills +") && rig_shows(rig, "Coins for speed +"));
        assert_false(rig_shows(rig, "bought"));
        rig_advance(rig, SECOND);
        rig_send(rig, "\r");
        rig_expect_text(rig, "bought");
        rig_send(rig, "\003");
        rig_expect_exit(rig);
        rig_free(rig);
    }
}

static bool is_on_board(struct desk *desk, const char *option)
{
    struct capture list = capture_run(
        (struct capture_setup){.argv = LIST("glyphfire", "--scores", option), .home = desk->home});
    bool found = strstr(list.out.bytes, "Orla");
    assert_int_equal(list.status, 0);
    capture_free(&list);
    return found;
}

static void it_has_a_board_of_its_own_and_a_row_in_the_menu(void **state)
{
    struct desk *desk = *state;
    capture_expect_success(desk->home, LIST("glyphfire", "--descent", "--headless", "--bot",
                                            "turret", "--seed", "1", "--record", desk->path));
    capture_expect_success(desk->home, LIST("glyphfire", "--submit", desk->path, "--name", "Orla"));
    assert_true(is_on_board(desk, "--descent"));
    assert_false(is_on_board(desk, "--daily") || is_on_board(desk, NULL));

    struct rig *rig = start(desk, LIST("glyphfire"));
    menu_choose(rig, "More");
    menu_choose(rig, "Leaderboard");
    rig_expect_text(rig, "No scores yet");
    rig_send(rig, PRESS_LEFT);
    rig_expect_text(rig, "Orla (bot)");
    rig_send(rig, "\r");
    rig_expect_text(rig, "Replay");
    rig_expect_text(rig, "Acid in");
    rig_send(rig, "\033");
    rig_expect_text(rig, "Orla (bot)");
    rig_send(rig, "\177");
    menu_choose(rig, "The descent");
    rig_expect_text(rig, "Acid in 3:00");
    rig_send(rig, "p");
    menu_choose(rig, "Your perks");
    rig_expect_text(rig, "None yet");
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNS_TEST(a_resumed_shop_sells_and_the_hud_shows_the_perk),
        RUNS_TEST(a_narrow_shop_shows_its_whole_account_and_quitting_spends_nothing),
        RUNS_TEST(it_has_a_board_of_its_own_and_a_row_in_the_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
