/* The campaign's levels that the player has reached, with their bests on one skill at a time. */
#include <stdio.h>
#include <stdlib.h>

#include "content/level/reader.h"
#include "records/records.h"
#include "screens/records/figures.h"
#include "screens/records/level_card.h"
#include "screens/screen.h"

/* Columns from which a row has the time as well as the medal, and then every figure. */
enum { MEDIUM = 34, WIDE = 68 };

struct level_select {
    struct bests bests;
    struct problem trouble; /* or empty */
    struct level_card cards[CAMPAIGN_LEVELS];
};

static bool is_reached(const struct level_select *select, int number)
{
    return select->bests.reached >> number & 1;
}

static void show_skill(struct level_select *select, enum skill skill)
{
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        struct level_card *card = &select->cards[number - 1];
        card->level = (struct level_choice){number, skill};
        card->best = bests_of(&select->bests, card->level);
        card->outdated = card->best.ticks > 0 && card->best.design != records_design(number);
    }
}

/* From the built-in levels, since it is on those that records are set. */
static void name_levels(struct level_select *select)
{
    struct level *level = memory_new(1, sizeof *level);
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        struct problem none;
        if (!is_reached(select, number) || !level_load(records_level(number), level, &none))
            continue;
        memcpy(select->cards[number - 1].name, level->name, sizeof level->name);
        select->cards[number - 1].par_seconds = level->par_seconds;
    }
    free(level);
}

static void open_select(struct screen *screen, struct services *services, const struct route *route)
{
    (void)route;
    struct level_select *select = screen->state;
    const struct bests *bests = &select->bests;
    struct problem problem;
    if (!records_read(&services->profile, &select->bests, &problem)) {
        problem_set(&select->trouble, "Your records are not being kept: %s.", problem.text);
    } else if (bests->damaged > bests->damage_known) {
        problem_set(&select->trouble,
                    "Your file of bests has %d damaged bytes, so some may be missing. The rest "
                    "are here, and nothing in the file is overwritten.",
                    bests->damaged);
        records_accept_damage(&services->profile, *bests);
    }
    name_levels(select);
    show_skill(select, bests->latest.number ? bests->latest.skill : services->launch.plan.skill);
    screen->chosen = bests->latest.number;
}

static void write_figures(const struct level_card *card, int width, struct page_row *row)
{
    const struct level_result *best = &card->best;
    const char *medal = card->outdated ? "old" : medal_names[level_card_medal(card)];
    if (width >= WIDE)
        snprintf(row->value, sizeof row->value, "%-6s %8.10s %6d  %3d/%-3d  %3d/%-3d", medal,
                 figures_time(best->ticks).text, best->score, best->kills, best->kill_total,
                 best->secrets, best->secret_total);
    else if (width >= MEDIUM)
        snprintf(row->value, sizeof row->value, "%-6s %5.10s", medal,
                 text_duration(best->ticks).text);
    else
        snprintf(row->value, sizeof row->value, "%s", medal);
}

static void add_level(const struct level_select *select, int number, struct page *page)
{
    const struct level_card *card = &select->cards[number - 1];
    bool reached = is_reached(select, number);
    char label[PAGE_ROW_SIZE];
    snprintf(label, sizeof label, "%2d %s", number, reached ? card->name : "not reached");
    struct page_row *row = page_add(page, reached ? number : 0, label, NULL);
    row->color = reached ? figures_medal_color(level_card_medal(card)) : UI_RULE;
    if (card->best.ticks > 0)
        write_figures(card, page->width, row);
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    const struct level_select *select = screen->state;
    page_set_title(page, WIDE, "Level select: < %s >", skill_names[select->cards->level.skill]);
    page_add_paragraph(page, UI_BAD, select->trouble.text);
    if (assets_are_overridden(services->data.assets))
        page_add_paragraph(page, UI_GOLD, "Changed levels or tuning set no records.");
    if (page->width >= WIDE)
        page_add_heading(page, "   Level", "Medal      Time  Score   Kills   Secrets");
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++)
        add_level(select, number, page);
    page_set_note(page, 1,
                  page->width >= WIDE
                      ? "Left, Right: other skills   Enter: play or race   Esc: back"
                      : "Left, Right: other skills");
}

static void step_skill(struct screen *screen, struct services *services, int id, int direction)
{
    (void)services;
    (void)id;
    struct level_select *select = screen->state;
    show_skill(select, ((int)select->cards->level.skill + direction + SKILL_COUNT) % SKILL_COUNT);
}

static void choose(struct screen *screen, struct services *services, int number)
{
    const struct level_select *select = screen->state;
    navigate_to(&services->navigation,
                (struct route){SCREEN_LEVEL, .card = &select->cards[number - 1]});
}

const struct screen_type level_select_screen = {
    .state_size = sizeof(struct level_select),
    .open = open_select,
    .dialog = describe,
    .choose = choose,
    .step = step_skill,
};
