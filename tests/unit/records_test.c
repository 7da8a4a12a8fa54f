/* A player's bests, the levels that they have reached, and the ghosts that are kept. */
#include "support/test.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/util.h"
#include "host/folder.h"
#include "journal/saves.h"
#include "records/ghost_file.h"
#include "records/join.h"
#include "records/medal.h"
#include "records/records.h"
#include "session/playback.h"
#include "support/attempt.h"
#include "support/runs.h"

#define DATA ".local/share/glyphfire/"

static const struct level_choice first = {1, SKILL_EASY};

static const uint64_t no_designs[CAMPAIGN_LEVELS];

static struct profile profile_in(struct desk *desk)
{
    assert_int_equal(setenv("HOME", home_path(desk->home, ""), 1), 0);
    assert_int_equal(unsetenv("XDG_DATA_HOME") | unsetenv("XDG_STATE_HOME"), 0);
    return (struct profile){.saves_path = (char *)home_path(desk->home, DATA "runs")};
}

static struct level_news finish(const struct profile *profile, struct run_plan plan,
                                struct assets *assets, int wait)
{
    struct run *run = attempt_start(plan, assets, NULL);
    attempt_finish(run, wait);
    struct level_news news = records_note(profile, run);
    run_close(run);
    return news;
}

static struct bests read_bests(const struct profile *profile)
{
    struct bests bests;
    struct problem problem;
    assert_true(records_read(profile, &bests, &problem));
    return bests;
}

static int ghost_length(const struct profile *profile, struct level_choice level)
{
    struct journal journal;
    struct problem problem;
    struct mark end;
    assert_true(ghost_file_read(profile, level, &journal, &problem));
    assert_true(playback_verify(&journal, NEVER, &end, &problem));
    int ticks = end.ticks - journal.segments->checkpoint.ticks;
    journal_free(&journal);
    return ticks;
}

static void each_figure_keeps_its_own_best(void **state)
{
    (void)state;
    struct bests bests = {0};
    bests_add(&bests, first, (struct level_result){1, 600, 900, 5, 9, 0, 2});
    assert_int_equal(bests_add(&bests, first, (struct level_result){1, 700, 800, 7, 9, 1, 2}),
                     BEST_KILLS | BEST_SECRETS);
    assert_int_equal(bests_add(&bests, first, (struct level_result){1, 600, 900, 7, 9, 1, 2}), 0);
    struct level_result best = bests_of(&bests, first);
    assert_memory_equal(&best, (&(struct level_result){1, 600, 900, 7, 9, 1, 2}), sizeof best);
    assert_int_equal(bests_of(&bests, (struct level_choice){1, SKILL_HARD}).ticks, 0);
    assert_int_equal(bests.reached, 1 << 1 | 1 << 2);

    bests_add(&bests, first, (struct level_result){.design = 2, .ticks = 5000});
    assert_int_equal(bests_of(&bests, first).ticks, 5000);
}

static void a_medal_is_won_on_the_tick(void **state)
{
    (void)state;
    assert_int_equal(medal_for(0, 100, SKILL_NORMAL), MEDAL_NONE);
    assert_int_equal(medal_for(6000, 100, SKILL_NORMAL), MEDAL_GOLD);
    assert_int_equal(medal_for(6001, 100, SKILL_NORMAL), MEDAL_SILVER);
    assert_int_equal(medal_for(7800, 100, SKILL_HARD), MEDAL_GOLD);
    assert_int_equal(medal_for(12000, 100, SKILL_EASY), MEDAL_BRONZE);
    assert_int_equal(medal_for(12001, 100, SKILL_EASY), MEDAL_NONE);
}

static void any_damaged_byte_is_seen_and_costs_one_result(void **state)
{
    (void)state;
    struct buffer log = {0};
    for (int number = 1; number <= 3; number++)
        bests_put_result(&log, (struct level_choice){number, SKILL_EASY},
                         (struct level_result){.ticks = number});
    for (size_t byte = 0; byte < log.size; byte++) {
        log.bytes[byte] ^= 0x10;
        struct bests bests = bests_read((struct text){log.bytes, log.size}, no_designs);
        log.bytes[byte] ^= 0x10;
        assert_int_equal(bests.damaged, log.size / 3);
        for (int index = 0; index < 3; index++)
            assert_int_equal(bests.results[index][SKILL_EASY].ticks,
                             byte / (log.size / 3) == (size_t)index ? 0 : index + 1);
    }
    free(log.bytes);
}

