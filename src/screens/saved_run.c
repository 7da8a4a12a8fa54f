/* What can be done with one saved run. Its state is a struct save, whose path is the list's. */
#include "screens/parts/save_row.h"
#include "screens/parts/start.h"

enum { PLAY = 1, SUBMIT, WATCH, DELETE };

static void open_run(struct screen *screen, struct services *services, const struct route *route)
{
    (void)services;
    struct save *save = screen->state;
    *save = *route->save;
}

static void refresh(struct screen *screen, struct services *services)
{
    (void)services;
    struct save *save = screen->state;
    save->awaiting = saves_is_awaiting(save->path);
}

static void add_fault(const struct save *save, struct page *page)
{
    struct problem words = saves_describe_fault(save);
    page_add_paragraph(page, UI_TEXT, "It cannot be played or watched here:");
    page_add_paragraph(page, UI_BAD, words.text);
    page_add_gap(page);
}

static void add_uses(const struct save *save, const struct services *services, struct page *page)
{
    if (save->summary.result == RUN_UNFINISHED)
        page_add(page, PLAY, "Continue", NULL);
    if (save->awaiting && !board_is_submitting(services->profile.board, save->path))
        page_add(page, SUBMIT, "Put the score on the leaderboard", NULL);
    if (save->summary.result == RUN_DIED)
        page_add(page, PLAY, "Try its last level again", "unranked");
    page_add(page, WATCH, "Watch the replay", NULL);
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    const struct save *save = screen->state;
    page_set_title(page, 56, "Saved run");
    save_row_add(save, 0, page);
    page_add_gap(page);
    if (save->fault)
        add_fault(save, page);
    else
        add_uses(save, services, page);
    page_add(page, DELETE, "Delete...", NULL);
    page_set_note(page, 1, "Esc goes back");
}

static void choose(struct screen *screen, struct services *services, int id)
{
    const struct save *save = screen->state;
    struct problem problem;
    if (id == SUBMIT)
        navigate_to(&services->navigation, (struct route){SCREEN_NAME, .text = save->path});
    else if (id == DELETE)
        navigate_to(&services->navigation, (struct route){SCREEN_DELETE_RUN, .save = save});
    else if (!(id == PLAY ? start_saved_run : start_replay)(services, save->path, &problem))
        navigate_failure(&services->navigation, &problem);
}

const struct screen_type saved_run_screen = {
    .state_size = sizeof(struct save),
    .open = open_run,
    .dialog = describe,
    .choose = choose,
    .refresh = refresh,
};
