/* The ways to play one installed pack. */
#include <stdlib.h>

#include "content/pack.h"
#include "screens/parts/start.h"

struct pack_choice {
    const char *name;
    char *path;
    int levels;
};

static void open_pack(struct screen *screen, struct services *services, const struct route *route)
{
    (void)services;
    struct pack_choice *choice = screen->state;
    choice->name = route->text;
    choice->path = pack_installed_path(route->text);
    choice->levels = course_last_level(&(struct course){.mode = COURSE_FILE, .path = choice->path});
}

static void close_pack(struct screen *screen, struct services *services)
{
    (void)services;
    const struct pack_choice *choice = screen->state;
    free(choice->path);
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    (void)services;
    const struct pack_choice *choice = screen->state;
    page_set_title(page, 36, "%s", choice->name);
    page_add_number(page, "Levels", "%d", choice->levels);
    page_add_gap(page);
    page_add(page, 1 + MODE_SOLO, "Play alone", NULL);
    page_add(page, 1 + MODE_COOP, "Co-op", NULL);
    page_add(page, 1 + MODE_DEATHMATCH, "Deathmatch", NULL);
    page_set_note(page, 1, "Esc goes back");
}

static void play_together(const struct pack_choice *choice, struct services *services,
                          enum game_mode mode)
{
    struct match_wish wish = start_wish(services, mode);
    wish.plan.course.mode = COURSE_FILE;
    wish.plan.course.path = choice->path;
    start_match(services, wish);
}

static void choose(struct screen *screen, struct services *services, int id)
{
    const struct pack_choice *choice = screen->state;
    if (id == 1 + MODE_SOLO)
        navigate_to(&services->navigation,
                    (struct route){SCREEN_SKILL, .mode = COURSE_FILE, .text = choice->path});
    else
        play_together(choice, services, (enum game_mode)(id - 1));
}

const struct screen_type pack_screen = {
    .state_size = sizeof(struct pack_choice),
    .open = open_pack,
    .close = close_pack,
    .dialog = describe,
    .choose = choose,
};
