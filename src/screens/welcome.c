/* What a guest sees first: the message of the day, and the run that they left unfinished. */
#include <stdio.h>
#include <string.h>

#include "screens/parts/start.h"

enum { RESUME = 1, TITLE };

struct welcome_offer {
    struct saves saves;
    const struct save *offer; /* or NULL */
};

static void open_welcome(struct screen *screen, struct services *services,
                         const struct route *route)
{
    (void)route;
    struct welcome_offer *welcome = screen->state;
    welcome->saves = saves_list_newest(services->profile.saves_path, 1);
    welcome->offer = saves_interrupted(&welcome->saves);
    if (!welcome->offer && !services->profile.guest->motd.text[0])
        navigate_back(&services->navigation);
}

static void close_welcome(struct screen *screen, struct services *services)
{
    (void)services;
    struct welcome_offer *welcome = screen->state;
    saves_free(&welcome->saves);
}

static void add_message(const struct motd *motd, struct page *page)
{
    struct lines lines = lines_start(motd->text, strlen(motd->text));
    for (struct span line; lines_next(&lines, &line);) {
        char text[sizeof motd->text];
        snprintf(text, sizeof text, "%.*s", line.length, line.start);
        if (line.length)
            page_add_paragraph(page, UI_GOLD, text);
        else
            page_add_gap(page);
    }
}

static void add_offer(const struct save *save, struct page *page)
{
    const struct run_summary *summary = &save->summary;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "You were on level %d, %s, with a score of %d.", summary->level,
             summary->level_name, summary->score);
    if (page->count)
        page_add_gap(page);
    page_add_paragraph(page, UI_TEXT, text);
    page_add_gap(page);
    page_add(page, RESUME, "Continue that run", NULL);
    page_add(page, TITLE, "Go to the title", NULL);
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    const struct welcome_offer *welcome = screen->state;
    const struct motd *motd = &services->profile.guest->motd;
    const char *name = profile_name(&services->profile);
    page_set_title(page, motd->text[0] ? PAGE_WIDTH_LIMIT - 2 : 44, "Welcome%s%s%s",
                   welcome->offer ? " back" : "", *name ? ", " : "", name);
    page->picture = art_find(services->data.art, "logo");
    add_message(motd, page);
    if (welcome->offer)
        add_offer(welcome->offer, page);
    page_set_note(page, 1, welcome->offer ? "Arrows move, Enter chooses" : "Enter goes on");
}

static void choose(struct screen *screen, struct services *services, int id)
{
    const struct welcome_offer *welcome = screen->state;
    struct problem problem;
    if (id == TITLE)
        navigate_back(&services->navigation);
    else if (!start_saved_run(services, welcome->offer->path, &problem))
        navigate_failure(&services->navigation, &problem);
}

const struct screen_type welcome_screen = {
    .state_size = sizeof(struct welcome_offer),
    .open = open_welcome,
    .close = close_welcome,
    .dialog = describe,
    .choose = choose,
    .shortcuts = true,
};
