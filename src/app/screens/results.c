/* What follows a level: the tally, death or victory. */
#include <stdio.h>

#include "app/live.h"
#include "app/screens/screens.h"
#include "app/submission.h"

enum { NEXT = 1, RETRY, RESTART, SUBMIT, BOARDS, TITLE };

/* How long the bot lets a tally be read. */
#define BOT_PATIENCE (3 * SECOND)

static void add_tally(const struct world *world, struct page *page)
{
    const struct tally *tally = &world->tally;
    char label[PAGE_ROW_SIZE];
    int bonuses = tally->secret_bonus + tally->health_bonus + tally->time_bonus;
    snprintf(label, sizeof label, "Kills    %d of %d", tally->kills, tally->kill_total);
    page_add_number(page, label, "score so far %d", world->players[0].carry.score - bonuses);
    snprintf(label, sizeof label, "Secrets  %d of %d", tally->secrets, tally->secret_total);
    page_add_number(page, label, "+%d", tally->secret_bonus);
    snprintf(label, sizeof label, "Health   %d", world->players[0].carry.health);
    page_add_number(page, label, "+%d", tally->health_bonus);
    snprintf(label, sizeof label, "Time     %s, par %s", text_duration(world->ticks).text,
             text_duration(world->level->par_seconds * TICKS_PER_SECOND).text);
    page_add_number(page, label, "+%d", tally->time_bonus);
}

static void fill_tally(const struct app *app, struct page *page)
{
    const struct world *world = app->playfield.world;
    page_set_title(page, 42, "%s cleared", world->level->name);
    page->picture = art_find(app->art, "logo");
    add_tally(world, page);
    char label[PAGE_ROW_SIZE];
    snprintf(label, sizeof label, "Score, at %d%% on %s",
             world->tuning->skills[world->skill].score_percent, skill_names[world->skill]);
    page_add_number(page, label, "%d", world->players[0].carry.score);
    page_add_gap(page);
    page_add(page, NEXT, "On to the next level", NULL);
    page_add(page, TITLE, pause_title_label(app), NULL);
    page_set_note(page, 1, "Enter chooses");
}

static void add_standing(const struct app *app, const struct run_summary *summary,
                         struct page *page)
{
    char label[PAGE_ROW_SIZE];
    snprintf(label, sizeof label, "Score, after %s on %s", text_duration(summary->ticks).text,
             skill_names[summary->plan.skill]);
    page_add_number(page, label, "%d", summary->score);
    if (app->live.offered) {
        struct problem verdict;
        ink color = submission_describe(app, &verdict);
        page_add_paragraph(page, color, verdict.text);
    } else if (!submission_is_due(app)) {
        page_add_paragraph(page, UI_QUIET,
                           summary->ranked ? "This run was not saved, so it cannot be ranked."
                                           : "This run is unranked.");
    }
    page_add_gap(page);
}

static void add_ways_on(const struct app *app, struct page *page)
{
    if (submission_is_due(app))
        page_add(page, SUBMIT, "Put the score on the leaderboard", NULL);
    else
        page_add(page, BOARDS, "See the leaderboard", NULL);
    page_add(page, TITLE, "Go to the title", NULL);
}

static void fill_death(const struct app *app, struct page *page)
{
    struct run_summary summary = run_summary(app->live.run);
    enum kind killer = app->playfield.indicators.killer;
    char text[TEXT_SIZE];
    page_set_title(page, 50, "You died");
    page->picture = art_find(app->art, "skull");
    snprintf(text, sizeof text, "Killed by %s %s in %s.", killer == KIND_WARDEN ? "the" : "a",
             text_words(kind_names[killer == KIND_PLAYER ? KIND_GRENADE : killer]).text,
             summary.level_name);
    page_add_paragraph(page, UI_BAD, text);
    add_standing(app, &summary, page);
    /* In the first level the two come to the same, so the one that counts leads. */
    bool early = summary.level == 1;
    if (summary.ranked && early)
        page_add(page, RESTART, "Start a new run", NULL);
    page_add(page, RETRY, "Try this level again", "unranked");
    if (summary.ranked && !early)
        page_add(page, RESTART, "Start a new run", NULL);
    add_ways_on(app, page);
}

static void fill_victory(const struct app *app, struct page *page)
{
    static const char *const endings[] = {
        [COURSE_CAMPAIGN] = ("The Warden is down, and every lock he kept springs open. You climb "
                             "out into the first morning that anyone here has seen in years."),
        [COURSE_MAZE] = "The last maze lets you go. Another is only a seed away.",
        [COURSE_DAILY] = "You beat today's mazes. New ones come at midnight UTC.",
        [COURSE_FILE] = "You found the way out.",
    };
    struct run_summary summary = run_summary(app->live.run);
    page_set_title(page, 72, "Victory");
    page->picture = art_find(app->art, "trophy");
    page_add_paragraph(page, UI_GOLD, endings[summary.plan.course.mode]);
    page_add_gap(page);
    add_tally(app->playfield.world, page);
    add_standing(app, &summary, page);
    add_ways_on(app, page);
}

static void choose_result(struct app *app, int id)
{
    struct problem problem;
    if (id == TITLE)
        title_open(app);
    else if (id == BOARDS)
        boards_open(app);
    else if (id == SUBMIT)
        name_open(app, run_path(app->live.run));
    else if (!(id == NEXT ? live_advance : id == RETRY ? live_retry : live_restart)(app, &problem))
        navigation_tell(app, &problem);
}

static void wake_tally(struct app *app, microseconds now)
{
    struct layer *top = navigation_top(app);
    if (now < top->wake_at)
        return;
    top->wake_at = NEVER;
    choose_result(app, NEXT);
}

void results_open(struct app *app)
{
    static const struct screen screens[] = {
        [RUN_UNFINISHED] = {.fill = fill_tally,
                            .choose = choose_result,
                            .wake = wake_tally,
                            .covers = true},
        [RUN_WON] = {.fill = fill_victory, .choose = choose_result, .covers = true, .main = true},
        [RUN_DIED] = {.fill = fill_death, .choose = choose_result, .main = true},
    };
    enum run_result result = run_summary(app->live.run).result;
    run_flush(app->live.run);
    navigation_reset(app, &screens[result]);
    navigation_deafen(app, false);
    app->playfield.messages = (struct messages){0};
    if (result == RUN_WON)
        sound_play(app->sound, JINGLE_VICTORY);
    if (app->live.bot)
        submission_offer_unasked(app);
    if (app->live.bot && result == RUN_UNFINISHED)
        navigation_top(app)->wake_at = clock_now() + BOT_PATIENCE;
}
