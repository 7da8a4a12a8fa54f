/* The journal's bytes, and playing them back. */
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/util.h"
#include "session/playback.h"
#include "support/failure.h"
#include "support/runs.h"
#include "support/test.h"

static void record(struct desk *desk, int ticks)
{
    struct run *run = runs_start(runs_campaign, desk->corridors, desk->path);
    runs_walk(run, &desk->random, ticks);
    run_close(run);
}

static void expect_refused(const char *path, const char *words)
{
    struct problem problem;
    struct replay *replay = replay_open(path, &problem);
    assert_false(replay && replay_verify(replay, &problem));
    runs_expect_words(problem.text, words);
    replay_close(replay);
}

/* Worked out from docs/formats.md; the checksum is by md5sum. */
static void commands_are_stored_as_documented(void **state)
{
    (void)state;
    const struct command commands[] = {
        {127, 0, .turn = -2}, {127, 0, .turn = -2}, {127, -1, -2, BUTTON_FIRE, .weapon = 3}};
    static const char expected[] = "C\x0A\0\0"
                                   "\x02\x0D\x7F\xFE\xFF"
                                   "\x01\x32\xFF\x01\x03"
                                   "\xEF\xAB\xD5\xC6";
    struct buffer out = {0};
    commands_put(&out, JOURNAL_FORMAT, MODE_SOLO, commands, COUNT(commands));
    assert_int_equal(out.size, sizeof expected - 1);
    assert_memory_equal(out.bytes, expected, out.size);
    free(out.bytes);
}

static void any_commands_come_back(struct desk *desk, enum game_mode mode)
{
    enum { TICKS = UINT8_MAX };
    int seats = seats_of(mode), count = 0;
    static struct command commands[TICKS * WORLD_PLAYER_LIMIT];
    for (int i = seats; i < TICKS * seats; i++) {
        commands[i] = commands[i - seats];
        for (size_t byte = 0; byte < sizeof *commands; byte++)
            if (random_between(&desk->random, 0, 6 * seats) == 0)
                ((uint8_t *)&commands[i])[byte] = (uint8_t)random_next(&desk->random);
        commands[i] = commands_fit(JOURNAL_FORMAT, mode, commands[i]);
    }
    struct buffer out = {0};
    commands_put(&out, JOURNAL_FORMAT, mode, commands, TICKS);
    struct record record;
    assert_int_equal(record_read((struct text){out.bytes, out.size}, &(size_t){0}, &record),
                     RECORD_WHOLE);
    for (struct streak streak = {0}; commands_get(&record.payload, JOURNAL_FORMAT, mode, &streak);)
        for (int i = 0; i < streak.ticks; i++)
            assert_memory_equal(streak.commands, &commands[count++ * seats],
                                seats * sizeof *commands);
    assert_int_equal(count, TICKS);
    free(out.bytes);
}

static void the_commands_of_any_mode_come_back(void **state)
{
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        any_commands_come_back(*state, mode);
}

static void a_checkpoint_keeps_all_that_is_carried(void **state)
{
    (void)state;
    int words[sizeof(struct carry) / sizeof(int)];
    for (int i = 0; i < COUNT(words); i++)
        words[i] = i + 1;
    struct checkpoint checkpoint = {.text = {"", "", 0}}, back;
    memcpy(&checkpoint.carries[0], words, sizeof words);
    for (int perk = 0; perk < PERK_COUNT; perk++)
        checkpoint.carries[0].belongings.ranks[perk] = (uint8_t)(1 + perk % PERK_RANK_LIMIT);
    checkpoint.carries[0].weapon = WEAPON_COUNT - 1;
    checkpoint.carries[0].weapons = (1 << WEAPON_COUNT) - 1;
    struct buffer out = {0};
    struct record record;
    format_put_checkpoint(&out, JOURNAL_FORMAT, checkpoint);
    record_read((struct text){out.bytes, out.size}, &(size_t){0}, &record);
    assert_true(format_get_checkpoint(record.payload, JOURNAL_FORMAT, &back));
    assert_memory_equal(&back.carries[0], &checkpoint.carries[0], sizeof words);
    free(out.bytes);
}

