#include "ui/descent/strip.h"

#include <stdio.h>
#include <string.h>

#include "game/descent/descent.h"
#include "ui/descent/perk_text.h"
#include "ui/theme.h"

enum { WARNING_TICKS = 30 * TICKS_PER_SECOND, LONGEST_NAME = 12, SHORTEST_NAME = 2 };

/* The name, cut to so many letters, and the rank. */
static struct phrase tag_of(enum perk perk, int rank, int letters)
{
    struct phrase tag = text_title(perk_names[perk]);
    int length = (int)strlen(tag.text);
    if (length > letters)
        length = (int)strcspn(tag.text, " ") < letters ? (int)strcspn(tag.text, " ") : letters;
    tag.text[length] = rank > 1 ? (char)('0' + rank) : '\0';
    tag.text[length + 1] = '\0';
    return tag;
}

static int width_of_tags(const uint8_t *ranks, int letters)
{
    int width = 0;
    for (enum perk perk = 0; perk < PERK_COUNT; perk++)
        width += ranks[perk] ? (int)strlen(tag_of(perk, ranks[perk], letters).text) + 1 : 0;
    return width;
}

/* Their names shrink until all of them fit. */
static void draw_perks(const struct world *world, int column, int row, struct canvas *canvas)
{
    const uint8_t *ranks = world->players[0].carry.belongings.ranks;
    int letters = LONGEST_NAME;
    while (letters > SHORTEST_NAME && column + width_of_tags(ranks, letters) > canvas->columns)
        letters--;
    for (enum perk perk = 0; perk < PERK_COUNT; perk++) {
        bool active = perk == PERK_FRENZY && world->descent.frenzy_ticks > 0;
        if (ranks[perk])
            column = 1 + canvas_text(canvas, column, row, tag_of(perk, ranks[perk], letters).text,
                                     active ? UI_BLACK : UI_INFO, active ? UI_INFO : UI_PANEL);
    }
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
