/* The directory of saved runs. */
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "journal/listing.h"
#include "journal/ranking.h"
#include "journal/saves.h"
#include "support/failure.h"
#include "support/runs.h"
#include "support/test.h"

static const char *runs_folder(struct desk *desk)
{
    return home_path(desk->home, "share/runs");
}

static struct run *begin(struct desk *desk, const char *file, int ticks)
{
    struct run *run = runs_start(runs_campaign, desk->corridors, NULL);
    assert_true(run_record_in(run, runs_folder(desk), file, &desk->problem));
    runs_walk(run, &desk->random, ticks);
    return run;
}

static void set_played(const char *path, time_t time)
{
    MUST(utimensat(AT_FDCWD, path, (struct timespec[]){{time, 0}, {time, 0}}, 0) == 0);
}

static struct run_summary save(struct desk *desk, int ticks, time_t played)
{
    struct run *run = begin(desk, NULL, ticks);
    struct run_summary summary = run_summary(run);
    run_flush(run);
    set_played(run_path(run), played);
    run_close(run);
    return summary;
}

static const char *place(struct desk *desk, const char *name)
{
    char path[64];
    snprintf(path, sizeof path, "share/runs/%s.journal", name);
    assert_true(file_make_parents(home_path(desk->home, path), &desk->problem));
    return home_path(desk->home, path);
}

static bool exists(const char *path)
{
    return access(path, F_OK) == 0;
}

static void the_list_is_newest_first_with_each_run_as_it_stood(void **state)
{
    struct desk *desk = *state;
    struct saves saves = saves_list_newest(runs_folder(desk), INT_MAX);
    assert_true(saves.count == 0 && !saves_interrupted(&saves));
    saves_free(&saves);
    struct run_summary middle = save(desk, 400, 2000), won = save(desk, 10000, 3000);
    struct run_summary oldest = save(desk, 50, 1000);
    home_write(desk->home, "share/runs/notes.txt", "not a journal");
    MUST(mkfifo(place(desk, "pipe"), 0600) == 0);

    saves = saves_list_newest(runs_folder(desk), INT_MAX);
    assert_int_equal(saves.count, 3);
    runs_expect_same(saves.items[0].summary, won);
    runs_expect_same(saves.items[1].summary, middle);
    runs_expect_same(saves.items[2].summary, oldest);
    assert_int_equal(saves.items[1].played, 2000);
    assert_ptr_equal(saves_interrupted(&saves), &saves.items[1]);
    assert_false(saves.items[0].awaiting || saves.items[1].in_play);
    saves_free(&saves);
}

static void a_run_in_which_nothing_was_done_is_listed_only_for_want_of_another(void **state)
{
    struct desk *desk = *state;
    save(desk, 0, 2000);
    save(desk, 0, 3000);
    struct saves saves = saves_list_newest(runs_folder(desk), INT_MAX);
    assert_true(saves.count == 1 && saves.items[0].played == 3000);
    saves_free(&saves);
    save(desk, 1, 1000);
    saves = saves_list_newest(runs_folder(desk), INT_MAX);
    assert_true(saves.count == 1 && saves.items[0].played == 1000);
    saves_free(&saves);
}

static void two_games_at_once_keep_their_own_journals(void **state)
{
    struct desk *desk = *state;
    struct run *first = begin(desk, NULL, 5), *second = begin(desk, NULL, 5);
    run_close(first);
    struct saves saves = saves_list_newest(runs_folder(desk), INT_MAX);
    assert_int_equal(saves.count, 2);
    for (int i = 0; i < 2; i++)
        assert_int_equal(saves.items[i].in_play, !strcmp(saves.items[i].path, run_path(second)));
    saves_free(&saves);
    run_close(second);
}

static void a_run_recorded_elsewhere_is_resumed_there(void **state)
{
    struct desk *desk = *state;
    run_close(begin(desk, desk->path, 10));
    MUST(unlink(desk->path) == 0);
    struct run *old = begin(desk, desk->path, 30);
    struct saves saves = saves_list_newest(runs_folder(desk), INT_MAX);
    assert_int_equal(saves.count, 1);
    struct run *run = runs_resume(saves.items[0].path, desk->corridors);
    runs_walk(run, &desk->random, 20);
    run_close(run);
    run_flush(old);
    assert_true(run_taken_over(old));
    run_close(old);

    assert_true(saves_delete(saves.items[0].path, &desk->problem));
    assert_false(exists(saves.items[0].path));
    run = runs_resume(desk->path, desk->corridors);
    assert_int_equal(run_summary(run).ticks, 50);
    run_close(run);
    saves_free(&saves);
}

