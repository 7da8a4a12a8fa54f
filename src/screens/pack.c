/* The ways to play one installed pack. */
#include <stdlib.h>

#include "content/pack.h"
#include "screens/match/attendance.h"
#include "screens/parts/start.h"

struct pack_choice {
    const char *name;
    char *path;
    int levels;
    struct lobby_list lobby;
    struct phrase coop, deathmatch; /* as from attendance_of */
};

static struct match_wish wish_for(const struct pack_choice *choice, const struct services *services,
                                  enum game_mode mode)
{
    struct match_wish wish = start_wish(services, mode);
    wish.plan.course.mode = COURSE_FILE;
    wish.plan.course.path = choice->path;
    return wish;
}

static void read_lobby(struct screen *screen, struct services *services)
{
    struct pack_choice *choice = screen->state;
    const struct profile *profile = &services->profile;
    attendance_read(&choice->lobby, screen);
    choice->coop = attendance_of(&choice->lobby, wish_for(choice, services, MODE_COOP), profile);
    choice->deathmatch =
        attendance_of(&choice->lobby, wish_for(choice, services, MODE_DEATHMATCH), profile);
}

static void open_pack(struct screen *screen, struct services *services, const struct route *route)
{
    struct pack_choice *choice = screen->state;
    choice->name = route->text;
    choice->path = pack_installed_path(route->text);
    choice->levels = course_last_level(&(struct course){.mode = COURSE_FILE, .path = choice->path});
    read_lobby(screen, services);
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
    /* A folder that is empty or cannot be read also counts as one level. */
    if (choice->levels > 1) {
        page_add_number(page, "Levels", "%d", choice->levels);
        page_add_gap(page);
    }
    page_add(page, 1 + MODE_SOLO, "Play alone", NULL);
    page_add(page, 1 + MODE_COOP, "Co-op", choice->coop.text);
    page_add(page, 1 + MODE_DEATHMATCH, "Deathmatch", choice->deathmatch.text);
    page_set_note(page, 1, "Esc goes back");
}

static void choose(struct screen *screen, struct services *services, int id)
{
    const struct pack_choice *choice = screen->state;
    if (id == 1 + MODE_SOLO)
        navigate_to(&services->navigation,
                    (struct route){SCREEN_SKILL, .mode = COURSE_FILE, .text = choice->path});
    else
        start_match(services, wish_for(choice, services, (enum game_mode)(id - 1)));
}

const struct screen_type pack_screen = {
    .state_size = sizeof(struct pack_choice),
    .open = open_pack,
    .close = close_pack,
    .dialog = describe,
    .choose = choose,
    .wake = read_lobby,
};
