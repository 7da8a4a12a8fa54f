/* What follows the player's death. */
#include <stdio.h>

#include "screens/parts/results.h"
#include "screens/parts/saving.h"
#include "screens/parts/start.h"

enum { RETRY = RESULTS_OWN, RESTART };

static void add_cause(enum kind killer, const char *place, struct page *page)
{
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "Killed by %s %s in %s.",
             kind_is_boss(killer) || kind_traits[killer].hazard ? "the" : "a",
             text_words(kind_names[killer == KIND_PLAYER ? KIND_GRENADE : killer]).text, place);
    page_add_paragraph(page, UI_BAD, text);
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    struct run_summary summary = run_summary(screen->run);
    bool descent = summary.plan.course.mode == COURSE_DESCENT;
    page_set_title(page, 50, descent ? "You died on floor %d" : "You died", summary.level);
    page->picture = art_find(services->data.art, "skull");
    add_cause(services->playfield.indicators.killer, summary.level_name, page);
    results_add_standing(services, screen->run, page);
    /* The one that counts leads in the descent, and where the two come to the same. */
    bool early = summary.level == 1 || descent;
    if (descent || (summary.ranked && early))
        page_add(page, RESTART, "Start a new run", NULL);
    page_add(page, RETRY, "Try this level again", "unranked");
    if (summary.ranked && !early)
        page_add(page, RESTART, "Start a new run", NULL);
    results_add_ways_out(services, screen->run, page);
}

static void play_again(struct screen *screen, struct services *services, int id)
{
    struct run_summary summary = run_summary(screen->run);
    struct problem problem;
    /* Somebody who plays on where nothing can be saved is asked only if a score is at stake. */
    if (summary.ranked && summary.score > 0 && !saving_may_leave(services, screen->run, id))
        return;
    if (!(id == RETRY ? start_retry : start_again)(services, screen->run, &problem))
        navigate_failure(&services->navigation, &problem);
}

static void choose(struct screen *screen, struct services *services, int id)
{
    (id < RESULTS_OWN ? results_choose : play_again)(screen, services, id);
}

const struct screen_type death_screen = {
    .open = results_open,
    .dialog = describe,
    .choose = choose,
    .shortcuts = true,
    .no_way_back = true,
};
