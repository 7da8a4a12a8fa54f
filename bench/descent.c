/*
 * Whether any perk or habit dominates the descent, and whether every run ends.
 * Arguments: the number of seeds, a folder of game data, and the start of the habits' names.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "bot/bot.h"
#include "bot/descent/shopper.h"
#include "session/run.h"
#include "session/simulation.h"

enum {
    SEEDS = 24,
    FLOOR_TICK_LIMIT = 10 * 60 * TICKS_PER_SECOND,
    LEAD_PERCENT = 15, /* a habit dominates if its mean score is this far above the usual one's */
    SAVINGS = 60,
};

enum buying { BUY_ANY, BUY_FAVOURITE, BUY_ONLY_FAVOURITE, BUY_WITH_SAVINGS, BUY_NOTHING };

struct habit {
    const char *name;
    enum bot_style style;
    enum errand_kind errand;
    enum buying buying;
    int favourite; /* enum perk */
    bool idle;
};

/* The first is the usual one. Each perk is also the favourite of two more. */
static const struct habit habits[] = {
    {.name = "usual"},
    {"clear everything", .errand = ERRAND_CLEAR},
    {"rush, fighting", .errand = ERRAND_LEAVE},
    {"rush, never firing", BOT_WALKER, .errand = ERRAND_LEAVE},
    {"stand to shoot", .style = BOT_TURRET},
    {"stand for ever", .idle = true},
    {"hoard for interest", .buying = BUY_WITH_SAVINGS, .favourite = PERK_INTEREST},
    {"hoard all", .buying = BUY_NOTHING},
    {"keys over a link", .style = BOT_HANDS},
};

/* It takes its favourite if it can, and leaves the rest of the choice to the bot. */
static int choose(const struct habit *habit, struct shop shop, struct carry carry)
{
    int basket = 0;
    for (int i = 0; i < shop.count && habit->buying != BUY_ANY; i++) {
        struct offer *offer = &shop.offers[i];
        bool favoured = habit->buying != BUY_NOTHING && offer->ware == habit->favourite;
        if (favoured && offer->price <= carry.belongings.coins) {
            carry.belongings.coins -= offer->price;
            basket |= 1 << i;
        }
        if (favoured || habit->buying == BUY_NOTHING ||
            (habit->buying == BUY_ONLY_FAVOURITE && offer->ware != FIRST_AID))
            offer->price = COIN_LIMIT + 1;
    }
    if (habit->buying == BUY_WITH_SAVINGS && carry.belongings.ranks[PERK_INTEREST] > 0)
        carry.belongings.coins -= SAVINGS;
    return basket | shopper_choose(&shop, &carry);
}

/* False if the floor did not end. */
static bool play_floor(const struct habit *habit, struct run *run, struct bot *bot)
{
    const struct world *world = run_world(run);
    while (world->outcome == OUTCOME_PLAYING && world->ticks < FLOOR_TICK_LIMIT)
        run_tick(run, habit->idle ? (struct command){0} : bot_command(bot, world, 0));
    return world->outcome != OUTCOME_PLAYING;
}

static struct run_summary play(const struct habit *habit, struct assets *assets, uint64_t seed)
{
    struct problem problem;
    struct run_plan plan = {{COURSE_DESCENT, seed, .first_level = 1}, SKILL_NORMAL, .bot = true};
    struct run *run = run_start(&plan, assets, &problem);
    struct bot *bot = bot_create(habit->style, seed);
    bot_set_errand(bot, habit->errand);
    bool good = run;
    while (good && play_floor(habit, run, bot) && run_summary(run).result == RUN_UNFINISHED) {
        run_choose_basket(run, choose(habit, simulation_shop(run_simulation(run)),
                                      run_world(run)->players[0].carry));
        good = run_advance(run, &problem);
    }
    if (!good) {
        fprintf(stderr, "%s\n", problem.text);
        exit(1);
    }
    struct run_summary summary = run_summary(run);
    bot_free(bot);
    run_close(run);
    return summary;
}

struct survey {
    struct assets *assets;
    int seeds;
    const char *prefix;
    double usual_score;
    bool failed;
};

static void measure(struct survey *survey, const struct habit *habit)
{
    if (habit != habits && strncmp(habit->name, survey->prefix, strlen(survey->prefix)) != 0)
        return;
    double scores = 0, squares = 0, floors = 0, seconds = 0, count = survey->seeds;
    int deepest = 0, endless = 0, at_bosses = 0;
    for (int seed = 1; seed <= survey->seeds; seed++) {
        struct run_summary end = play(habit, survey->assets, (uint64_t)seed);
        scores += end.score;
        squares += (double)end.score * end.score;
        floors += end.level;
        seconds += (double)end.ticks / TICKS_PER_SECOND;
        deepest = int_max(deepest, end.level);
        endless += end.result != RUN_DIED;
        at_bosses += floor_has_boss(end.level);
    }
    double mean = scores / count;
    survey->usual_score = habit == habits ? mean : survey->usual_score;
    bool dominates = 100 * mean > (100 + LEAD_PERCENT) * survey->usual_score;
    printf("%-22s %6.0f %5.0f %4.0f%% %6.1f %7d %7.1f %7.0f %6.0f%% %7d%s\n", habit->name, mean,
           sqrt((squares / count - mean * mean) / count), 100 * mean / survey->usual_score,
           floors / count, deepest, seconds / count / 60, seconds / floors, 100 * at_bosses / count,
           endless, dominates ? "  dominates" : "");
    fflush(stdout);
    survey->failed |= dominates || endless > 0;
}

static void measure_favourites(struct survey *survey, enum buying buying, const char *word)
{
    for (int perk = 0; perk < PERK_COUNT; perk++) {
        char name[32];
        snprintf(name, sizeof name, "%s %s", word, perk_names[perk]);
        measure(survey, &(struct habit){name, .buying = buying, .favourite = perk});
    }
}

int main(int argc, char **argv)
{
    struct problem problem;
    struct survey survey = {
        .assets = assets_open(argc > 2 && *argv[2] ? argv[2] : NULL, &problem),
        .seeds = argc > 1 ? int_max((int)strtol(argv[1], NULL, 10), 1) : SEEDS,
        .prefix = argc > 3 ? argv[3] : "",
    };
    if (!survey.assets) {
        fprintf(stderr, "%s\n", problem.text);
        return 1;
    }
    printf("%-22s  score error usual  floor deepest minutes s/floor by boss endless\n", "habit");
    for (int i = 0; i < COUNT(habits); i++)
        measure(&survey, &habits[i]);
    measure_favourites(&survey, BUY_FAVOURITE, "first");
    measure_favourites(&survey, BUY_ONLY_FAVOURITE, "only");
    assets_close(survey.assets);
    return survey.failed;
}
