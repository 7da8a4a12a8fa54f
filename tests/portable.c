/*
 * The rules and the journal with no terminal or database, for tests/portable.sh to build for each
 * machine. With -r it has the bot record journals here; with -d it describes a copy of a fixture;
 * otherwise it re-simulates the journals named.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bot/bot.h"
#include "journal/ranking.h"
#include "session/replay.h"
#include "support/describe.h"

static struct problem problem;

static void must(bool good)
{
    if (!good) {
        fprintf(stderr, "%s\n", problem.text);
        exit(EXIT_FAILURE);
    }
}

/* The whims reach the weapons and the corners that a good player has no use for. */
static struct command with_whims(struct command command, struct random *random)
{
    if (random_between(random, 0, 39) > 0)
        return command;
    command.strafe = (int8_t)random_next(random);
    command.turn = (int16_t)random_next(random);
    command.buttons = (uint8_t)random_next(random);
    command.weapon = (uint8_t)random_between(random, 0, 7);
    return command;
}

static void record(const char *path, struct course course, enum skill skill, bool whimsical)
{
    struct run_plan plan = {.course = course, .skill = skill, .bot = true};
    struct assets *assets = assets_open(NULL, &problem);
    struct run *run = run_start(&plan, assets, &problem);
    must(run && run_record(run, path, &problem));
    struct bot *bot = bot_create(BOT_DIRECT, plan.course.seed);
    struct random random = random_start(plan.course.seed, 0);
    const struct world *world = run_world(run);
    for (int left = (whimsical ? 2 : 60) * 60 * TICKS_PER_SECOND; left > 0; left--) {
        if (world->outcome != OUTCOME_PLAYING && !run_advance(run, &problem))
            break;
        struct command command = bot_command(bot, world, 0);
        run_tick(run, whimsical ? with_whims(command, &random) : command);
    }
    bot_free(bot);
    run_close(run);
    assets_close(assets);
}

static void record_all(void)
{
    uint64_t today = (uint64_t)ranking_day(time(NULL));
    record("campaign.journal", (struct course){COURSE_CAMPAIGN, 1, 1, NULL}, SKILL_NORMAL, false);
    record("daily.journal", (struct course){COURSE_DAILY, today, 1, NULL}, SKILL_NORMAL, false);
    for (int level = 1; level <= CAMPAIGN_LEVELS; level++) {
        char path[32];
        snprintf(path, sizeof path, "whims-%02d.journal", level);
        struct course course = {COURSE_CAMPAIGN, UINT64_MAX - (uint64_t)level, level, NULL};
        record(path, course, (enum skill)(level % SKILL_COUNT), true);
    }
}

/* A daily run is ranked only if this build generates the very mazes that it holds. */
static void verify(const char *path)
{
    struct replay *replay = replay_open(path, &problem);
    must(replay && replay_verify(replay, &problem));
    struct journal journal;
    must(journal_read(path, &journal, &problem));
    struct run_summary end = replay_summary(replay);
    must(ranking_check(&journal, &problem) == end.ranked);
    printf("%s: %d ticks, score %d, hash %016llx\n", path, end.ticks, end.score,
           (unsigned long long)end.hash);
    journal_free(&journal);
    replay_close(replay);
}

int main(int count, char **words)
{
    if (count == 2 && strcmp(words[1], "-r") == 0)
        record_all();
    else if (count == 3 && strcmp(words[1], "-d") == 0)
        must(describe_journal(words[2], stdout, &problem));
    else
        for (int i = 1; i < count; i++)
            verify(words[i]);
    return EXIT_SUCCESS;
}
