/* The other people in a match, each of whom can be muted. A row's id is a seat, from 1. */
#include "render/seat_colors.h"
#include "screens/screen.h"

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    const struct roster *roster = match_roster(screen->match);
    page_set_title(page, 36, "Mute a player");
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++) {
        const struct occupant *occupant = &roster->seats[seat];
        if (occupant->kind == OCCUPANT_PERSON && seat != match_seat(screen->match))
            page_add(page, seat + 1, occupant->name,
                     mutes_have(&services->mutes, occupant->tag) ? "muted" : "heard")
                ->color = seat_ink(seat);
    }
    page_set_note(page, 1, page->count ? "Enter changes, Esc goes back" : "Esc goes back");
    if (page->count == 0)
        page_add_paragraph(page, UI_TEXT, "No other person is here.");
}

static void toggle(struct screen *screen, struct services *services, int id)
{
    const struct occupant *occupant = &match_roster(screen->match)->seats[id - 1];
    mutes_toggle(&services->mutes, occupant->tag);
    if (services->playfield.world)
        ticker_forget(&services->playfield.lineup->chat, occupant->name);
}

const struct screen_type mute_screen = {
    .dialog = describe,
    .choose = toggle,
};
