/* Journalling a run as it is played, and getting it back. */
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "bot/bot.h"
#include "support/failure.h"
#include "support/runs.h"
#include "support/test.h"

static struct run *walked(struct desk *desk, int ticks)
{
    struct run *run = runs_start(runs_campaign, desk->corridors, desk->path);
    runs_walk(run, &desk->random, ticks);
    return run;
}

static void expect_trouble(struct run *run, const char *words)
{
    struct problem problem;
    assert_true(run_take_trouble(run, &problem));
    runs_expect_words(problem.text, words);
    assert_false(run_take_trouble(run, &problem));
}

static void a_run_resumed_many_times_ends_as_one_played_straight(void **state)
{
    struct desk *desk = *state;
    struct random same = desk->random, lengths = random_start(2, 0);
    struct run *straight = runs_start(runs_campaign, desk->corridors, NULL);
    runs_walk(straight, &same, 10000);

    struct run *run = walked(desk, 0);
    while (run_summary(run).result == RUN_UNFINISHED) {
        runs_walk(run, &desk->random, random_between(&lengths, 0, 90));
        struct run_summary before = runs_close(run);
        run = runs_resume(desk->path, desk->corridors);
        runs_expect_same(run_summary(run), before);
    }
    struct run_summary end = runs_close(run);
    assert_int_equal(end.result, RUN_WON);
    assert_int_equal(end.levels_finished, CAMPAIGN_LEVELS);
    runs_expect_same(end, runs_close(straight));
    runs_expect_same(end, runs_verify(desk->path));
}

static int count_grenades(const struct world *world)
{
    int count = 0;
    for (int index = 0; index < world->actor_count; index++)
        count += world->actors[index].kind == KIND_GRENADE;
    return count;
}

/* The bot keeps to its guns, so this lends it the rest of the arsenal. */
static struct command with_every_weapon(const struct world *world, struct command command)
{
    const struct player *player = &world->players[0];
    if (world->ticks % 1200 < 600)
        command.weapon = WEAPON_KNIFE + 1;
    if (world->ticks % 150 == 0)
        command.buttons |= BUTTON_SCOPE;
    if (count_grenades(world) > 0)
        command.buttons &= (uint8_t)~BUTTON_FIRE;
    if (player->target != NO_ACTOR &&
        !point_within(player->position, world->actors[player->target].position, 4 * FIXED_ONE))
        command.buttons |= BUTTON_GRENADE;
    return command;
}

struct feats {
    int grenade_wounds, knife_wounds, scoped_wounds;
};

static void count_feats(const struct world *world, int grenades, struct feats *feats)
{
    bool fired = world->players[0].shot_ticks == 0;
    for (int i = 0; i < world->event_count; i++) {
        if (world->events[i].type != EVENT_ACTOR_HURT || !entity_is_player(world->events[i].source))
            continue;
        feats->grenade_wounds += !fired && grenades > 0;
        feats->knife_wounds += fired && world->players[0].carry.weapon == WEAPON_KNIFE;
        feats->scoped_wounds += fired && world->players[0].scoped;
    }
}

static void grenades_knife_and_scope_survive_resuming_and_verify(void **state)
{
    struct desk *desk = *state;
    struct run_plan plan = runs_campaign;
    plan.skill = SKILL_EASY;
    struct run *run = runs_start(plan, desk->built_in, desk->path);
    struct bot *bot = bot_create(BOT_DIRECT, 1);
    struct feats feats = {0};
    while (run_world(run)->outcome == OUTCOME_PLAYING || run_advance(run, &desk->problem)) {
        const struct world *world = run_world(run);
        int grenades = count_grenades(world);
        assert_true(world->ticks < 600 * TICKS_PER_SECOND);
        run_tick(run, with_every_weapon(world, bot_command(bot, world, 0)));
        count_feats(world, grenades - count_grenades(world), &feats);
        if (count_grenades(world) > 0 && world->ticks % 200 == 0) {
            struct run_summary before = runs_close(run);
            run = runs_resume(desk->path, desk->built_in);
            runs_expect_same(run_summary(run), before);
            bot_free(bot);
            bot = bot_create(BOT_DIRECT, 1);
        }
    }
    bot_free(bot);
    struct run_summary end = runs_close(run);
    print_message("%d levels; wounds by grenade %d, knife %d, scope %d\n", end.levels_finished,
                  feats.grenade_wounds, feats.knife_wounds, feats.scoped_wounds);
    assert_true(feats.grenade_wounds > 0 && feats.knife_wounds > 0 && feats.scoped_wounds > 0);
    assert_true(end.ranked && end.result != RUN_UNFINISHED);
    runs_expect_same(end, runs_verify(desk->path));
}

