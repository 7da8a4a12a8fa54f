/* What saving, resuming, seeking, listing and submitting cost, for the bot's whole campaign. */
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/lines.h"
#include "base/memory.h"
#include "bot/bot.h"
#include "crowd.h"
#include "journal/saves.h"
#include "scores/keeper.h"
#include "session/replay.h"

enum { MINUTE = 60 * TICKS_PER_SECOND, SEEKS = 100 };

static struct problem problem;
static struct assets *assets;
static microseconds started;

static void must(bool good)
{
    if (!good) {
        fprintf(stderr, "%s\n", problem.text);
        exit(EXIT_FAILURE);
    }
}

/* Milliseconds since the last call. */
static double lap(void)
{
    microseconds before = started;
    started = clock_now();
    return (double)(started - before) / MILLISECOND;
}

static void show(const char *what, double milliseconds)
{
    printf("%-52s %9.3f ms\n", what, milliseconds);
}

static struct run *begin(const char *path, struct course course, struct assets *data)
{
    struct run_plan plan = {.course = course, .skill = SKILL_NORMAL, .bot = true};
    struct run *run = run_start(&plan, data, &problem);
    must(run && run_record(run, path, &problem));
    return run;
}

static struct run_summary play_campaign(const char *path)
{
    struct run *run = begin(path, (struct course){COURSE_CAMPAIGN, 1, 1, NULL}, assets);
    struct bot *bot = bot_create(BOT_DIRECT, 1);
    while (run_world(run)->outcome == OUTCOME_PLAYING || run_advance(run, &problem))
        run_tick(run, bot_command(bot, run_world(run), 0));
    struct run_summary end = run_summary(run);
    bot_free(bot);
    run_close(run);
    return end;
}

/* Tuning under which a fight never ends: no enemy does harm, and none runs out of health. */
static struct assets *endless_fight(void)
{
    struct source text;
    must(assets_read(assets, "tuning.ini", &text, &problem));
    FILE *out = fopen("tuning.ini", "we");
    must(out);
    struct lines lines = lines_start(text.bytes, text.size);
    bool enemy = false;
    for (struct span line; lines_next(&lines, &line);) {
        struct span rest = line, name = span_take_word(&rest);
        enemy = (enemy || span_is(name, "[guard]")) && !span_is(name, "[things]");
        if (enemy && span_is(name, "health"))
            fputs("health = 100000\n", out);
        else if (enemy && (span_is(name, "damage") || span_is(name, "blast_player_damage")))
            fprintf(out, "%.*s = 0\n", name.length, name.start);
        else
            fprintf(out, "%.*s\n", line.length, line.start);
    }
    fclose(out);
    return assets_open(".", &problem);
}

/* The worst case for resuming: all of it in one level, running in circles and firing. */
static void time_fight(int minutes, int enemies, int side)
{
    struct text level = crowd_level(enemies, side);
    must(file_replace("crowd", level.bytes, level.size, &problem));
    free(level.bytes);
    struct assets *data = endless_fight();
    struct run *run = begin("long", (struct course){COURSE_FILE, 1, 1, "crowd"}, data);
    for (int tick = 0; tick < minutes * MINUTE; tick++)
        run_tick(run, (struct command){.forward = COMMAND_FULL,
                                       .turn = (int16_t)(600 + tick % 400),
                                       .buttons = BUTTON_FIRE | BUTTON_ASSIST});
    int ticks = run_summary(run).ticks;
    run_close(run);
    lap();
    must((run = run_resume("long", data, &problem)));
    char *what =
        memory_format("resume a fight of %d s with %d enemies", ticks / TICKS_PER_SECOND, enemies);
    show(what, lap());
    free(what);
    run_close(run);
    assets_close(data);
    unlink("long");
}

static void time_playback(const char *path)
{
    lap();
    struct run *run = run_resume(path, assets, &problem);
    must(run);
    show("resume at its end", lap());
    struct replay *replay = replay_open(path, &problem);
    must(replay && replay_verify(replay, &problem));
    show("verify", lap());
    double slowest = 0;
    for (int i = SEEKS; i > 0; i--) {
        must(replay_seek(replay, replay_length(replay) / SEEKS * i, &problem));
        double time = lap();
        slowest = time > slowest ? time : slowest;
    }
    show("seek back, slowest of 100", slowest);
    replay_close(replay);
    run_close(run);
}

static void time_list(const char *path, int count)
{
    for (int i = 0; i < count; i++) {
        char *copy = memory_format("%d.journal", i);
        must(access(copy, F_OK) == 0 || link(path, copy) == 0);
        free(copy);
    }
    lap();
    struct saves saves = saves_list_newest(".", INT_MAX);
    char *what = memory_format("list %d saves", saves.count);
    show(what, lap());
    free(what);
    saves_free(&saves);
}

static microseconds unix_now(void)
{
    return time(NULL) * SECOND;
}

/* The caller frees the reply. */
static char *ask(const char *line, struct text body)
{
    struct keeper keeper = {.path = "scores.db", .source = "bench", .clock = unix_now};
    struct text reply;
    FILE *in = tmpfile(), *out = open_memstream(&reply.bytes, &reply.size);
    must(in && out && fputs(line, in) >= 0 && fwrite(body.bytes, 1, body.size, in) == body.size);
    rewind(in);
    enum verdict verdict = keeper_serve(&keeper, in, out);
    fclose(in);
    fclose(out);
    must(verdict == VERDICT_OK || problem_set(&problem, "%s", reply.bytes));
    return reply.bytes;
}

static void time_board(struct text journal, struct run_summary end)
{
    struct text none = {journal.bytes, 0};
    int seconds = end.ticks / TICKS_PER_SECOND;
    lap();
    char *salt = ask("salt\n", none), token[DIGEST_SIZE];
    protocol_token(end.score, seconds, salt + sizeof "ok", token);
    char *line =
        memory_format("submit %d %d %s %zu bot\n", end.score, seconds, token, journal.size);
    free(ask(line, journal));
    show("submit to a new board", lap());
    free(ask("list 0\n", none));
    show("list the board", lap());
    free(line);
    free(salt);
}

static int remove_entry(const char *path, const struct stat *file, int kind, struct FTW *place)
{
    (void)file, (void)kind, (void)place;
    return remove(path);
}

int main(void)
{
    char directory[] = "/tmp/glyphfire-bench-XXXXXX";
    must(mkdtemp(directory) && chdir(directory) == 0);
    assets = assets_open(NULL, &problem);
    struct run_summary end = play_campaign("campaign");
    struct text journal;
    must(file_read("campaign", SIZE_MAX, &journal, &problem));
    printf("a journal of %d levels and %d s: %zu KiB\n", end.levels_finished,
           end.ticks / TICKS_PER_SECOND, journal.size / 1024);
    time_playback("campaign");
    time_fight(30, 30, 19);
    time_fight(3, LEVEL_SPAWN_LIMIT, 131);
    time_list("campaign", SAVES_KEPT);
    time_list("campaign", 10 * SAVES_KEPT);
    time_board(journal, end);
    free(journal.bytes);
    assets_close(assets);
    return nftw(directory, remove_entry, 4, FTW_DEPTH | FTW_PHYS) == 0 ? EXIT_SUCCESS
                                                                       : EXIT_FAILURE;
}
