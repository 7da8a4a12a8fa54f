/* The perks that are held, and what each does. A row's id is its perk, plus one. */
#include <stdio.h>

#include "screens/screen.h"
#include "ui/descent/perk_text.h"

/* Columns from which a row says what its perk does. */
enum { WIDE = 54 };

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    (void)services;
    const struct world *world = run_world(screen->run);
    const uint8_t *ranks = world->players[0].carry.belongings.ranks;
    page_set_title(page, 60, "Your perks");
    for (int perk = 0; perk < PERK_COUNT; perk++) {
        if (ranks[perk] == 0)
            continue;
        char label[PAGE_ROW_SIZE];
        snprintf(label, sizeof label, "%-15s %s", perk_text_name(perk, ranks[perk]).text,
                 page->width >= WIDE ? perk_text_summary(perk) : "");
        page_add(page, perk + 1, label, NULL);
    }
    char note[TEXT_SIZE] = "None yet. The shop opens after each floor.";
    int chosen = page_chosen(page, &screen->cursor) - 1;
    if (chosen >= 0)
        perk_text_detail(world->tuning, chosen, ranks[chosen], note);
    page_set_note(page, page->width >= WIDE ? 2 : 4, note);
}

const struct screen_type perks_screen = {.dialog = describe};
