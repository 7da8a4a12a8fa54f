/* What follows a level that is not the last. */
#include <stdio.h>

#include "screens/parts/results.h"
#include "screens/parts/saving.h"
#include "screens/parts/start.h"
#include "screens/records/news.h"
#include "screens/records/restarting.h"

enum { NEXT = RESULTS_OWN, RESTART };

/* How long the bot lets a tally be read. */
#define BOT_PATIENCE (3 * SECOND)

static void open_tally(struct screen *screen, struct services *services, const struct route *route)
{
    news_open(screen, services, route);
    if (run_summary(route->run).plan.bot)
        screen->wake_at = clock_now() + BOT_PATIENCE;
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    const struct world *world = run_world(screen->run);
    page_set_title(page, 42, "%s cleared", world->level->name);
    page->picture = art_find(services->data.art, "logo");
    results_add_tally(&services->playfield, page);
    char label[PAGE_ROW_SIZE];
    snprintf(label, sizeof label, "Score, at %d%% on %s",
             world->tuning->skills[world->skill].score_percent, skill_names[world->skill]);
    page_add_number(page, label, "%d", services->playfield.player->carry.score);
    news_add(screen, services, page);
    if (run_rank_ends_with_level(screen->run))
        page_add_paragraph(page, UI_GOLD,
                           "This run began in an earlier version. It goes on under today's rules, "
                           "and will be unranked.");
    saving_add_warning(screen->run, page);
    page_add_gap(page);
    page_add(page, NEXT, "On to the next level", NULL);
    if (restarting_suits_results(services, screen->run))
        page_add(page, RESTART, "Play this level again", NULL);
    page_add(page, RESULTS_TITLE, results_title_label(screen->run), NULL);
    page_set_note(page, 1, "Enter chooses");
}

static void choose(struct screen *screen, struct services *services, int id)
{
    if (id == NEXT)
        start_next_level(screen, services);
    else if (id == RESTART)
        restarting_request(services, screen->run, id);
    else
        results_choose(screen, services, id);
}

const struct screen_type tally_screen = {
    .state_size = sizeof(struct level_news),
    .open = open_tally,
    .background = results_draw_flames,
    .dialog = describe,
    .choose = choose,
    .wake = start_next_level,
    .no_way_back = true,
};
