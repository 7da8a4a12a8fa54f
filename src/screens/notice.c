/* A dialog that says what went wrong. Its state is a struct problem. */
#include "screens/screen.h"

static void open_notice(struct screen *screen, struct services *services, const struct route *route)
{
    (void)services;
    problem_set(screen->state, "%s", route->text);
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    (void)services;
    const struct problem *notice = screen->state;
    page_set_title(page, 64, "Notice");
    page_add_paragraph(page, UI_GOLD, notice->text);
    page_set_note(page, 1, "Enter goes on");
}

const struct screen_type notice_screen = {
    .state_size = sizeof(struct problem),
    .open = open_notice,
    .dialog = describe,
};
