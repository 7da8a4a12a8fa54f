/* The packs of levels that are installed for this account. */
#include <stdlib.h>

#include "content/pack.h"
#include "screens/screen.h"

static void open_packs(struct screen *screen, struct services *services, const struct route *route)
{
    (void)services;
    (void)route;
    *(struct directory *)screen->state = pack_list_installed();
}

static void close_packs(struct screen *screen, struct services *services)
{
    (void)services;
    directory_free(screen->state);
}

static void explain_lack(const struct services *services, struct page *page)
{
    page_add_paragraph(page, UI_TEXT, "None is installed.");
    if (services->profile.guest)
        return;
    char *home = pack_installed_path("");
    page_add_paragraph(page, UI_TEXT, "A pack is a folder of .level files. Put it in");
    page_add_paragraph(page, UI_GOLD, home);
    page_add_paragraph(page, UI_TEXT, "To make a level: glyphfire --workshop my.level");
    free(home);
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    const struct directory *packs = screen->state;
    page_set_title(page, packs->count > 0 ? 36 : 50, "Level packs");
    for (int index = 0; index < packs->count; index++)
        page_add(page, index + 1, packs->names[index], NULL);
    if (packs->count == 0)
        explain_lack(services, page);
    page_set_note(page, 1, "Esc goes back");
}

static void choose(struct screen *screen, struct services *services, int id)
{
    const struct directory *packs = screen->state;
    navigate_to(&services->navigation, (struct route){SCREEN_PACK, .text = packs->names[id - 1]});
}

const struct screen_type packs_screen = {
    .state_size = sizeof(struct directory),
    .open = open_packs,
    .close = close_packs,
    .dialog = describe,
    .choose = choose,
};
