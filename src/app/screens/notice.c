/* A dialog that says what went wrong. */
#include "app/screens/screens.h"

static void fill_notice(const struct app *app, struct page *page)
{
    page_set_title(page, 64, "Notice");
    page_add_paragraph(page, UI_GOLD, app->notice.text);
    page_set_note(page, 1, "Enter goes on");
}

const struct screen screen_notice = {.fill = fill_notice};
