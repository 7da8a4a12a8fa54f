/* What follows the last level. */
#include "screens/parts/results.h"
#include "screens/parts/start.h"
#include "screens/records/news.h"
#include "screens/records/restarting.h"

enum { AGAIN = RESULTS_OWN, RESTART };

static void open_victory(struct screen *screen, struct services *services,
                         const struct route *route)
{
    news_open(screen, services, route);
    sound_play(services->sound, JINGLE_VICTORY);
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    page_set_title(page, 72, "Victory");
    page->picture = art_find(services->data.art, "trophy");
    page_add_paragraph(page, UI_GOLD, results_ending(run_summary(screen->run)));
    page_add_gap(page);
    results_add_tally(&services->playfield, page);
    news_add(screen, services, page);
    results_add_standing(services, screen->run, page);
    if (run_summary(screen->run).plan.course.mode == COURSE_FILE)
        page_add(page, AGAIN, "Play again", NULL);
    if (restarting_suits_results(services, screen->run))
        page_add(page, RESTART, "Play this level again", NULL);
    results_add_ways_out(services, screen->run, page);
}

static void choose(struct screen *screen, struct services *services, int id)
{
    struct problem problem;
    if (id == RESTART)
        restarting_request(services, screen->run, id);
    else if (id != AGAIN)
        results_choose(screen, services, id);
    else if (!start_again(services, screen->run, &problem))
        navigate_failure(&services->navigation, &problem);
}

const struct screen_type victory_screen = {
    .state_size = sizeof(struct level_news),
    .open = open_victory,
    .background = results_draw_flames,
    .dialog = describe,
    .choose = choose,
    .shortcuts = true,
    .no_way_back = true,
};
