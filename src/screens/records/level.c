/* One level of level select: its bests and medals, and the ways to play it. */
#include <stdio.h>
#include <stdlib.h>

#include "screens/parts/start.h"
#include "screens/records/figures.h"
#include "screens/records/level_card.h"
#include "screens/records/racing.h"

enum { RACE = 1, PLAY, WATCH };

struct chosen_level {
    struct level_card card;
    bool has_ghost;
};

static void open_level(struct screen *screen, struct services *services, const struct route *route)
{
    struct chosen_level *chosen = screen->state;
    chosen->card = *route->card;
    chosen->has_ghost = ghost_file_exists(&services->profile, chosen->card.level);
}

static void add_bests(const struct level_card *card, struct page *page)
{
    const struct level_result *best = &card->best;
    if (card->outdated)
        page_add_paragraph(page, UI_GOLD,
                           "These were set on another version of the level. Your next finish "
                           "replaces them.");
    page_add_number(page, "Best time", "%s", figures_time(best->ticks).text);
    page_add_number(page, "Best score", "%d", best->score);
    page_add_number(page, "Kills, secrets", "%d/%d, %d/%d", best->kills, best->kill_total,
                    best->secrets, best->secret_total);
}

static void add_medals(const struct level_card *card, struct page *page)
{
    for (enum medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        char label[PAGE_ROW_SIZE];
        bool won = medal <= level_card_medal(card);
        snprintf(label, sizeof label, "%s%s", text_title(medal_names[medal]).text,
                 won ? ", won" : "");
        int ticks = medal_ticks(medal, card->par_seconds, card->level.skill);
        struct page_row *row = page_add(page, 0, label, NULL);
        snprintf(row->value, sizeof row->value, "finish in %s", text_duration(ticks).text);
        row->color = won ? figures_medal_color(medal) : UI_QUIET;
    }
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    (void)services;
    const struct chosen_level *chosen = screen->state;
    const struct level_card *card = &chosen->card;
    page_set_title(page, 40, "%s, on %s", card->name, skill_names[card->level.skill]);
    if (card->best.ticks > 0)
        add_bests(card, page);
    add_medals(card, page);
    page_add_gap(page);
    const char *standing = card->level.number > 1 ? "unranked" : NULL;
    if (chosen->has_ghost)
        page_add(page, RACE, "Race your ghost", standing);
    page_add(page, PLAY, "Play", standing);
    if (chosen->has_ghost)
        page_add(page, WATCH, "Watch your ghost", NULL);
    page_set_note(page, 1, "Esc goes back");
}

static bool play(struct services *services, struct level_choice level, struct problem *problem)
{
    struct run_plan plan = launch_new_plan(&services->launch, COURSE_CAMPAIGN, level.skill);
    plan.course.first_level = level.number;
    return start_new_run(services, plan, problem);
}

static bool race(struct services *services, struct level_choice level, struct problem *problem)
{
    return racing_start(services,
                        race_own_best(&services->profile, level, services->data.assets, problem),
                        problem);
}

static bool watch(struct services *services, struct level_choice level, struct problem *problem)
{
    char *path = ghost_file_path(&services->profile, level);
    bool started = start_replay(services, path, problem);
    free(path);
    return started;
}

static void choose(struct screen *screen, struct services *services, int id)
{
    const struct chosen_level *chosen = screen->state;
    struct problem problem;
    if (!(id == RACE ? race : id == PLAY ? play : watch)(services, chosen->card.level, &problem))
        navigate_failure(&services->navigation, &problem);
}

const struct screen_type level_screen = {
    .state_size = sizeof(struct chosen_level),
    .open = open_level,
    .dialog = describe,
    .choose = choose,
};
