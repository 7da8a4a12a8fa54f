/* What is being played on this account, to watch. A row's id is its entry, from 1. */
#include <stdio.h>
#include <string.h>

#include "screens/match/attendance.h"

enum { WIDE = 60, PLACE_COLUMNS = 22 };

static void open_list(struct screen *screen, struct services *services, const struct route *route)
{
    (void)services;
    (void)route;
    attendance_read(screen->state, screen);
}

/* The cursor stays with its match, however the list is reordered. */
static void read_again(struct screen *screen, struct services *services)
{
    (void)services;
    struct lobby_list *list = screen->state;
    char chosen[LOBBY_NAME_SIZE] = "";
    if (screen->cursor.row < list->count)
        memcpy(chosen, list->entries[screen->cursor.row].id, sizeof chosen);
    attendance_read(list, screen);
    screen->chosen = 0;
    for (int index = 0; index < list->count; index++)
        if (strcmp(list->entries[index].id, chosen) == 0)
            screen->cursor.row = index;
}

static void add_entry(const struct lobby_entry *entry, int id, struct page *page)
{
    static const char *const modes[MODE_COUNT] = {"Solo", "Co-op", "Deathmatch"};
    bool wide = page->width >= WIDE;
    char names[PAGE_ROW_SIZE];
    attendance_spell(entry, 1,
                     page->width - (int)sizeof " Deathmatch  " - (wide ? PLACE_COLUMNS : 0), names);
    struct page_row *row = page_add(page, id, "", wide ? entry->level_name : NULL);
    snprintf(row->label, sizeof row->label, "%-11s %.140s", modes[entry->mode],
             *names ? names : "Bots");
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    (void)services;
    const struct lobby_list *list = screen->state;
    page_set_title(page, 68, "Watch");
    for (int index = 0; index < list->count; index++)
        add_entry(&list->entries[index], index + 1, page);
    if (list->count == 0)
        page_add_paragraph(page, UI_TEXT,
                           "Nobody is playing just now. Matches show here as they begin, and so do "
                           "the solo runs of those who turn on Watchers in Options.");
    page_set_note(page, 1, list->count ? "Enter watches, Esc goes back" : "Esc goes back");
}

static void choose(struct screen *screen, struct services *services, int id)
{
    const struct lobby_list *list = screen->state;
    navigate_to(&services->navigation,
                (struct route){SCREEN_MATCH,
                               .match = match_watch(&list->entries[id - 1], &services->profile),
                               .watching = true});
}

const struct screen_type watch_list_screen = {
    .state_size = sizeof(struct lobby_list),
    .open = open_list,
    .dialog = describe,
    .choose = choose,
    .wake = read_again,
    .refresh = read_again,
};