static void a_run_resumes_at_an_exit(void **state)
{
    struct desk *desk = *state;
    struct run *run = walked(desk, 0);
    while (run_world(run)->outcome == OUTCOME_PLAYING)
        runs_walk(run, &desk->random, 1);
    run_close(run);
    run = runs_resume(desk->path, desk->corridors);
    assert_int_equal(run_world(run)->outcome, OUTCOME_EXITED);
    int edition = run_edition(run);
    assert_true(run_advance(run, &desk->problem));
    assert_int_not_equal(run_edition(run), edition);
    assert_false(run_advance(run, &desk->problem));
    assert_int_equal(runs_close(run).level, 2);
}

static void the_file_is_never_half_a_second_behind(void **state)
{
    struct desk *desk = *state;
    struct run *run = walked(desk, 0);
    for (int tick = 1; tick <= 400; tick++) {
        runs_walk(run, &desk->random, 1);
        struct journal journal;
        assert_true(journal_read(desk->path, &journal, &desk->problem));
        assert_in_range(tick - journal.ticks, 0, TICKS_PER_SECOND / 2 - 1);
        journal_free(&journal);
    }
    run_close(run);
}

static void a_torn_tail_is_dropped_and_play_goes_on(void **state)
{
    struct desk *desk = *state;
    int last = runs_close(walked(desk, 400)).ticks;
    struct text journal = runs_read(desk->path);
    for (size_t cut = 1; cut < 900; cut += 7) {
        runs_write(desk->other, journal.bytes, journal.size - cut);
        struct run *run = runs_resume(desk->other, desk->corridors);
        int ticks = run_summary(run).ticks;
        assert_in_range(last - ticks, 0, TICKS_PER_SECOND / 2);
        last = ticks;
        assert_false(run_take_trouble(run, &desk->problem));
        runs_walk(run, &desk->random, 40);
        struct run_summary end = runs_close(run);
        runs_expect_same(end, runs_verify(desk->other));
    }
    assert_true(last < 300);
    free(journal.bytes);
}

static void zeros_after_a_power_cut_are_a_torn_tail(void **state)
{
    struct desk *desk = *state;
    struct run_summary before = runs_close(walked(desk, 100));
    struct stat file;
    MUST(stat(desk->path, &file) == 0 && truncate(desk->path, file.st_size + 4096) == 0);
    runs_expect_same(runs_verify(desk->path), before);
}

static void expect_set_aside(struct desk *desk, struct text old)
{
    glob_t found;
    assert_int_equal(glob(home_path(desk->home, "run.journal.*.old"), 0, NULL, &found), 0);
    struct text copy = runs_read(found.gl_pathv[0]);
    assert_int_equal(copy.size, old.size);
    assert_memory_equal(copy.bytes, old.bytes, old.size);
    globfree(&found);
    free(copy.bytes);
    free(old.bytes);
}

static void a_damaged_journal_resumes_from_the_damage_and_is_kept(void **state)
{
    struct desk *desk = *state;
    run_close(walked(desk, 400));
    struct text journal = runs_read(desk->path);
    journal.bytes[journal.size - 300] ^= 1;
    runs_write(desk->path, journal.bytes, journal.size);
    struct run *run = runs_resume(desk->path, desk->corridors);
    assert_true(run_take_trouble(run, &desk->problem));
    runs_expect_words(desk->problem.text, "damaged");
    assert_null(strchr(desk->problem.text, '/'));
    struct run_summary end = runs_close(run);
    assert_in_range(end.ticks, 200, 399);
    runs_expect_same(end, runs_verify(desk->path));
    expect_set_aside(desk, journal);
}