static void seeking_anywhere_gives_the_world_that_stepping_does(void **state)
{
    struct desk *desk = *state;
    record(desk, 10000);
    struct replay *replay = replay_open(desk->path, &desk->problem);
    int length = replay_length(replay), boundary = 0;
    struct run_summary *stepped = memory_new((size_t)length + 1, sizeof *stepped);
    do {
        stepped[replay_position(replay)] = replay_summary(replay);
        if (!boundary && replay_world(replay)->outcome == OUTCOME_EXITED)
            boundary = replay_position(replay);
    } while (replay_step(replay, &desk->problem) == REPLAY_MOVED);
    assert_int_equal(replay_position(replay), length);
    runs_expect_same(stepped[length], replay_recorded(replay));

    const int edges[] = {boundary, boundary + 1, boundary, 0, boundary, -5, length + 5};
    for (int i = 0; i < 100; i++) {
        int goal = i < COUNT(edges) ? edges[i] : random_between(&desk->random, 0, length);
        int edition = replay_edition(replay);
        assert_true(replay_seek(replay, goal, &desk->problem));
        assert_int_not_equal(replay_edition(replay), edition);
        runs_expect_same(replay_summary(replay), stepped[int_clamp(goal, 0, length)]);
    }
    free(stepped);
    replay_close(replay);
}

static void no_changed_byte_passes_for_a_finished_run(void **state)
{
    struct desk *desk = *state;
    record(desk, 10000);
    struct text journal = runs_read(desk->path);
    for (size_t at = 0; at < journal.size; at += at < 80 || at + 80 > journal.size ? 1 : 37) {
        struct text copy = {memcpy(memory_new(journal.size, 1), journal.bytes, journal.size),
                            journal.size};
        copy.bytes[at] ^= 0x10;
        struct replay *replay = replay_adopt(copy, &desk->problem);
        /* A longer length in the last record looks just like a write that was cut short. */
        assert_true(!replay ||
                    (at + 80 > journal.size && replay_recorded(replay).result == RUN_UNFINISHED));
        replay_close(replay);
    }
    free(journal.bytes);
}

static void raise_score(struct mark *mark)
{
    mark->score++;
}

static void claim_victory(struct mark *mark)
{
    mark->result = RUN_WON;
}

static void shorten(struct mark *mark)
{
    mark->ticks--;
}

static void heal(struct checkpoint *checkpoint)
{
    checkpoint->carries[0].health++;
}

static void skip_a_level(struct checkpoint *checkpoint)
{
    checkpoint->level += checkpoint->level > 1;
}

static void slow_down(struct command *command)
{
    command->forward--;
}

static void change_seed(struct header *header)
{
    header->plan.course.seed++;
}

static void make_newer(struct header *header)
{
    header->version.rules++;
}

static void make_format_newer(struct header *header)
{
    header->version.format++;
}

static void forgeries_with_right_checksums_are_found_out(void **state)
{
    static const struct {
        struct forgery forgery;
        const char *words;
    } cases[] = {
        {{.mark = raise_score}, "another score"},
        {{.mark = claim_victory}, "another result"},
        {{.mark = shorten}, "was changed"},
        {{.checkpoint = heal}, "another start to a level"},
        {{.checkpoint = skip_a_level}, "was changed"},
        {{.command = slow_down}, "another world"},
        {{.header = change_seed}, "another world"},
        {{.header = make_newer}, "newer glyphfire"},
        {{.header = make_format_newer}, "newer glyphfire"},
    };
    struct desk *desk = *state;
    record(desk, 400);
    for (int i = 0; i < COUNT(cases); i++) {
        runs_forge(desk->path, desk->other, cases[i].forgery);
        expect_refused(desk->other, cases[i].words);
    }
}

static void a_level_that_new_play_refuses_still_replays(void **state)
{
    struct desk *desk = *state;
    static const char walled_in[] = "par: 1\npar: 2\nmap:\n#####\n#>.#X\n#####\n";
    struct run_plan plan = {.course = {COURSE_FILE, 1, 1, home_write(desk->home, "l", walled_in)}};
    assert_null(run_start(&plan, desk->built_in, &desk->problem));

    struct header header = {.version = JOURNAL_VERSION, .plan = plan, .last_level = 1};
    struct checkpoint start = {
        .level = 1, .carries[0].health = 1, .text = {"", walled_in, strlen(walled_in)}};
    struct source tuning;
    assert_true(assets_read(desk->built_in, TUNING_ASSET, &tuning, &desk->problem));
    struct buffer out = {0};
    format_put_header(&out, header);
    format_put_tuning(&out, tuning);
    format_put_checkpoint(&out, JOURNAL_FORMAT, start);
    commands_put(&out, JOURNAL_FORMAT, MODE_SOLO, &(struct command){.forward = 1}, 1);
    runs_write(desk->path, out.bytes, out.size);
    assert_int_equal(runs_verify(desk->path).ticks, 1);
    struct run *run = runs_resume(desk->path, desk->built_in);
    assert_int_equal(runs_close(run_retry(run, &desk->problem)).ticks, 0);
    run_close(run);
    free(out.bytes);
}

