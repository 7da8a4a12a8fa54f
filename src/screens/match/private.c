/* Private matches: beginning one, or joining one. */
#include "screens/screen.h"

enum { WORD = 1, DEATHMATCH, COOP };

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    (void)screen;
    page_set_title(page, 36, "Private match");
    page->picture = art_find(services->data.art, "logo");
    page_add(page, WORD, "Type a friend's word", NULL);
    page_add(page, DEATHMATCH, "Begin a deathmatch", NULL);
    page_add(page, COOP, "Begin a co-op party", NULL);
    page_set_note(page, 1, "Enter chooses, Esc goes back");
}

static void choose(struct screen *screen, struct services *services, int id)
{
    (void)screen;
    navigate_to(&services->navigation,
                (struct route){id == WORD ? SCREEN_WORD : SCREEN_MATCH_SETUP,
                               .game_mode = id == COOP ? MODE_COOP : MODE_DEATHMATCH,
                               .is_private = true});
}

const struct screen_type private_match_screen = {
    .dialog = describe,
    .choose = choose,
};