static void change_seed(struct header *header)
{
    header->plan.course.seed++;
}

static void a_journal_that_plays_otherwise_is_refused_and_left_alone(void **state)
{
    struct desk *desk = *state;
    run_close(walked(desk, 100));
    runs_forge(desk->path, desk->path, (struct forgery){.header = change_seed});
    struct text before = runs_read(desk->path);
    assert_null(run_resume(desk->path, desk->corridors, &desk->problem));
    runs_expect_words(desk->problem.text, "another world");
    struct text after = runs_read(desk->path);
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.bytes, before.bytes, before.size);
    free(before.bytes);
    free(after.bytes);
}

static void a_resumed_run_keeps_its_bot(void **state)
{
    struct desk *desk = *state;
    struct run_plan plan = runs_campaign;
    plan.bot = true;
    for (int style = BOT_DIRECT; style <= BOT_HANDS; style++) {
        plan.bot_style = style;
        run_close(runs_start(plan, desk->corridors, desk->path));
        struct run_plan resumed = runs_close(runs_resume(desk->path, desk->corridors)).plan;
        assert_true(resumed.bot && resumed.bot_style == style);
        MUST(unlink(desk->path) == 0);
    }
}

static void resuming_takes_the_journal_from_a_live_game(void **state)
{
    struct desk *desk = *state;
    struct run *old = walked(desk, 90);
    run_flush(old);
    assert_false(run_taken_over(old));
    struct run *new = runs_resume(desk->path, desk->corridors);
    runs_expect_same(run_summary(new), run_summary(old));
    runs_walk(old, &desk->random, TICKS_PER_SECOND / 2);
    assert_true(run_taken_over(old));
    runs_walk(new, &desk->random, 200);
    runs_walk(old, &desk->random, 200);
    assert_false(run_taken_over(new));
    struct run_summary end = runs_close(new);
    run_close(old);
    runs_expect_same(end, runs_verify(desk->path));
}

static void a_stopped_game_cannot_hold_or_spoil_the_journal(void **state)
{
    struct desk *desk = *state;
    pid_t child = fork();
    if (child == 0) {
        struct run *run = walked(desk, 100);
        raise(SIGSTOP);
        runs_walk(run, &desk->random, 100);
        _exit(run_taken_over(run) ? 0 : 1);
    }
    int status;
    MUST(waitpid(child, &status, WUNTRACED) == child && WIFSTOPPED(status));
    struct run *run = runs_resume(desk->path, desk->corridors);
    assert_int_equal(run_summary(run).ticks, 90);
    runs_walk(run, &desk->random, 50);
    MUST(kill(child, SIGCONT) == 0 && waitpid(child, &status, 0) == child);
    assert_int_equal(status, 0);
    struct run_summary end = runs_close(run);
    runs_expect_same(end, runs_verify(desk->path));
}

static void expect_saved_after_play(struct desk *desk, struct run *run)
{
    runs_walk(run, &desk->random, 50);
    run_flush(run);
    assert_string_equal(run_path(run), desk->path);
    assert_false(run_take_trouble(run, &desk->problem));
    runs_expect_same(run_summary(run), runs_verify(desk->path));
}

static void a_journal_that_is_moved_deleted_or_cut_is_written_again_whole(void **state)
{
    struct desk *desk = *state;
    struct run *run = walked(desk, 40);
    MUST(rename(desk->path, desk->other) == 0);
    expect_saved_after_play(desk, run);
    MUST(unlink(desk->path) == 0);
    expect_saved_after_play(desk, run);
    MUST(truncate(desk->path, 5) == 0);
    expect_saved_after_play(desk, run);
    run_close(run);
    run = runs_resume(desk->path, desk->corridors);
    MUST(unlink(desk->path) == 0);
    expect_saved_after_play(desk, run);
    run_close(run);
}

