/* The ways to play one installed pack. */
#include <stdlib.h>

#include "content/pack.h"
#include "screens/parts/start.h"

struct pack_choice {
    const char *name;
    char *path;
    int levels;
};

static struct course course_of(const struct pack_choice *choice)
{
    return (struct course){.mode = COURSE_FILE, .first_level = 1, .path = choice->path};
}

static void open_pack(struct screen *screen, struct services *services, const struct route *route)
{
    (void)services;
    struct pack_choice *choice = screen->state;
    choice->name = route->text;
    choice->path = pack_installed_path(route->text);
    struct course course = course_of(choice);
    choice->levels = course_last_level(&course);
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
    page_set_note(page, 1, "Esc goes back");
}

static void choose(struct screen *screen, struct services *services, int id)
{
    (void)id;
    const struct pack_choice *choice = screen->state;
    navigate_to(&services->navigation,
                (struct route){SCREEN_SKILL, .mode = COURSE_FILE, .text = choice->path});
}

const struct screen_type pack_screen = {
    .state_size = sizeof(struct pack_choice),
    .open = open_pack,
    .close = close_pack,
    .dialog = describe,
    .choose = choose,
};