static void journals_past_the_limits_are_refused_unplayed(void **state)
{
    struct desk *desk = *state;
    record(desk, 0);
    struct text journal = runs_read(desk->path);
    struct buffer out = {0};
    buffer_add(&out, journal.bytes, journal.size);
    static const struct command idle[200];
    for (int ticks = 0; ticks < JOURNAL_TICK_LIMIT; ticks += COUNT(idle))
        commands_put(&out, JOURNAL_FORMAT, MODE_SOLO, idle, COUNT(idle));
    runs_write(desk->other, out.bytes, out.size);
    struct replay *longest = replay_open(desk->other, &desk->problem);
    assert_int_equal(replay_length(longest), 36000 * TICKS_PER_SECOND);
    replay_close(longest);

    commands_put(&out, JOURNAL_FORMAT, MODE_SOLO, idle, 1);
    runs_write(desk->other, out.bytes, out.size);
    assert_null(replay_open(desk->other, &desk->problem));
    expect_refused(desk->other, "limit");
    MUST(truncate(desk->other, JOURNAL_SIZE_LIMIT + 1) == 0);
    expect_refused(desk->other, "larger than the limit");
    free(out.bytes);
    free(journal.bytes);
}

static struct playback start_playback(struct desk *desk, struct journal *journal)
{
    struct playback playback = {.journal = journal,
                                .simulation = memory_new(1, sizeof(struct simulation))};
    assert_true(journal_read(desk->path, journal, &desk->problem));
    assert_true(playback_start(&playback, 0, &desk->problem));
    return playback;
}

static void playback_gives_up_early_when_it_would_overrun_its_allowance(void **state)
{
    struct desk *desk = *state;
    record(desk, 10000);
    struct journal journal;
    struct playback playback = start_playback(desk, &journal);
    playback_aim(&playback, PLAYBACK_END, 0);
    assert_int_equal(playback_work(&playback, NEVER, &desk->problem), REPLAY_BROKEN);
    runs_expect_words(desk->problem.text, "longer than the limit");
    assert_in_range(playback.simulation->ticks, 1, journal.ticks / 2);
    playback_aim(&playback, PLAYBACK_END, NEVER);
    assert_int_equal(playback_work(&playback, NEVER, &desk->problem), REPLAY_ENDED);
    free(playback.simulation);
    journal_free(&journal);
}

/* Or keys would wait for many ticks of a level in which each is slow. */
static void a_slice_that_one_tick_fills_holds_no_more(void **state)
{
    struct desk *desk = *state;
    record(desk, 1000);
    struct journal journal;
    struct playback playback = start_playback(desk, &journal);
    playback_aim(&playback, PLAYBACK_END, NEVER);
    assert_int_equal(playback_work(&playback, 0, &desk->problem), REPLAY_MOVED);
    assert_int_equal(playback.simulation->ticks, 1);
    free(playback.simulation);
    journal_free(&journal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_are_stored_as_documented),
        RUNS_TEST(the_commands_of_any_mode_come_back),
        RUNS_TEST(a_slice_that_one_tick_fills_holds_no_more),
        cmocka_unit_test(a_checkpoint_keeps_all_that_is_carried),
        RUNS_TEST(seeking_anywhere_gives_the_world_that_stepping_does),
        RUNS_TEST(no_changed_byte_passes_for_a_finished_run),
        RUNS_TEST(forgeries_with_right_checksums_are_found_out),
        RUNS_TEST(a_level_that_new_play_refuses_still_replays),
        RUNS_TEST(journals_past_the_limits_are_refused_unplayed),
        RUNS_TEST(playback_gives_up_early_when_it_would_overrun_its_allowance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
