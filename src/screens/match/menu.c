/* The menu of a match, which goes on behind it. */
#include <stdio.h>

#include "screens/screen.h"

enum { RESUME = 1, CHAT, MUTE, NAME, HELP, OPTIONS, CODE, LEAVE, QUIT };

static void add_warning(const struct screen *screen, const struct world *world, struct page *page)
{
    int seat = match_seat(screen->match);
    char text[TEXT_SIZE];
    if (world && seat != NO_SEAT && player_is_on_field(&world->players[seat]))
        snprintf(text, sizeof text,
                 "The match goes on! You stand idle, and leave the field after %d seconds.",
                 AWAY_SECONDS);
    else
        snprintf(text, sizeof text,
                 "The match goes on. You are off the field, and keep your place for %d minutes.",
                 PLACE_KEPT_SECONDS / 60);
    page_add_paragraph(page, UI_GOLD, text);
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    const struct match *match = screen->match;
    const struct world *world = services->playfield.world;
    const struct guest *guest = services->profile.guest;
    page_set_title(page, 44, "Not paused");
    add_warning(screen, world, page);
    if (*match_word(match))
        page_add(page, 0, "Friends join with the word", match_word(match));
    page_add_gap(page);
    page_add(page, RESUME, "Back to the match", NULL);
    if (match_has_chat(match)) {
        page_add(page, CHAT, "Say something",
                 messages_key(services_bindings(services), ACTION_CHAT).text);
        page_add(page, MUTE, "Mute a player", NULL);
    }
    page_add(page, NAME, "Your name",
             world && match_seat(match) != NO_SEAT
                 ? lineup_name(services->playfield.lineup, match_seat(match))
                 : NULL);
    page_add(page, HELP, "Help", NULL);
    page_add(page, OPTIONS, "Options", NULL);
    if (guest_code(guest))
        page_add(page, CODE, "Show your code", guest->knows_code ? NULL : "note it");
    page_add(page, LEAVE, "Leave the match", NULL);
    page_add(page, QUIT, "Quit", NULL);
    page_set_note(page, 1, "Esc goes back");
}

static void choose(struct screen *screen, struct services *services, int id)
{
    static const enum screen_id screens[] = {
        [CHAT] = SCREEN_CHAT, [MUTE] = SCREEN_MUTE,       [NAME] = SCREEN_NAME,
        [HELP] = SCREEN_HELP, [OPTIONS] = SCREEN_OPTIONS, [CODE] = SCREEN_SHOW_CODE};
    struct navigation *navigation = &services->navigation;
    if (id == RESUME || id == CHAT)
        navigate_back(navigation);
    if (id == LEAVE)
        navigate_reset(navigation, (struct route){SCREEN_TITLE, .after_match = true});
    else if (id == QUIT)
        navigate_quit(navigation);
    else if (id != RESUME)
        navigate_to(navigation, (struct route){screens[id], .match = screen->match});
}

const struct screen_type match_menu_screen = {
    .dialog = describe,
    .choose = choose,
    .shortcuts = true,
};
