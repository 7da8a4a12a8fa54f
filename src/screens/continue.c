/* The list of saved runs. */
#include <limits.h>

#include "screens/parts/save_row.h"
#include "screens/parts/start.h"

/* How many more are read at a time. A save's row has its number, from 1. */
enum { BATCH = 100, OLDER = INT_MAX };

struct run_list {
    struct saves saves;
    int batches; /* after the first */
};

static void list_saves(struct screen *screen, struct services *services)
{
    struct run_list *list = screen->state;
    struct saves *saves = &list->saves;
    saves_free(saves);
    *saves = saves_list_newest(services->profile.saves_path, (list->batches + 1) * BATCH);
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
    struct run_list *list = screen->state;
    saves_free(&list->saves);
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    (void)services;
    const struct run_list *list = screen->state;
    const struct saves *saves = &list->saves;
    page_set_title(page, 74, "Continue");
    save_row_add_heading(page);
    for (int index = 0; index < saves->count; index++)
        save_row_add(&saves->items[index], index + 1, page);
    if (saves->more)
        page_add(page, OLDER, "Older runs", NULL);
    page_set_note(page, 1, "Enter: open   Right: watch or delete   Esc: back");
}

static void show_save(struct screen *screen, struct services *services, int id, int direction)
{
    const struct run_list *list = screen->state;
    if (direction > 0 && id != OLDER)
        navigate_to(&services->navigation,
                    (struct route){SCREEN_SAVED_RUN, .save = &list->saves.items[id - 1]});
}

static void choose(struct screen *screen, struct services *services, int id)
{
    struct run_list *list = screen->state;
    if (id == OLDER) {
        list->batches++;
        screen->chosen = 0;
        list_saves(screen, services);
        return;
    }
    const struct save *save = &list->saves.items[id - 1];
    struct problem problem;
    if (save->fault || save->summary.result != RUN_UNFINISHED)
        show_save(screen, services, id, 1);
    else if (!start_saved_run(services, save->path, &problem))
        navigate_failure(&services->navigation, &problem);
}

const struct screen_type continue_screen = {
    .state_size = sizeof(struct run_list),
    .open = open_list,
    .close = close_list,
    .dialog = describe,
    .choose = choose,
    .step = show_save,
    .refresh = list_saves,
};
