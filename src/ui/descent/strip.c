#include "ui/descent/strip.h"

#include <stdio.h>
#include <string.h>

#include "game/descent/descent.h"
#include "ui/descent/perk_text.h"
#include "ui/theme.h"

enum { WARNING_TICKS = 30 * TICKS_PER_SECOND };

/* Those that come and go in a fight are first, since a narrow window shows only the first few. */
static int list_held(const uint8_t *ranks, enum perk held[PERK_COUNT])
{
    int count = 0;
    for (int pass = 0; pass < 2; pass++)
        for (enum perk perk = 0; perk < PERK_COUNT; perk++)
            if (ranks[perk] && (perk == PERK_FRENZY || perk == PERK_SECOND_WIND) == (pass == 0))
                held[count++] = perk;
    return count;
}

/* As many whole names as fit, and a count of the rest, which the pause menu lists. */
static void draw_perks(const struct world *world, int column, int row, struct canvas *canvas)
{
    const uint8_t *ranks = world->players[0].carry.belongings.ranks;
    enum perk held[PERK_COUNT];
    int count = list_held(ranks, held), shown = 0;
    for (; shown < count; shown++) {
        struct phrase name = perk_text_name((int)held[shown], ranks[held[shown]]);
        int spared = shown + 1 < count ? (int)strlen("  +15 more") : 0;
        if (column + (int)strlen(name.text) + spared > canvas->columns)
            break;
        bool active = held[shown] == PERK_FRENZY && world->descent.frenzy_ticks > 0;
        column = 2 + canvas_text(canvas, column, row, name.text, active ? UI_BLACK : UI_INFO,
                                 active ? UI_INFO : UI_PANEL);
    }
    char rest[sizeof(struct phrase)];
    snprintf(rest, sizeof rest, "+%d more", count - shown);
    if (shown < count)
        canvas_text(canvas, column, row, rest, UI_QUIET, UI_PANEL);
}

static int draw_clock(const struct world *world, int column, int row, struct canvas *canvas)
{
    int left = descent_ticks_left(world);
    if (left <= 0)
        return canvas_text(canvas, column, row, " ACID! GET OUT ", UI_BLACK, UI_GOOD);
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "Acid in %s",
             text_duration(text_seconds(left) * TICKS_PER_SECOND).text);
    return canvas_text(canvas, column, row, text, left <= WARNING_TICKS ? UI_BAD : UI_QUIET,
                       UI_PANEL);
}

void strip_draw(const struct world *world, int row, struct canvas *canvas)
{
    char coins[sizeof(struct phrase)];
    snprintf(coins, sizeof coins, "Coins %-3d", world->players[0].carry.belongings.coins);
    canvas_fill_cells(canvas, (struct box){0, row, canvas->columns, 1}, UI_PANEL);
    int column = canvas_text(canvas, 1, row, coins, UI_GOLD, UI_PANEL);
    column = draw_clock(world, column + 1, row, canvas);
    draw_perks(world, canvas_text(canvas, column, row, " │ ", UI_RULE, UI_PANEL), row, canvas);
}