static void a_journal_cut_inside_a_long_text_is_still_listed(void **state)
{
    struct desk *desk = *state;
    struct run *run = begin(desk, desk->path, 10);
    run_close(run);
    struct text journal = runs_read(desk->path);
    MUST(truncate(desk->path, (off_t)journal.size + ASSET_SIZE_LIMIT) == 0);
    struct saves saves = saves_list_newest(runs_folder(desk), INT_MAX);
    assert_true(saves.count == 1 && saves.items[0].summary.ticks == 10);
    saves_free(&saves);
    free(journal.bytes);
}

static size_t count_old_copies(struct desk *desk)
{
    glob_t found;
    assert_int_equal(glob(home_path(desk->home, "share/runs/*.old"), 0, NULL, &found), 0);
    size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static void a_mended_runs_old_copy_goes_with_it_and_no_other(void **state)
{
    struct desk *desk = *state;
    const char *path = place(desk, "[ab]*");
    const char *others = home_write(desk->home, "share/runs/a.journal.1.old", "another run's");
    run_close(runs_start(runs_campaign, desk->corridors, path));
    struct text journal = runs_read(path);
    journal.bytes[journal.size - 1] ^= 1;
    runs_write(path, journal.bytes, journal.size);
    struct run *run = runs_resume(path, desk->corridors);
    assert_true(run_take_trouble(run, &desk->problem));
    run_close(run);
    assert_int_equal(count_old_copies(desk), 2);
    struct problem problem;
    assert_true(saves_delete(path, &problem));
    assert_int_equal(count_old_copies(desk), 1);
    assert_true(exists(others));
    free(journal.bytes);
}

static void make_stale(struct mark *mark)
{
    mark->time -= RANKING_AGE_LIMIT + 1;
}

static void clear_score(struct mark *mark)
{
    mark->score = 0;
}

static struct mark ending;

static void give_ending(struct mark *mark)
{
    mark->result = ending.result;
    mark->score = ending.score;
    mark->ranked = false;
}

/* A copy of the journal at desk->path that claims this ending. */
static const char *add_finished(struct desk *desk, enum run_result result, int score, int played)
{
    char name[16];
    snprintf(name, sizeof name, "%d", played);
    const char *path = place(desk, name);
    ending = (struct mark){.result = result, .score = score};
    runs_forge(desk->path, path, (struct forgery){.mark = give_ending});
    set_played(path, played);
    return path;
}

static void pruning_spares_what_is_still_wanted(void **state)
{
    struct desk *desk = *state;
    const char *awaiting = place(desk, "awaiting"), *settled = place(desk, "settled");
    const char *stale = place(desk, "stale"), *unfinished = place(desk, "unfinished");
    const char *in_play = place(desk, "in-play"), *foreign = place(desk, "foreign");
    runs_finish(runs_campaign, desk->path);
    runs_forge(desk->path, awaiting, (struct forgery){.mark = clear_score});
    runs_forge(awaiting, settled, (struct forgery){0});
    runs_forge(awaiting, stale, (struct forgery){.mark = make_stale});
    saves_settle(runs_folder(desk), settled);
    struct run *run = runs_start(runs_campaign, desk->corridors, unfinished);
    runs_walk(run, &desk->random, 1);
    run_close(run);
    run = runs_start(runs_campaign, desk->corridors, in_play);
    runs_write(foreign, "?", 1);
    const char *const all[] = {stale, settled, awaiting, unfinished, in_play, foreign};
    for (int i = 0; i < 6; i++)
        set_played(all[i], 100 + i);

    for (int i = 0; i < SAVES_KEPT - 1; i++)
        add_finished(desk, RUN_DIED, 0, 1000 + i);
    saves_prune(runs_folder(desk));
    assert_true(!exists(stale) && exists(settled));
    add_finished(desk, RUN_DIED, 0, 2000);
    saves_prune(runs_folder(desk));
    for (int i = 0; i < 6; i++)
        assert_int_equal(exists(all[i]), i >= 2);
    assert_false(exists(home_path(desk->home, "share/runs/settled.journal.settled")));
    run_close(run);
}

static void a_run_is_pushed_out_only_by_its_like_and_a_win_or_a_best_never(void **state)
{
    struct desk *desk = *state;
    runs_finish(runs_campaign, desk->path);
    const char *win = add_finished(desk, RUN_WON, 1, 1), *best[SAVES_BEST_KEPT];
    for (int i = 0; i < SAVES_BEST_KEPT; i++)
        best[i] = add_finished(desk, RUN_DIED, 500, 10 + i);
    const char *ordinary = add_finished(desk, RUN_DIED, 499, 99);
    for (int i = 0; i <= SAVES_KEPT; i++) {
        save(desk, 0, 1000 + i);
        add_finished(desk, RUN_DIED, 0, 2000 + i);
    }
    saves_prune(runs_folder(desk));
    struct listing left = listing_read(runs_folder(desk));
    assert_int_equal(left.count, 2 + SAVES_BEST_KEPT + 1 + SAVES_KEPT);
    listing_free(&left);
    assert_true(exists(ordinary));

    for (int i = 0; i < SAVES_KEPT; i++)
        add_finished(desk, RUN_DIED, 500, 3000 + i);
    saves_prune(runs_folder(desk));
    assert_true(exists(win) && !exists(ordinary));
    for (int i = 0; i < SAVES_BEST_KEPT; i++)
        assert_true(exists(best[i]));
}

static void make_newer(struct header *header)
{
    header->version.rules = RULES_CURRENT + 1;
}

static void a_save_that_cannot_be_opened_is_listed_with_its_fault(void **state)
{
    struct desk *desk = *state;
    run_close(begin(desk, desk->path, 10));
    set_played(desk->path, 1);
    runs_forge(desk->path, place(desk, "later"), (struct forgery){.header = make_newer});
    set_played(place(desk, "later"), 2);
    struct text journal = runs_read(desk->path);
    journal.bytes[30] ^= 1;
    runs_write(place(desk, "hurt"), journal.bytes, journal.size);
    free(journal.bytes);

    struct saves saves = saves_list_newest(runs_folder(desk), INT_MAX);
    assert_int_equal(saves.count, 3);
    runs_expect_words(saves_describe_fault(&saves.items[0]).text, "hurt.journal is damaged");
    runs_expect_words(saves_describe_fault(&saves.items[1]).text,
                      "later.journal was made by a newer");
    assert_ptr_equal(saves_interrupted(&saves), &saves.items[2]);
    saves_free(&saves);
}

/* --record can write one where the link to an earlier run still points. */
static void the_journal_of_a_match_is_no_run_to_resume(void **state)
{
    struct desk *desk = *state;
    struct run_plan plan = runs_campaign;
    plan.mode = MODE_COOP;
    run_close(runs_start(plan, desk->built_in, place(desk, "party")));
    struct saves saves = saves_list_newest(runs_folder(desk), INT_MAX);
    assert_null(saves_interrupted(&saves));
    runs_expect_words(saves_describe_fault(&saves.items[0]).text, "of a match");
    saves_free(&saves);
}

static void the_short_lists_stop_early_and_say_so(void **state)
{
    struct desk *desk = *state;
    assert_false(saves_any(runs_folder(desk)));
    save(desk, 10, 1000);
    save(desk, 10, 2000);
    save(desk, 10000, 3000);
    assert_true(saves_any(runs_folder(desk)));
    for (int limit = 2; limit <= 3; limit++) {
        struct saves saves = saves_list_newest(runs_folder(desk), limit);
        assert_true(saves.count == limit && saves.more == (limit == 2));
        saves_free(&saves);
    }
    struct saves saves = saves_list_to_interrupted(runs_folder(desk));
    assert_true(saves.count == 2 && saves_interrupted(&saves)->played == 2000);
    saves_free(&saves);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNS_TEST(the_list_is_newest_first_with_each_run_as_it_stood),
        RUNS_TEST(a_run_in_which_nothing_was_done_is_listed_only_for_want_of_another),
        RUNS_TEST(two_games_at_once_keep_their_own_journals),
        RUNS_TEST(a_run_recorded_elsewhere_is_resumed_there),
        RUNS_TEST(a_journal_cut_inside_a_long_text_is_still_listed),
        RUNS_TEST(a_mended_runs_old_copy_goes_with_it_and_no_other),
        RUNS_TEST(pruning_spares_what_is_still_wanted),
        RUNS_TEST(a_run_is_pushed_out_only_by_its_like_and_a_win_or_a_best_never),
        RUNS_TEST(a_save_that_cannot_be_opened_is_listed_with_its_fault),
        RUNS_TEST(the_journal_of_a_match_is_no_run_to_resume),
        RUNS_TEST(the_short_lists_stop_early_and_say_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
