#include "support/runs.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "bot/bot.h"
#include "journal/commands.h"
#include "session/replay.h"
#include "support/failure.h"
#include "support/test.h"

const struct run_plan runs_campaign = {.course = {COURSE_CAMPAIGN, 7, 1, NULL},
                                       .skill = SKILL_NORMAL};

static void expect(bool good, const struct problem *problem)
{
    if (!good)
        harness_fail("%s", problem->text);
}

static struct assets *corridors(struct home *home)
{
    for (int level = 1; level <= CAMPAIGN_LEVELS; level++) {
        char name[64], text[256];
        snprintf(name, sizeof name, "data/levels/%02d.level", level);
        snprintf(text, sizeof text,
                 "name: Corridor %d\nmap:\n###########\n#>..c.....X\n#|#########\n#.......g.#\n"
                 "###########\n",
                 level);
        home_write(home, name, text);
    }
    struct problem problem;
    struct assets *assets = assets_open(home_path(home, "data"), &problem);
    expect(assets, &problem);
    return assets;
}

int runs_set_up(void **state)
{
    struct desk *desk = *state = memory_new(1, sizeof *desk);
    desk->home = home_new();
    desk->built_in = assets_open(NULL, &desk->problem);
    desk->corridors = corridors(desk->home);
    desk->random = random_start(1, 0);
    desk->path = home_path(desk->home, "run.journal");
    desk->other = home_path(desk->home, "other.journal");
    return 0;
}

int runs_tear_down(void **state)
{
    struct desk *desk = *state;
    assets_close(desk->corridors);
    assets_close(desk->built_in);
    home_free(desk->home);
    free(desk);
    return 0;
}

struct run *runs_start(struct run_plan plan, struct assets *assets, const char *path)
{
    struct problem problem;
    struct run *run = run_start(&plan, assets, &problem);
    expect(run && (!path || run_record(run, path, &problem)), &problem);
    return run;
}

struct run *runs_resume(const char *path, struct assets *assets)
{
    struct problem problem;
    struct run *run = run_resume(path, assets, &problem);
    expect(run, &problem);
    return run;
}

/* False at the end of the run. */
static bool go_on(struct run *run)
{
    struct problem problem;
    if (run_world(run)->outcome == OUTCOME_PLAYING)
        return true;
    if (run_summary(run).result != RUN_UNFINISHED)
        return false;
    expect(run_advance(run, &problem), &problem);
    return true;
}

void runs_walk(struct run *run, struct random *random, int ticks)
{
    for (int i = 0; i < ticks && go_on(run); i++) {
        int sway =
            random_between(random, -300, 300) - (int16_t)run_world(run)->players[0].facing / 4;
        bool fire = random_between(random, 0, 9) == 0;
        run_tick(run, (struct command){.forward = COMMAND_FULL,
                                       .turn = (int16_t)sway,
                                       .buttons = fire ? BUTTON_FIRE : 0});
    }
}

void runs_play_out(struct run *run)
{
    struct bot *bot = bot_create(BOT_WALKER, run_summary(run).plan.course.seed);
    for (int tick = 0; go_on(run); tick++) {
        assert_true(tick < JOURNAL_TICK_LIMIT);
        /* The pause tells this play from the bot's, for the keeper. */
        const struct world *world = run_world(run);
        struct command command = bot_command(bot, world, 0);
        run_tick(run, world->ticks == 0 ? (struct command){0} : command);
    }
    bot_free(bot);
}

struct run_summary runs_finish(struct run_plan plan, const char *path)
{
    struct problem problem;
    struct assets *assets = assets_open(NULL, &problem);
    struct run *run = runs_start(plan, assets, path);
    runs_play_out(run);
    struct run_summary summary = run_summary(run);
    run_close(run);
    assets_close(assets);
    return summary;
}

struct run_summary runs_close(struct run *run)
{
    struct run_summary summary = run_summary(run);
    run_close(run);
    return summary;
}

struct run_summary runs_verify(const char *path)
{
    struct problem problem;
    struct replay *replay = replay_open(path, &problem);
    expect(replay && replay_verify(replay, &problem), &problem);
    struct run_summary summary = replay_summary(replay);
    replay_close(replay);
    return summary;
}

void runs_copy_fixture(const char *name, const char *to)
{
    char *path = memory_format("%s/tests/fixtures/%s", variable_or("srcdir", "."), name);
    struct text text = runs_read(path);
    runs_write(to, text.bytes, text.size);
    free(text.bytes);
    free(path);
}

struct text runs_read(const char *path)
{
    struct text text;
    struct problem problem;
    expect(file_read(path, JOURNAL_SIZE_LIMIT, &text, &problem), &problem);
    return text;
}

void runs_write(const char *path, const char *bytes, size_t size)
{
    FILE *file = fopen(path, "we");
    MUST(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static void forge_commands(struct buffer *out, struct codec payload, struct forgery forgery)
{
    for (struct streak streak = {0}; commands_get(&payload, JOURNAL_FORMAT, MODE_SOLO, &streak);) {
        struct command commands[UINT8_MAX];
        for (int i = 0; i < streak.ticks; i++) {
            commands[i] = streak.commands[0];
            if (forgery.command)
                forgery.command(&commands[i]);
        }
        commands_put(out, JOURNAL_FORMAT, MODE_SOLO, commands, streak.ticks);
    }
}

static void forge_record(struct buffer *out, struct record record, struct forgery forgery)
{
    struct source text;
    struct checkpoint checkpoint;
    struct mark mark;
    if (record.type == RECORD_COMMANDS) {
        forge_commands(out, record.payload, forgery);
    } else if (record.type == RECORD_TUNING && format_get_tuning(record.payload, &text)) {
        format_put_tuning(out, text);
    } else if (record.type == RECORD_MARK && format_get_mark(record.payload, &mark)) {
        if (forgery.mark)
            forgery.mark(&mark);
        format_put_mark(out, mark);
    } else if (format_get_checkpoint(record.payload, JOURNAL_FORMAT, &checkpoint)) {
        if (forgery.checkpoint)
            forgery.checkpoint(&checkpoint);
        format_put_checkpoint(out, JOURNAL_FORMAT, checkpoint);
    }
}

void runs_forge(const char *from, const char *to, struct forgery forgery)
{
    struct text journal = runs_read(from);
    struct buffer out = {0};
    struct header header;
    struct problem problem;
    size_t offset;
    expect(format_get_header(journal, from, &offset, &header, &problem), &problem);
    if (forgery.header)
        forgery.header(&header);
    format_put_header(&out, header);
    for (struct record record; record_read(journal, &offset, &record) == RECORD_WHOLE;) {
        struct forgery here = forgery;
        here.mark = offset == journal.size ? forgery.mark : NULL;
        forge_record(&out, record, here);
    }
    runs_write(to, out.bytes, out.size);
    free(out.bytes);
    free(journal.bytes);
}

void runs_expect_same(struct run_summary a, struct run_summary b)
{
    assert_int_equal(a.result, b.result);
    assert_int_equal(a.level, b.level);
    assert_int_equal(a.levels_finished, b.levels_finished);
    assert_int_equal(a.score, b.score);
    assert_int_equal(a.ticks, b.ticks);
    assert_int_equal(a.hash, b.hash);
    assert_int_equal(a.ranked, b.ranked);
    assert_string_equal(a.level_name, b.level_name);
}

void runs_expect_words(const char *text, const char *words)
{
    if (!strstr(text, words))
        harness_fail("expected \"%s\" in \"%s\"", words, text);
}
