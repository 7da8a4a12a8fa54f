/* The list of saved runs. Its state is a struct saves. */
#include "screens/parts/save_row.h"
#include "screens/parts/start.h"

static void list_saves(struct screen *screen, struct services *services)
{
    struct saves *saves = screen->state;
    saves_free(saves);
    *saves = saves_list(services->profile.saves_path);
    if (saves->count == 0)
        navigate_back(&services->navigation);
}

static void open_list(struct screen *screen, struct services *services, const struct route *route)
{
    (void)route;
    list_saves(screen, services);
}

static void close_list(struct screen *screen, struct services *services)
{
    (void)services;
    saves_free(screen->state);
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    (void)services;
    const struct saves *saves = screen->state;
    page_set_title(page, 74, "Continue");
    save_row_add_heading(page);
    for (int index = 0; index < saves->count; index++)
        save_row_add(&saves->items[index], index + 1, page);
    page_set_note(page, 1, "Enter: open   Right: watch or delete   Esc: back");
}

static void show_save(struct screen *screen, struct services *services, int id, int direction)
{
    const struct saves *saves = screen->state;
    if (direction > 0)
        navigate_to(&services->navigation,
                    (struct route){SCREEN_SAVED_RUN, .save = &saves->items[id - 1]});
}

static void choose(struct screen *screen, struct services *services, int id)
{
    const struct saves *saves = screen->state;
    const struct save *save = &saves->items[id - 1];
    struct problem problem;
    if (save->summary.result != RUN_UNFINISHED)
        show_save(screen, services, id, 1);
    else if (!start_saved_run(services, save->path, &problem))
        navigate_failure(&services->navigation, &problem);
}

const struct screen_type continue_screen = {
    .state_size = sizeof(struct saves),
    .open = open_list,
    .close = close_list,
    .dialog = describe,
    .choose = choose,
    .step = show_save,
    .refresh = list_saves,
};