static void only_a_faster_finish_replaces_the_time_and_the_ghost(void **state)
{
    struct desk *desk = *state;
    struct profile profile = profile_in(desk);
    struct level_news slow = finish(&profile, attempt_plan(1), desk->built_in, 1200);
    assert_int_equal(slow.before.ticks, 0);
    assert_int_equal(ghost_length(&profile, first), slow.result.ticks);

    struct level_news fast = finish(&profile, attempt_plan(1), desk->built_in, 0);
    assert_true(fast.bettered & BEST_TIME);
    assert_int_equal(fast.before.ticks, slow.result.ticks);
    assert_false(finish(&profile, attempt_plan(1), desk->built_in, 1200).bettered);
    struct bests bests = read_bests(&profile);
    assert_int_equal(bests_of(&bests, first).ticks, fast.result.ticks);
    assert_int_equal(ghost_length(&profile, first), fast.result.ticks);
}

static void a_later_level_counts_by_itself(void **state)
{
    struct desk *desk = *state;
    struct profile profile = profile_in(desk);
    struct run *run = attempt_start(attempt_plan(1), desk->built_in, NULL);
    attempt_finish(run, 0);
    struct run_summary before = run_summary(run);
    assert_true(run_advance(run, &desk->problem));
    attempt_finish(run, 0);
    struct level_result result = records_note(&profile, run).result;
    assert_int_equal(result.score, run_summary(run).score - before.score);
    assert_int_equal(result.ticks, run_summary(run).ticks - before.ticks);
    assert_int_equal(ghost_length(&profile, (struct level_choice){2, SKILL_EASY}), result.ticks);
    run_close(run);
}

static void the_bot_and_changed_data_set_nothing(void **state)
{
    struct desk *desk = *state;
    struct profile profile = profile_in(desk);
    struct run_plan bot = attempt_plan(1);
    bot.bot = true;
    home_write(desk->home, DATA "runs/note", "");
    struct run *runs[] = {
        attempt_start(bot, desk->built_in, home_path(desk->home, DATA "runs/a.journal")),
        attempt_start(attempt_plan(1), desk->corridors,
                      home_path(desk->home, DATA "runs/b.journal"))};
    for (int index = 0; index < 2; index++) {
        attempt_finish(runs[index], 0);
        assert_false(records_note(&profile, runs[index]).counts);
        run_close(runs[index]);
    }
    assert_int_equal(read_bests(&profile).reached, 1 << 1);
    assert_int_not_equal(access(home_path(desk->home, DATA "bests"), F_OK), 0);
}

static void a_release_s_run_opens_its_levels_for_good(void **state)
{
    struct desk *desk = *state;
    struct profile profile = profile_in(desk);
    const char *save = home_write(desk->home, DATA "runs/old.journal", "");
    runs_copy_fixture("rules-1/mid-level.journal", save);
    assert_int_equal(read_bests(&profile).reached, 1 << 1 | 1 << 2);
    assert_true(saves_delete(save, &desk->problem));
    struct bests bests = read_bests(&profile);
    assert_int_equal(bests.reached, 1 << 1 | 1 << 2);
    assert_int_equal(bests_of(&bests, (struct level_choice){1, SKILL_NORMAL}).ticks, 0);
}

static void games_at_once_lose_nothing(void **state)
{
    enum { GAMES = 4 };
    struct desk *desk = *state;
    struct profile profile = profile_in(desk);
    struct run *runs[GAMES];
    int fastest = INT_MAX, status;
    for (int game = 0; game < GAMES; game++) {
        runs[game] = attempt_start(attempt_plan(1), desk->built_in, NULL);
        attempt_finish(runs[game], 300 * game);
        fastest = int_min(fastest, run_world(runs[game])->ticks);
    }
    for (int game = 0; game < GAMES; game++) {
        if (fork() == 0)
            _exit(records_note(&profile, runs[game]).failure.text[0] != '\0');
        run_close(runs[game]);
    }
    for (int game = 0; game < GAMES; game++)
        assert_true(wait(&status) > 0 && status == 0);
    struct bests bests = read_bests(&profile);
    assert_int_equal(bests.damaged, 0);
    assert_int_equal(bests_of(&bests, first).ticks, fastest);
    assert_int_equal(ghost_length(&profile, first), fastest);
}

static void damage_is_told_until_it_is_accepted_and_is_never_overwritten(void **state)
{
    struct desk *desk = *state;
    struct profile profile = profile_in(desk);
    home_write(desk->home, DATA "bests", "my notes");
    home_write(desk->home, DATA "ghosts/01-easy.journal", "torn");
    struct level_news news = finish(&profile, attempt_plan(1), desk->built_in, 0);
    assert_true(news.damaged);
    assert_int_equal(ghost_length(&profile, first), news.result.ticks);
    records_accept_damage(&profile, read_bests(&profile));
    news = finish(&profile, attempt_plan(1), desk->built_in, 0);
    assert_false(news.damaged);
    assert_int_equal(news.before.ticks, news.result.ticks);
    assert_memory_equal(home_read(desk->home, DATA "bests"), "my notes", 8);
}

