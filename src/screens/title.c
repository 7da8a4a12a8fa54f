/* The title menu. */
#include <stdio.h>

#include "screens/parts/setting_rows.h"
#include "ui/backdrop.h"

enum { CONTINUE = 1, CAMPAIGN, MORE, OPTIONS, HELP, CODE, SHOW_CODE, QUIT };

struct title {
    bool has_saves;
};

static void open_title(struct screen *screen, struct services *services, const struct route *route)
{
    (void)route;
    struct title *title = screen->state;
    title->has_saves = profile_has_saves(&services->profile);
}

static void draw_flames(const struct screen *screen, const struct services *services,
                        struct drawing drawing)
{
    (void)screen;
    backdrop_draw_flames(drawing.canvas, drawing.behind_dialog ? NULL : services->data.art);
}

static void set_note(const struct services *services, struct page *page)
{
    const struct guest *guest = services->profile.guest;
    const struct window_facts *window = &services->window;
    char note[TEXT_SIZE] = "Arrows move, Enter chooses";
    if (guest && (window->columns == guest->limits.columns || window->rows == guest->limits.rows))
        snprintf(note, sizeof note, "Windows up to %dx%d here", guest->limits.columns,
                 guest->limits.rows);
    page_set_note(page, 1, note);
}

/* A dropped link gives no chance to say the code, so its row stands out until it has been seen. */
static void add_code_rows(const struct guest *guest, struct page *page)
{
    if (!guest_code(guest))
        return;
    page_add(page, CODE, "Enter your code", NULL);
    page_add(page, SHOW_CODE, "Show your code", guest->knows_code ? NULL : "note it");
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    const struct title *title = screen->state;
    page_set_title(page, 28, "glyphfire");
    page->picture = art_find(services->data.art, "logo");
    if (title->has_saves)
        page_add(page, CONTINUE, "Continue", NULL);
    page_add(page, CAMPAIGN, "New game", NULL);
    page_add(page, MORE, "More", NULL);
    add_code_rows(services->profile.guest, page);
    page_add(page, OPTIONS, "Options", NULL);
    if (services->profile.guest)
        setting_row_add(services, SETTING_GLYPHS, page);
    page_add(page, HELP, "Help", NULL);
    page_add(page, QUIT, "Quit", NULL);
    set_note(services, page);
}

static void choose(struct screen *screen, struct services *services, int id)
{
    static const struct route routes[] = {
        [CONTINUE] = {.screen = SCREEN_CONTINUE},
        [CAMPAIGN] = {.screen = SCREEN_SKILL, .mode = COURSE_CAMPAIGN},
        [MORE] = {.screen = SCREEN_MORE},
        [OPTIONS] = {.screen = SCREEN_OPTIONS},
        [HELP] = {.screen = SCREEN_HELP},
        [CODE] = {.screen = SCREEN_CODE},
        [SHOW_CODE] = {.screen = SCREEN_SHOW_CODE},
    };
    if (id == QUIT)
        navigate_quit(&services->navigation);
    else if (id >= SETTING_ROW)
        setting_row_step(screen, services, id, 1);
    else
        navigate_to(&services->navigation, routes[id]);
}

const struct screen_type title_screen = {
    .state_size = sizeof(struct title),
    .open = open_title,
    .background = draw_flames,
    .dialog = describe,
    .choose = choose,
    .step = setting_row_step,
    .shortcuts = true,
    .no_way_back = true,
};
