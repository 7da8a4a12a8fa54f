/* --replay FILE --cast OUT, played back into a terminal. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/cast_follow.h"
#include "base/buffer.h"
#include "base/lines.h"
#include "support/capture.h"
#include "support/match_sim.h"
#include "support/rig.h"
#include "support/runs.h"
#include "support/test.h"

enum { SECONDS = 12 };

struct played {
    struct emulator *terminal;
    int events;
    double last_time;
};

static void ignore_reply(const char *bytes, size_t size, void *context)
{
    (void)bytes, (void)context;
    fail_msg("the cast asks the terminal for %zu bytes of reply", size);
}

static void feed_event(struct played *played, struct span line)
{
    char *at;
    double time = strtod(line.start + 1, &at);
    assert_true(line.start[0] == '[' && time >= played->last_time);
    assert_memory_equal(at, ", \"o\", \"", 8);
    struct buffer bytes = {0};
    for (at += 8; *at != '"'; at++) {
        char byte = *at;
        assert_true((unsigned char)byte >= ' ');
        if (byte == '\\' && (byte = *++at) == 'u') {
            byte = (char)strtol((char[]){at[1], at[2], at[3], at[4], '\0'}, NULL, 16);
            at += 4;
        }
        buffer_add(&bytes, &byte, 1);
    }
    assert_ptr_equal(at + 2, line.start + line.length);
    emulator_feed(played->terminal, bytes.bytes, bytes.size);
    free(bytes.bytes);
    played->last_time = time;
    played->events++;
}

static struct played play(struct text cast, const char *size_fields, int columns, int rows)
{
    struct played played = {.terminal = emulator_new(columns, rows, false, ignore_reply, NULL)};
    struct lines lines = lines_start(cast.bytes, cast.size);
    struct span line;
    assert_true(lines_next(&lines, &line));
    assert_ptr_equal(strstr(cast.bytes, "{\"version\": 2, "), cast.bytes);
    runs_expect_words(cast.bytes, size_fields);
    while (lines_next(&lines, &line))
        feed_event(&played, line);
    assert_null(emulator_leftover(played.terminal));
    return played;
}

static void record(struct desk *desk)
{
    struct run *run = runs_start(runs_campaign, desk->built_in, desk->path);
    for (int tick = 0; tick < SECONDS * TICKS_PER_SECOND; tick++)
        run_tick(run, (struct command){.turn = 100});
    run_close(run);
}

static struct capture cast(struct desk *desk, const char *out, const char *span, const char *size)
{
    return capture_run(
        (struct capture_setup){.argv = LIST("glyphfire", "--replay", desk->path, "--cast", out,
                                            "--span", span, "--size", size, "--fps", "10"),
                               .environment = LIST("TERM=dumb"),
                               .home = desk->home});
}

static bool shows_the_same_view(struct rig *rig, const void *context)
{
    enum { VIEW_ROWS = 18 }; /* above the replay's own bar */
    for (int row = 0; row < VIEW_ROWS; row++)
        for (int column = 0; column < 80; column++) {
            struct shown_cell one = emulator_cell(context, column, row),
                              other = emulator_cell(rig_emulator(rig), column, row);
            if (one.code != other.code || one.background != other.background)
                return false;
        }
    return true;
}

static void a_cast_ends_as_the_replay_does(void **state)
{
    struct desk *desk = *state;
    record(desk);
    struct capture result = cast(desk, desk->other, "0:12-", "80x24");
    assert_int_equal(result.status, 0);
    struct text file = runs_read(desk->other);
    struct played played = play(file, "\"width\": 80, \"height\": 24,", 80, 24);
    runs_expect_words(emulator_text(played.terminal), "HP");
    struct rig *rig = rig_start((struct rig_setup){
        .argv = LIST("glyphfire", "--replay", desk->path, "--colors", "256", "--detail", "high"),
        .home = desk->home});
    rig_expect_text(rig, "Replay");
    rig_send(rig, "\033[F");
    rig_expect(rig, shows_the_same_view, played.terminal, "the cast's last frame");
    rig_free(rig);
    emulator_free(played.terminal);
    free(file.bytes);
    capture_free(&result);
}

static void a_span_has_its_frames_and_leaves_a_larger_window_blank(void **state)
{
    struct desk *desk = *state;
    record(desk);
    struct capture result = cast(desk, "-", "3-0:05", "50x16");
    assert_int_equal(result.status, 0);
    struct played played = play(result.out, "\"width\": 50, \"height\": 16,", 60, 20);
    assert_int_equal(played.events, 2 * 10 + 1 + 1);
    assert_int_equal(played.last_time * 1000, 3000);
    for (int row = 0; row < 20; row++)
        for (int column = 0; column < 60; column++)
            assert_int_equal(emulator_cell(played.terminal, column, row).background ==
                                 DEFAULT_COLOR,
                             row >= 16 || column >= 50);
    emulator_free(played.terminal);
    capture_free(&result);
}

static void expect_refusal(struct capture result, int status, const char *words)
{
    assert_int_equal(result.status, status);
    runs_expect_words(result.err.bytes, words);
    capture_free(&result);
}

