/* A guest's code. It is their only password, so no other screen shows it. */
#include <stdio.h>

#include "screens/screen.h"

static void open_code(struct screen *screen, struct services *services, const struct route *route)
{
    (void)screen;
    (void)route;
    services->profile.guest->knows_code = true;
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    (void)screen;
    const struct guest *guest = services->profile.guest;
    char advice[TEXT_SIZE];
    snprintf(advice, sizeof advice,
             "Write it down, and keep it to yourself. It brings back your runs for %d days.",
             guest->limits.keep_days);
    page_set_title(page, 40, "Your code");
    page_add_paragraph(page, UI_GOLD, guest_code(guest));
    page_add_gap(page);
    page_add_paragraph(page, UI_TEXT, advice);
    page_set_note(page, 1, "Enter hides it");
}

const struct screen_type show_code_screen = {
    .open = open_code,
    .dialog = describe,
};