static void a_run_that_had_no_file_at_its_start_is_saved_whole_later(void **state)
{
    struct desk *desk = *state;
    struct run *run = runs_start(runs_campaign, desk->corridors, NULL);
    for (int tries = 0; tries < 2; tries++) {
        run_record_later(run, &(struct problem){"no room"});
        assert_int_equal(run_take_trouble(run, &desk->problem), tries == 0);
    }
    assert_false(run_is_at_risk(run));
    runs_walk(run, &desk->random, 400);
    assert_true(run_is_at_risk(run) && run_summary(run).level > 1);
    assert_string_equal(run_unsaved_reason(run), "no room");
    assert_true(run_record(run, desk->path, &desk->problem));
    assert_false(run_is_at_risk(run));
    expect_saved_after_play(desk, run);
    run_close(run);
}

static void a_run_that_outgrows_its_journal_is_not_called_saved(void **state)
{
    struct desk *desk = *state;
    struct run *run = walked(desk, 1);
    for (int tick = 0; tick < JOURNAL_TICK_LIMIT; tick++)
        run_tick(run, (struct command){0});
    run_flush(run);
    expect_trouble(run, "holds only 10 hours");
    assert_true(!run_path(run) && run_is_at_risk(run));
    run_close(run);
    assert_int_equal(runs_verify(desk->path).ticks, JOURNAL_TICK_LIMIT);
}

static void what_a_live_game_plays_during_a_resume_is_kept(void **state)
{
    struct desk *desk = *state;
    struct run *old = walked(desk, 40);
    struct resumption *resumption = resumption_begin(desk->path, desk->corridors, &desk->problem);
    runs_walk(old, &desk->random, 400);
    struct run_summary end = runs_close(old);
    while (resumption_work(resumption, 0, &desk->problem) == REPLAY_MOVED)
        continue;
    struct run *run = resumption_end(resumption);
    assert_non_null(run);
    runs_expect_same(run_summary(run), end);
    expect_saved_after_play(desk, run);
    run_close(run);
}

static void recording_never_overwrites(void **state)
{
    struct desk *desk = *state;
    const char *path = home_write(desk->home, "notes", "precious");
    struct run *run = runs_start(runs_campaign, desk->built_in, NULL);
    assert_false(run_record(run, path, &desk->problem));
    runs_expect_words(desk->problem.text, "exists already");
    assert_null(run_path(run));
    runs_walk(run, &desk->random, 100);
    run_close(run);
    assert_null(run_resume(path, desk->built_in, &desk->problem));
    runs_expect_words(desk->problem.text, "not a glyphfire journal");
    assert_string_equal(home_read(desk->home, "notes"), "precious");
}

static void a_full_disk_is_told_once_and_loses_nothing_once_freed(void **state)
{
    struct desk *desk = *state;
    struct run *run = walked(desk, 0);
    struct stat file;
    struct rlimit usual;
    MUST(stat(desk->path, &file) == 0 && getrlimit(RLIMIT_FSIZE, &usual) == 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)file.st_size + 100, usual.rlim_max});
    runs_walk(run, &desk->random, 100);
    bool told = run_take_trouble(run, &desk->problem);
    runs_walk(run, &desk->random, 200);
    bool told_again = run_take_trouble(run, &desk->problem);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_true(told && !told_again && !run_path(run) && run_is_at_risk(run));
    runs_expect_words(desk->problem.text, "cannot write");
    struct run_summary end = runs_close(run);
    runs_expect_same(end, runs_verify(desk->path));
}

static void a_retry_starts_the_level_again_and_leaves_the_old_journal(void **state)
{
    struct desk *desk = *state;
    struct run_summary end = runs_finish(runs_campaign, desk->path);
    assert_true(end.ranked);
    struct run *dead = runs_resume(desk->path, desk->built_in);
    runs_expect_same(run_summary(dead), end);
    struct run *retry = run_retry(dead, &desk->problem);
    run_close(dead);
    assert_true(run_record(retry, desk->other, &desk->problem));
    assert_int_equal(run_world(retry)->ticks, 0);
    runs_walk(retry, &desk->random, 50);
    struct run_summary again = runs_close(retry);
    assert_true(!again.ranked && again.level == end.level && again.result == RUN_UNFINISHED);
    runs_expect_same(again, runs_verify(desk->other));
    runs_expect_same(end, runs_verify(desk->path));
}

