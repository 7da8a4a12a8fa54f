/* What follows a floor of the descent: its account, and the choice of what to buy. */
#include <stdio.h>
#include <string.h>

#include "bot/descent/shopper.h"
#include "screens/parts/results.h"
#include "screens/parts/saving.h"
#include "screens/parts/start.h"
#include "session/simulation.h"
#include "ui/descent/perk_text.h"

enum { DESCEND = RESULTS_OWN, FIRST_OFFER };

/* Columns from which a row says what its ware does. */
enum { WIDE = 66 };

/* Of a sum in the account, at most. */
enum { TERMS = 3 };

/* How long the bot lets its choice be read. */
#define BOT_PATIENCE (3 * SECOND)

static const struct carry *carry_of(const struct run *run)
{
    return &run_world(run)->players[0].carry;
}

/* What the player would go down with. False if they cannot pay for it. */
static bool try_basket(const struct run *run, int basket, struct carry *after)
{
    struct shop shop = simulation_shop(run_simulation(run));
    *after = *carry_of(run);
    return shop_sell(&shop, run_world(run)->tuning, basket, after);
}

static void open_shop(struct screen *screen, struct services *services, const struct route *route)
{
    results_open(screen, services, route);
    if (!run_summary(route->run).plan.bot)
        return;
    struct shop shop = simulation_shop(run_simulation(route->run));
    run_choose_basket(route->run, shopper_choose(&shop, carry_of(route->run)));
    screen->chosen = DESCEND;
    screen->wake_at = clock_now() + BOT_PATIENCE;
}

/* Terms and their total, on as many rows as they need. An empty term is left out. */
static void add_sum(struct page *page, const struct phrase terms[TERMS], const char *name,
                    int total)
{
    char label[PAGE_ROW_SIZE], *end = stpcpy(label, terms[0].text);
    int room = page->width - 2 - snprintf(NULL, 0, " %s %d", name, total);
    for (const struct phrase *term = terms + 1; term < terms + TERMS && term->text[0]; term++) {
        if (end - label + (int)(strlen("   ") + strlen(term->text)) <= room) {
            end = stpcpy(end, "   ");
        } else {
            page_add(page, 0, label, NULL);
            end = label;
        }
        end = stpcpy(end, term->text);
    }
    page_add_number(page, label, "%s %d", name, total);
}

static void add_account(const struct world *world, const struct carry *after, struct page *page)
{
    const struct descent_state *state = &world->descent;
    struct phrase points[TERMS] = {
        text_phrase("Exit +%d", state->exit_points),
        text_phrase("%d of %d kills +%d", world->tally.kills, world->tally.kill_total,
                    state->kill_points),
        text_phrase("%s +%d", text_duration(world->ticks).text, state->time_points)};
    add_sum(page, points, "Score", after->score);
    struct phrase coins[TERMS] = {text_phrase("Health %d", after->health),
                                  text_phrase("Coins for speed +%d", state->time_coins)};
    if (state->interest > 0)
        coins[2] = text_phrase("Interest +%d", state->interest);
    add_sum(page, coins, "Coins", after->belongings.coins);
}

static int rank_on_offer(const struct run *run, int ware)
{
    return ware == FIRST_AID ? 1 : carry_of(run)->belongings.ranks[ware] + 1;
}

static void add_offer(const struct run *run, int index, struct offer offer, struct page *page)
{
    int basket = run_simulation(run)->basket;
    bool bought = basket >> index & 1;
    char label[PAGE_ROW_SIZE];
    snprintf(label, sizeof label, "[%c] %-15s %s", bought ? 'x' : ' ',
             perk_text_name(offer.ware, rank_on_offer(run, offer.ware)).text,
             page->width >= WIDE ? perk_text_summary(offer.ware) : "");
    struct page_row *row = page_add(page, FIRST_OFFER + index, label, "bought");
    if (!bought)
        snprintf(row->value, sizeof row->value, "%d coins", offer.price);
    row->color = bought                                                     ? UI_GOOD
                 : try_basket(run, basket | 1 << index, &(struct carry){0}) ? UI_BRIGHT
                                                                            : UI_RULE;
}

static void add_holdings(const struct belongings *belongings, struct page *page)
{
    char text[TEXT_SIZE] = "You have", *end = strchr(text, '\0');
    const char *joint = ": ";
    for (enum perk perk = 0; perk < PERK_COUNT; perk++) {
        if (belongings->ranks[perk] == 0)
            continue;
        end = stpcpy(stpcpy(end, joint), perk_text_name((int)perk, belongings->ranks[perk]).text);
        joint = ", ";
    }
    page_add_paragraph(
        page, UI_INFO,
        *joint == ',' ? text : "Enter buys a perk, or puts it back. Perks last the whole run.");
}

static void add_note(const struct screen *screen, const struct shop *shop, struct page *page)
{
    char text[TEXT_SIZE] = "Coins that you keep go down with you.";
    int chosen = screen->chosen ? screen->chosen : page_chosen(page, &screen->cursor);
    int index = chosen - FIRST_OFFER;
    if (index >= 0) {
        int ware = shop->offers[index].ware;
        perk_text_detail(run_world(screen->run)->tuning, ware, rank_on_offer(screen->run, ware),
                         text);
    }
    page_set_note(page, page->width >= WIDE ? 2 : 4, text);
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    const struct run *run = screen->run;
    const struct world *world = run_world(run);
    struct shop shop = simulation_shop(run_simulation(run));
    struct carry after;
    try_basket(run, run_simulation(run)->basket, &after);
    page_set_title(page, 70, "Floor %d cleared: spend your coins", world->descent.floor);
    page->picture = art_find(services->data.art, "logo");
    add_account(world, &after, page);
    add_holdings(&carry_of(run)->belongings, page);
    saving_add_warning(run, page);
    page_add_gap(page);
    for (int index = 0; index < shop.count; index++)
        add_offer(run, index, shop.offers[index], page);
    page_add_gap(page);
    char label[PAGE_ROW_SIZE];
    snprintf(label, sizeof label, "Go down to floor %d", world->descent.floor + 1);
    page_add(page, DESCEND, label,
             floor_has_boss(world->descent.floor + 1) ? "a boss waits" : NULL);
    page_add(page, RESULTS_TITLE, results_title_label(run), NULL);
    add_note(screen, &shop, page);
}

static void toggle(struct screen *screen, struct services *services, int index)
{
    int basket = run_simulation(screen->run)->basket ^ 1 << index;
    if (try_basket(screen->run, basket, &(struct carry){0}))
        run_choose_basket(screen->run, basket);
    else
        navigate_remark(&services->navigation, "You have too few coins for that.");
}

static void choose(struct screen *screen, struct services *services, int id)
{
    if (id >= FIRST_OFFER)
        toggle(screen, services, id - FIRST_OFFER);
    else if (id == DESCEND)
        start_next_level(screen, services);
    else
        results_choose(screen, services, id);
}

const struct screen_type shop_screen = {
    .open = open_shop,
    .background = results_draw_flames,
    .dialog = describe,
    .choose = choose,
    .wake = start_next_level,
    .no_way_back = true,
};
