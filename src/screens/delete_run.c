/* Asks before a saved run is deleted. */
#include "screens/parts/save_row.h"
#include "screens/screen.h"

enum { KEEP = 1, DELETE };

struct deletion {
    const struct save *save;
};

static void open_deletion(struct screen *screen, struct services *services,
                          const struct route *route)
{
    (void)services;
    struct deletion *deletion = screen->state;
    deletion->save = route->save;
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    (void)services;
    const struct deletion *deletion = screen->state;
    page_set_title(page, 56, "Delete this run for good?");
    save_row_add(deletion->save, 0, page);
    page_add_gap(page);
    page_add(page, KEEP, "Keep it", NULL);
    page_add(page, DELETE, "Delete it", NULL);
}

static void choose(struct screen *screen, struct services *services, int id)
{
    const struct deletion *deletion = screen->state;
    struct navigation *navigation = &services->navigation;
    struct problem problem;
    if (id == KEEP) {
        navigate_back(navigation);
    } else if (saves_delete(deletion->save->path, &problem)) {
        navigate_to_title(navigation);
        navigate_to(navigation, (struct route){.screen = SCREEN_CONTINUE});
    } else {
        navigate_failure(navigation, &problem);
    }
}

const struct screen_type delete_run_screen = {
    .state_size = sizeof(struct deletion),
    .open = open_deletion,
    .dialog = describe,
    .choose = choose,
};
