/* What follows the last level. */
#include "screens/parts/results.h"
#include "screens/parts/start.h"

enum { AGAIN = RESULTS_OWN };

static void open_victory(struct screen *screen, struct services *services,
                         const struct route *route)
{
    results_open(screen, services, route);
    sound_play(services->sound, JINGLE_VICTORY);
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    static const char *const endings[] = {
        [COURSE_CAMPAIGN] =
            ("The Warden falls, and the lock in his chest turns by itself. Far below, every other "
             "lock in the mountain answers it: the cells, the kennels, the bunker where you woke. "
             "The storm blows out. People you never knew were there climb the terraces, shading "
             "their eyes, and one of them asks who keeps the keys now. You drop them in the "
             "fire, and walk down into the morning."),
        [COURSE_MAZE] = "The last maze lets you go. Another is only a seed away.",
        [COURSE_DAILY] = "You beat today's mazes. New ones come at midnight UTC.",
        [COURSE_FILE] = "You found the way out.",
    };
    page_set_title(page, 72, "Victory");
    page->picture = art_find(services->data.art, "trophy");
    page_add_paragraph(page, UI_GOLD, endings[run_summary(screen->run).plan.course.mode]);
    page_add_gap(page);
    results_add_tally(&services->playfield, page);
    results_add_standing(services, screen->run, page);
    if (run_summary(screen->run).plan.course.mode == COURSE_FILE)
        page_add(page, AGAIN, "Play again", NULL);
    results_add_ways_out(services, screen->run, page);
}

static void choose(struct screen *screen, struct services *services, int id)
{
    struct problem problem;
    if (id != AGAIN)
        results_choose(screen, services, id);
    else if (!start_again(services, screen->run, &problem))
        navigate_failure(&services->navigation, &problem);
}

const struct screen_type victory_screen = {
    .open = open_victory,
    .background = results_draw_flames,
    .dialog = describe,
    .choose = choose,
    .shortcuts = true,
    .no_way_back = true,
};
