/* The choices before a co-op party or a private match: where to begin, the skill and the bots. */
#include <stdio.h>

#include "base/util.h"
#include "screens/match/attendance.h"
#include "screens/parts/start.h"

enum { JOIN = 1, GO_ON, BEGIN, SKILL, BOTS };

struct match_setup {
    struct match_wish wish;
    int party_level; /* at which the player's last party can go on, or 0 */
    struct lobby_list lobby;
    const struct lobby_entry *party; /* that the player would join, or NULL */
};

static void read_lobby(struct screen *screen, struct services *services)
{
    (void)services;
    struct match_setup *setup = screen->state;
    if (setup->wish.is_private)
        return;
    attendance_read(&setup->lobby, screen);
    setup->party = NULL;
    for (const struct lobby_entry *entry = setup->lobby.entries;
         !setup->party && entry < setup->lobby.entries + setup->lobby.count; entry++)
        if (entry->people < WORLD_PLAYER_LIMIT && match_suits(&setup->wish, entry))
            setup->party = entry;
}

static void open_setup(struct screen *screen, struct services *services, const struct route *route)
{
    struct match_setup *setup = screen->state;
    setup->wish = start_wish(services, route->game_mode);
    setup->wish.is_private = route->is_private;
    if (route->game_mode == MODE_COOP)
        setup->party_level = match_saved_level(&setup->wish, &services->profile);
    read_lobby(screen, services);
}

static void add_level_row(struct page *page, int id, const char *label, int level)
{
    struct page_row *row = page_add(page, id, label, NULL);
    snprintf(row->value, sizeof row->value, "level %d", level);
}

static void add_party(const struct lobby_entry *party, struct page *page)
{
    char names[PAGE_ROW_SIZE], label[TEXT_SIZE];
    attendance_spell(party, 1, page->width - (int)sizeof " Join  level 10 ", names);
    snprintf(label, sizeof label, "Join %s", *names ? names : "the party");
    add_level_row(page, JOIN, label, party->level);
}

static int bots_of(const struct match_wish *wish)
{
    return wish->bots != BOTS_USUAL       ? wish->bots
           : wish->plan.mode == MODE_COOP ? 0
                                          : DEATHMATCH_BOTS;
}

static void add_beginnings(const struct match_setup *setup, struct page *page)
{
    char bots[PAGE_ROW_SIZE] = "none";
    if (setup->party_level > 0)
        add_level_row(page, GO_ON, "Go on with your last party", setup->party_level);
    page_add(page, BEGIN, setup->wish.plan.mode == MODE_COOP ? "Begin a new party" : "Begin", NULL);
    page_add(page, SKILL, "Skill", skill_names[setup->wish.plan.skill])->stepped = true;
    if (bots_of(&setup->wish) > 1)
        snprintf(bots, sizeof bots, "fill to %d", bots_of(&setup->wish));
    page_add(page, BOTS, "Bots", bots)->stepped = true;
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    const struct match_setup *setup = screen->state;
    bool is_private = setup->wish.is_private;
    page_set_title(page, 44,
                   !is_private                          ? "Co-op"
                   : setup->wish.plan.mode == MODE_COOP ? "Private co-op"
                                                        : "Private deathmatch");
    page->picture = art_find(services->data.art, "logo");
    if (setup->party)
        add_party(setup->party, page);
    else
        add_beginnings(setup, page);
    page_set_note(page, 2,
                  is_private
                      ? "You get a word, and only those who type it can join."
                      : "The campaign for up to eight. Anyone here can join or leave at any time.");
}

static void step(struct screen *screen, struct services *services, int id, int direction)
{
    (void)services;
    struct match_setup *setup = screen->state;
    struct match_wish *wish = &setup->wish;
    if (id == SKILL)
        wish->plan.skill =
            (enum skill)(((int)wish->plan.skill + SKILL_COUNT + direction) % SKILL_COUNT);
    else if (id == BOTS)
        wish->bots =
            (int_max(bots_of(wish), 1) - 1 + WORLD_PLAYER_LIMIT + direction) % WORLD_PLAYER_LIMIT +
            1;
}

static void choose(struct screen *screen, struct services *services, int id)
{
    struct match_setup *setup = screen->state;
    setup->wish.afresh = id == BEGIN && setup->wish.plan.mode == MODE_COOP;
    if (id >= SKILL)
        step(screen, services, id, 1);
    else
        start_match(services, setup->wish);
}

const struct screen_type match_setup_screen = {
    .state_size = sizeof(struct match_setup),
    .open = open_setup,
    .dialog = describe,
    .choose = choose,
    .step = step,
    .wake = read_lobby,
};
