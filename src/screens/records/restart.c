/* Asks what is to become of a ranked run whose level is restarted. */
#include <stdio.h>

#include "screens/records/restarting.h"

enum { KEEP = 1, DELETE, STAY };

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    (void)services;
    char text[TEXT_SIZE];
    page_set_title(page, 50, "Restart this level?");
    snprintf(text, sizeof text,
             "This run is ranked, with a score of %d. A restart is a new run, %s.",
             run_summary(screen->run).score,
             restarting_is_ranked(screen->run) ? "ranked too" : "and unranked");
    page_add_paragraph(page, UI_GOLD, text);
    page_add_gap(page);
    page_add(page, KEEP, "Restart, and keep this run", page->width >= 50 ? "under Continue" : NULL);
    page_add(page, DELETE, "Restart, and delete this run", NULL);
    page_add(page, STAY, "Go back", NULL);
}

static void choose(struct screen *screen, struct services *services, int id)
{
    if (id == KEEP)
        restarting_keep(services, screen->run, id);
    else if (id == DELETE)
        restarting_replace(services, screen->run);
    else
        navigate_back(&services->navigation);
}

const struct screen_type restart_screen = {
    .dialog = describe,
    .choose = choose,
};
