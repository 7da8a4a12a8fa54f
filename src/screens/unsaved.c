/* Asks before a run that could not be saved is left. Its state is the route's choice. */
#include "screens/parts/saving.h"

enum { TRY = 1, STAY, LEAVE };

static void open_question(struct screen *screen, struct services *services,
                          const struct route *route)
{
    int *choice = screen->state;
    *choice = route->choice;
    screen->unasked = true;
    controls_release(services->controls);
    struct problem told_here;
    run_take_trouble(screen->run, &told_here);
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    (void)services;
    page_set_title(page, 56, "Leave without saving?");
    saving_add_warning(screen->run, page);
    page_add_gap(page);
    page_add(page, TRY, "Try to save again, then leave", NULL);
    page_add(page, STAY, "Stay", NULL);
    page_add(page, LEAVE, "Leave, and lose what is not saved", NULL);
    page_set_note(page, 1, "Esc stays, Ctrl-C quits");
}

static void choose(struct screen *screen, struct services *services, int id)
{
    const int *choice = screen->state;
    struct navigation *navigation = &services->navigation;
    if (id == TRY)
        saving_try(services, screen->run);
    else if (id == LEAVE)
        run_give_up(screen->run);
    if (id == STAY) {
        navigate_back(navigation);
    } else if (run_is_at_risk(screen->run)) {
        navigate_remark(navigation, "It still cannot be saved.");
    } else if (*choice) {
        navigate_back(navigation);
        navigate_choose(navigation, *choice);
    } else {
        navigate_quit(navigation);
    }
}

const struct screen_type unsaved_screen = {
    .state_size = sizeof(int),
    .open = open_question,
    .dialog = describe,
    .choose = choose,
};