static struct guest guest_in(struct desk *desk)
{
    return (struct guest){.limits = {.disk_mib = 64, .guest_disk_mib = 1},
                          .address = {"192.0.2.1"},
                          .folder = "A",
                          .root = (char *)home_path(desk->home, "guests")};
}

static void a_guest_who_has_no_room_is_told(void **state)
{
    enum { SIZE = 1 << 20 };
    struct desk *desk = *state;
    struct guest guest = guest_in(desk);
    struct profile profile = profile_in(desk);
    profile.guest = &guest;
    char *filling = memset(memory_new(SIZE, 1), 'x', SIZE);
    runs_write(home_write(desk->home, "guests/A/runs/large", ""), filling, SIZE);
    free(filling);
    runs_expect_words(finish(&profile, attempt_plan(1), desk->built_in, 0).failure.text,
                      "fill their limit");
    assert_false(ghost_file_exists(&profile, first));
}

static void refuse_problem(struct problem *problem, bool in_file)
{
    if (!in_file && !strchr(problem->text, '/'))
        return;
    problem_set_filter(NULL);
    fail_msg("a host's log would have: %s", problem->text);
}

static void a_file_that_a_guest_does_not_have_yet_is_no_fault(void **state)
{
    struct desk *desk = *state;
    struct guest guest = guest_in(desk);
    struct profile profile = profile_in(desk);
    profile.guest = &guest;
    problem_set_filter(refuse_problem);
    finish(&profile, attempt_plan(1), desk->built_in, 0);
    assert_true(records_join(home_path(desk->home, "guests/B"), home_path(desk->home, "guests/A"),
                             &desk->problem));
    problem_set_filter(NULL);
    assert_true(ghost_file_exists(&profile, first));
}

static void a_guest_s_bests_follow_their_runs_to_a_key(void **state)
{
    struct desk *desk = *state;
    struct guest guest = guest_in(desk);
    struct profile profile = profile_in(desk);
    profile.guest = &guest;
    int fast = finish(&profile, attempt_plan(1), desk->built_in, 0).result.ticks;
    guest.folder[0] = 'B';
    assert_true(finish(&profile, attempt_plan(1), desk->built_in, 1200).result.ticks > fast);
    const char *from = home_path(desk->home, "guests/A"), *to = home_path(desk->home, "guests/B");
    assert_true(records_join(from, to, &desk->problem));
    assert_true(folder_merge(from, to, &desk->problem));
    assert_int_equal(access(home_path(desk->home, "guests/A/ghosts"), F_OK), -1);
    struct journal ghost;
    assert_true(ghost_file_read(&profile, first, &ghost, &desk->problem));
    assert_int_equal(ghost.ticks, fast);
    journal_free(&ghost);
    struct bests bests = read_bests(&profile);
    assert_int_equal(bests_of(&bests, first).ticks, fast);
    assert_int_equal(bests.damaged, 0);
}

static void a_faster_ghost_of_another_design_gives_way(void **state)
{
    struct desk *desk = *state;
    struct guest guest = guest_in(desk);
    struct profile profile = profile_in(desk);
    profile.guest = &guest;
    struct run *run = attempt_start(attempt_plan(1), desk->corridors, NULL);
    attempt_finish(run, 0);
    struct journal old;
    assert_true(journal_parse(attempt_journal(run), "old", &old, &desk->problem) &&
                ghost_file_offer(&profile, run, &old, &desk->problem));
    home_write(desk->home, "guests/A/bests", "");
    guest.folder[0] = 'B';
    int ticks = finish(&profile, attempt_plan(1), desk->built_in, 0).result.ticks;
    assert_true(old.ticks < ticks);
    assert_true(records_join(home_path(desk->home, "guests/A"), home_path(desk->home, "guests/B"),
                             &desk->problem));
    assert_int_equal(ghost_length(&profile, first), ticks);
    journal_free(&old);
    run_close(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_figure_keeps_its_own_best),
        cmocka_unit_test(a_medal_is_won_on_the_tick),
        cmocka_unit_test(any_damaged_byte_is_seen_and_costs_one_result),
        RUNS_TEST(only_a_faster_finish_replaces_the_time_and_the_ghost),
        RUNS_TEST(a_later_level_counts_by_itself),
        RUNS_TEST(the_bot_and_changed_data_set_nothing),
        RUNS_TEST(a_release_s_run_opens_its_levels_for_good),
        RUNS_TEST(games_at_once_lose_nothing),
        RUNS_TEST(damage_is_told_until_it_is_accepted_and_is_never_overwritten),
        RUNS_TEST(a_guest_who_has_no_room_is_told),
        RUNS_TEST(a_file_that_a_guest_does_not_have_yet_is_no_fault),
        RUNS_TEST(a_guest_s_bests_follow_their_runs_to_a_key),
        RUNS_TEST(a_faster_ghost_of_another_design_gives_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
