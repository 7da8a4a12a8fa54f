/* The title menu. */
#include <stdio.h>

#include "base/utf8.h"
#include "screens/match/attendance.h"
#include "screens/parts/start.h"
#include "ui/backdrop.h"

enum {
    CONTINUE = 1,
    CAMPAIGN,
    COOP,
    WATCH,
    MORE,
    OPTIONS,
    HELP,
    CODE,
    SHOW_CODE,
    DEATHMATCH,
    QUIT
};

struct title {
    bool has_saves;
    struct lobby_list lobby;
    struct phrase deathmatch, coop; /* as from attendance_of */
};

static void read_lobby(struct screen *screen, struct services *services)
{
    struct title *title = screen->state;
    const struct profile *profile = &services->profile;
    attendance_read(&title->lobby, screen);
    title->deathmatch =
        attendance_of(&title->lobby, start_wish(services, MODE_DEATHMATCH), profile);
    title->coop = attendance_of(&title->lobby, start_wish(services, MODE_COOP), profile);
}

static void open_title(struct screen *screen, struct services *services, const struct route *route)
{
    struct title *title = screen->state;
    title->has_saves = profile_has_saves(&services->profile);
    /* The match that was just left still lists the player, until its next tick. */
    if (route->after_match)
        screen->wake_at = clock_now() + SECOND / 4;
    else
        read_lobby(screen, services);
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

static void name_players(const struct lobby_list *lobby, struct page *page)
{
    char names[PAGE_ROW_SIZE], note[TEXT_SIZE];
    attendance_spell(lobby->entries, lobby->count, page->width - (int)sizeof "Playing:", names);
    snprintf(note, sizeof note, "Playing: %s", names);
    page_set_note(page, utf8_width(note) > page->width ? 2 : 1, note);
    page->note_color = UI_GOOD;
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
    page_add(page, DEATHMATCH, "Deathmatch", title->deathmatch.text);
    page_add(page, COOP, "Co-op", title->coop.text);
    page_add(page, WATCH, "Watch", NULL);
    page_add(page, MORE, "More", NULL);
    add_code_rows(services->profile.guest, page);
    page_add(page, OPTIONS, "Options", NULL);
    page_add(page, HELP, "Help", NULL);
    page_add(page, QUIT, "Quit", NULL);
    if (title->lobby.count > 0)
        name_players(&title->lobby, page);
    else
        set_note(services, page);
}

static void choose(struct screen *screen, struct services *services, int id)
{
    (void)screen;
    static const struct route routes[] = {
        [CONTINUE] = {.screen = SCREEN_CONTINUE},
        [CAMPAIGN] = {.screen = SCREEN_SKILL, .mode = COURSE_CAMPAIGN},
        [COOP] = {.screen = SCREEN_MATCH_SETUP, .game_mode = MODE_COOP},
        [WATCH] = {.screen = SCREEN_WATCH_LIST},
        [MORE] = {.screen = SCREEN_MORE},
        [OPTIONS] = {.screen = SCREEN_OPTIONS},
        [HELP] = {.screen = SCREEN_HELP},
        [CODE] = {.screen = SCREEN_CODE},
        [SHOW_CODE] = {.screen = SCREEN_SHOW_CODE},
    };
    if (id == DEATHMATCH)
        start_match(services, start_wish(services, MODE_DEATHMATCH));
    else if (id == QUIT)
        navigate_quit(&services->navigation);
    else
        navigate_to(&services->navigation, routes[id]);
}

const struct screen_type title_screen = {
    .state_size = sizeof(struct title),
    .open = open_title,
    .background = draw_flames,
    .dialog = describe,
    .choose = choose,
    .wake = read_lobby,
    .shortcuts = true,
    .no_way_back = true,
};