static struct capture cast_following(struct desk *desk, const char *out, const char *name)
{
    return capture_run(
        (struct capture_setup){.argv = LIST("glyphfire", "--replay", desk->path, "--cast", out,
                                            "--span", "1-2", "--fps", "10", "--follow", name),
                               .home = desk->home});
}

static void a_refusal_names_its_cause_and_loses_nothing(void **state)
{
    struct desk *desk = *state;
    record(desk);
    static const char *const bad_spans[] = {"5",   "1:60-", "1:-2", ":1-2",        "1:2:3:4-",
                                            "a-b", "1--2",  "1.5-", "99999999999-"};
    for (size_t i = 0; i < sizeof bad_spans / sizeof *bad_spans; i++)
        expect_refusal(cast(desk, desk->other, bad_spans[i], "80x24"), 2, "--span must be like");
    expect_refusal(cast(desk, desk->other, "5-5", "80x24"), 2, "end later");
    expect_refusal(cast(desk, desk->other, "-1", "80x5"), 2, "20x6 to 1000x300");
    expect_refusal(cast(desk, desk->other, "-1", "80"), 2, "20x6 to 1000x300");
    expect_refusal(cast_following(desk, desk->other, "Ada"), 1, "this is a solo run");
    expect_refusal(cast(desk, desk->other, "13-", "80x24"), 1, "the replay ends at 0:12");
    assert_int_not_equal(access(desk->other, F_OK), 0);
    expect_refusal(cast(desk, desk->path, "-1", "80x24"), 1, "File exists");
    assert_int_equal(runs_verify(desk->path).ticks, SECONDS * TICKS_PER_SECOND);
}

static void a_match_is_cast_through_the_eyes_of_any_player(void **state)
{
    struct desk *desk = *state;
    struct capture match = capture_run(
        (struct capture_setup){.argv = LIST("glyphfire", "--deathmatch", "--bots", "3",
                                            "--headless", "--seed", "1", "--record", desk->path),
                               .home = desk->home});
    assert_int_equal(match.status, 0);
    capture_free(&match);
    static const char *const names[][2] = {{"Rivet", "Following Rivet"},
                                           {"servo", "Following Servo"}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        struct capture result = cast_following(desk, "-", names[i][0]);
        assert_int_equal(result.status, 0);
        struct played played = play(result.out, "\"width\": 80,", 80, 24);
        runs_expect_words(emulator_text(played.terminal), names[i][1]);
        runs_expect_words(emulator_text(played.terminal), "1st of 3");
        assert_null(strstr(emulator_text(played.terminal), "next player"));
        emulator_free(played.terminal);
        capture_free(&result);
    }
    struct capture refused = cast_following(desk, "-", "Ada");
    assert_int_equal(refused.out.size, 0);
    expect_refusal(
        refused, 1,
        "nobody named 'Ada' plays in that span; its players are 'Cog', 'Rivet', 'Servo'\n");
}

static void one_who_joins_late_can_be_followed_only_in_a_span_that_has_them(void **state)
{
    struct desk *desk = *state;
    struct match_sim *sim = sim_new(sim_terms(MODE_DEATHMATCH, 0));
    for (int number = 0; number < 2; number++) {
        sim_join(sim, number);
        sim_run(sim, 2 * TICKS_PER_SECOND);
    }
    run_flush(sim->hub.referee.run);
    struct text journal = run_journal(sim->hub.referee.run);
    runs_write(desk->path, journal.bytes, journal.size);
    sim_free(sim);
    expect_refusal(cast_following(desk, "-", "Game 1"), 1, "its players are 'Game 0'\n");

    struct cast_plan plan = {.from = TICKS_PER_SECOND, .to = CAST_TO_THE_END, .follow = "Game 1"};
    struct replay *replay = replay_open(desk->path, &desk->problem);
    assert_true(replay && replay_seek(replay, plan.from, &desk->problem));
    assert_true(cast_follow_check(replay, &plan, &desk->problem));
    assert_int_equal(replay_position(replay), plan.from);
    replay_close(replay);
}

static void change_the_hash(struct mark *mark)
{
    mark->hash++;
}

static void a_replay_that_breaks_leaves_no_cast(void **state)
{
    struct desk *desk = *state;
    record(desk);
    runs_forge(desk->path, desk->other, (struct forgery){.mark = change_the_hash});
    assert_int_equal(rename(desk->other, desk->path), 0);
    expect_refusal(cast(desk, desk->other, "11-", "20x6"), 1, "another world");
    assert_int_not_equal(access(desk->other, F_OK), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNS_TEST(a_cast_ends_as_the_replay_does),
        RUNS_TEST(a_span_has_its_frames_and_leaves_a_larger_window_blank),
        RUNS_TEST(a_match_is_cast_through_the_eyes_of_any_player),
        RUNS_TEST(one_who_joins_late_can_be_followed_only_in_a_span_that_has_them),
        RUNS_TEST(a_refusal_names_its_cause_and_loses_nothing),
        RUNS_TEST(a_replay_that_breaks_leaves_no_cast),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
