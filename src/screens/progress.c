#include "screens/progress.h"

#include "ui/menu.h"

/* The first is about as long as a delay can be and pass unnoticed. */
#define FIRST_SLICE (100 * MILLISECOND)
#define SLICE (25 * MILLISECOND)

struct progress {
    struct slow_work work;
    bool ended;
};

static bool end(const struct slow_work *work, struct services *services, struct problem *problem)
{
    return !work->end || work->end(work->context, services, problem);
}

bool progress_start(struct services *services, struct slow_work work, struct problem *problem)
{
    enum replay_step step = work.work(work.context, FIRST_SLICE, problem);
    if (step != REPLAY_MOVED)
        return end(&work, services, problem) && step == REPLAY_ENDED;
    navigate_to(&services->navigation, (struct route){SCREEN_PROGRESS, .work = work});
    return true;
}

static void open_progress(struct screen *screen, struct services *services,
                          const struct route *route)
{
    (void)services;
    struct progress *progress = screen->state;
    progress->work = route->work;
    screen->wake_at = clock_now();
}

static void close_progress(struct screen *screen, struct services *services)
{
    const struct progress *progress = screen->state;
    struct problem ignored;
    if (!progress->ended)
        end(&progress->work, services, &ignored);
}

static void work_on(struct screen *screen, struct services *services)
{
    struct progress *progress = screen->state;
    struct problem problem;
    enum replay_step step = progress->work.work(progress->work.context, SLICE, &problem);
    if (step == REPLAY_MOVED) {
        screen->wake_at = clock_now();
        return;
    }
    progress->ended = true;
    navigate_back(&services->navigation);
    if (!end(&progress->work, services, &problem) || step == REPLAY_BROKEN)
        navigate_failure(&services->navigation, &problem);
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    (void)services;
    const struct progress *progress = screen->state;
    int percent = progress->work.percent(progress->work.context);
    char bar[PAGE_ROW_SIZE] = "";
    page_set_title(page, 34, "%s", progress->work.title);
    for (int column = 0, width = page->width - (int)sizeof " 100%"; column < width; column++)
        bar[column] = column < width * percent / 100 ? '#' : '.';
    page_add_number(page, bar, "%d%%", percent);
    page_set_note(page, 1, "Esc stops");
}

/* Enter closes other dialogs that have no choices, but one too many must not undo the work. */
static bool ignore_choosing(struct screen *screen, struct services *services,
                            const struct input *input)
{
    (void)screen;
    return menu_key_of(services_bindings(services), input) == MENU_CHOOSE;
}

const struct screen_type progress_screen = {
    .state_size = sizeof(struct progress),
    .open = open_progress,
    .close = close_progress,
    .dialog = describe,
    .key = ignore_choosing,
    .wake = work_on,
};