static bool reload_with(struct desk *desk, struct run *run, const char *name, const char *text)
{
    home_write(desk->home, name, text);
    assets_refresh(desk->corridors);
    return run_reload(run, &desk->problem);
}

static void reloads_are_journalled_and_a_broken_file_changes_nothing(void **state)
{
    struct desk *desk = *state;
    struct run *run = walked(desk, 40);
    struct run_summary before = run_summary(run);
    assert_true(run_reload(run, &desk->problem));
    assert_false(reload_with(desk, run, "data/levels/01.level", "map:\n####\n#>..\n####\n"));
    runs_expect_words(desk->problem.text, "01.level");
    runs_expect_same(run_summary(run), before);
    runs_walk(run, &desk->random, 40);

    assert_true(
        reload_with(desk, run, "data/levels/01.level", "map:\n#######\n#>....X\n#######\n"));
    assert_int_equal(run_world(run)->ticks, 0);
    assert_int_equal(run_world(run)->players[0].carry.score, 0);
    runs_walk(run, &desk->random, 10);
    assert_false(reload_with(desk, run, "data/tuning.ini", "[player]\nspeed = fast\n"));
    runs_walk(run, &desk->random, 200);
    struct run_summary end = runs_close(run);
    runs_expect_same(end, runs_verify(desk->path));
}

static void new_tuning_is_swapped_in_place_and_unranks_the_run(void **state)
{
    struct desk *desk = *state;
    MUST(unlink(home_path(desk->home, "data/levels/01.level")) == 0);
    struct run *run = walked(desk, 20);
    assert_true(run_summary(run).ranked);
    struct source tuning;
    assert_true(assets_read(desk->built_in, TUNING_ASSET, &tuning, &desk->problem));
    char *faster = memory_format("%s", tuning.bytes);
    strstr(faster, "\nspeed = ")[strlen("\nspeed = ")] += 2;
    fixed speed = run_world(run)->tuning->player.speed;

    assert_true(reload_with(desk, run, "data/tuning.ini", faster));
    assert_true(run_world(run)->tuning->player.speed > speed);
    assert_int_equal(run_world(run)->ticks, 20);
    runs_walk(run, &desk->random, 20);
    struct run_summary end = runs_close(run);
    assert_false(end.ranked);
    runs_expect_same(end, runs_verify(desk->path));
    runs_expect_same(end, runs_close(runs_resume(desk->path, desk->built_in)));
    free(faster);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNS_TEST(a_run_resumed_many_times_ends_as_one_played_straight),
        RUNS_TEST(grenades_knife_and_scope_survive_resuming_and_verify),
        RUNS_TEST(a_run_resumes_at_an_exit),
        RUNS_TEST(the_file_is_never_half_a_second_behind),
        RUNS_TEST(a_torn_tail_is_dropped_and_play_goes_on),
        RUNS_TEST(zeros_after_a_power_cut_are_a_torn_tail),
        RUNS_TEST(a_damaged_journal_resumes_from_the_damage_and_is_kept),
        RUNS_TEST(a_journal_that_plays_otherwise_is_refused_and_left_alone),
        RUNS_TEST(a_resumed_run_keeps_its_bot),
        RUNS_TEST(resuming_takes_the_journal_from_a_live_game),
        RUNS_TEST(a_stopped_game_cannot_hold_or_spoil_the_journal),
        RUNS_TEST(a_journal_that_is_moved_deleted_or_cut_is_written_again_whole),
        RUNS_TEST(a_run_that_had_no_file_at_its_start_is_saved_whole_later),
        RUNS_TEST(a_run_that_outgrows_its_journal_is_not_called_saved),
        RUNS_TEST(what_a_live_game_plays_during_a_resume_is_kept),
        RUNS_TEST(recording_never_overwrites),
        RUNS_TEST(a_full_disk_is_told_once_and_loses_nothing_once_freed),
        RUNS_TEST(a_retry_starts_the_level_again_and_leaves_the_old_journal),
        RUNS_TEST(reloads_are_journalled_and_a_broken_file_changes_nothing),
        RUNS_TEST(new_tuning_is_swapped_in_place_and_unranks_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
