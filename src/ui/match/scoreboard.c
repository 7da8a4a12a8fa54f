#include "ui/match/scoreboard.h"

#include <stdio.h>
#include <string.h>

#include "game/match/query.h"
#include "render/seat_colors.h"
#include "ui/theme.h"

enum { NAME_ROOM = 22 };

enum score_figure {
    FIGURE_SCORE,
    FIGURE_KILLS,
    FIGURE_DEATHS,
    FIGURE_REVIVES,
    FIGURE_LINK,
    FIGURE_ALL_KILLS,
    FIGURE_WINS,
};

/* Those of a mode, of which a narrow page loses the last. */
static const struct scoreboard_column {
    enum score_figure figure;
    enum game_mode only; /* MODE_SOLO for any */
    const char *heading;
    int width;
} columns[] = {
    {FIGURE_SCORE, MODE_SOLO, "Score", 5},
    {FIGURE_LINK, MODE_SOLO, "Ping", 8},
    {FIGURE_KILLS, MODE_COOP, "Kills", 7},
    {FIGURE_DEATHS, MODE_SOLO, "Deaths", 8},
    {FIGURE_REVIVES, MODE_COOP, "Revives", 9},
    {FIGURE_ALL_KILLS, MODE_DEATHMATCH, "Kills ever", 12},
    {FIGURE_WINS, MODE_DEATHMATCH, "Wins", 6},
};

static struct phrase spell_link(const struct lineup *lineup, const struct player *player, int seat)
{
    struct phrase phrase = {"-"};
    if (lineup->roster.seats[seat].kind == OCCUPANT_BOT)
        return phrase;
    if (!player_is_on_field(player))
        return text_words("away");
    if (lineup->round_trips_ms[seat] >= 0)
        phrase = text_phrase("%d ms", int_min(lineup->round_trips_ms[seat], 999));
    return phrase;
}

static struct phrase spell(const struct lineup *lineup, const struct world *world, int seat,
                           enum score_figure figure)
{
    const struct player *player = &world->players[seat];
    const struct occupant *occupant = &lineup->roster.seats[seat];
    const int numbers[] = {[FIGURE_SCORE] = player->carry.score,
                           [FIGURE_KILLS] = player->standing.kills,
                           [FIGURE_DEATHS] = player->standing.deaths,
                           [FIGURE_REVIVES] = player->standing.revives,
                           [FIGURE_ALL_KILLS] = occupant->kills + player->standing.kills,
                           [FIGURE_WINS] = occupant->wins + player_has_won(world, player)};
    struct phrase phrase = {""};
    if (figure == FIGURE_LINK)
        return spell_link(lineup, player, seat);
    if (figure < FIGURE_ALL_KILLS || occupant->kind == OCCUPANT_PERSON)
        phrase = text_phrase("%d", numbers[figure]);
    return phrase;
}

/* A seat below zero gives the headings. */
static void fill_figures(const struct lineup *lineup, const struct world *world, int seat,
                         int width, struct page_row *row)
{
    for (const struct scoreboard_column *column = columns; column < columns + COUNT(columns);
         column++) {
        int used = (int)strlen(row->value);
        if (column->only != MODE_SOLO && column->only != world->mode)
            continue;
        if (used > 0 && used + column->width > width - NAME_ROOM)
            return;
        snprintf(row->value + used, sizeof row->value - (size_t)used, "%*s", column->width,
                 seat < 0 ? column->heading : spell(lineup, world, seat, column->figure).text);
    }
}

static void fill_label(const struct lineup *lineup, const struct world *world, int seat,
                       bool digits, bool wide, struct page_row *row)
{
    const struct occupant *occupant = &lineup->roster.seats[seat];
    bool ranked = world->mode == MODE_DEATHMATCH,
         skilled = ranked && wide && occupant->kind == OCCUPANT_BOT;
    snprintf(row->label, sizeof row->label, "%s%s%s %s",
             ranked ? text_place(player_place(world, &world->players[seat])).text : "",
             ranked ? " " : "", lineup_label(lineup, seat, digits).text,
             seat == lineup->own_seat ? "(you)"
             : skilled                ? skill_names[occupant->skill]
                                      : "");
    row->color = seat_ink(seat);
}

void scoreboard_add(const struct lineup *lineup, const struct world *world, bool digits,
                    struct page *page)
{
    int seats[WORLD_PLAYER_LIMIT], count = lineup_rank(world, seats);
    page_add_heading(page, "", NULL);
    fill_figures(lineup, world, -1, page->width, &page->rows[page->count - 1]);
    for (const int *seat = seats; seat < seats + count; seat++) {
        struct page_row *row = page_add(page, 0, "", NULL);
        fill_label(lineup, world, *seat, digits, page->width >= SCOREBOARD_COLUMNS, row);
        fill_figures(lineup, world, *seat, page->width, row);
    }
}

static void set_note(const struct lineup *lineup, const struct world *world, struct page *page)
{
    const struct tally *tally = &world->tally;
    char note[TEXT_SIZE];
    int used =
        world->mode == MODE_DEATHMATCH
            ? snprintf(note, sizeof note, "First to %d, %s left",
                       world->tuning->deathmatch.score_limit,
                       text_duration(deathmatch_ticks_left(world) + TICKS_PER_SECOND - 1).text)
            : snprintf(note, sizeof note, "Kills %d/%d  Secrets %d/%d", tally->kills,
                       tally->kill_total, tally->secrets, tally->secret_total);
    if (lineup->watchers > 0)
        snprintf(note + used, sizeof note - (size_t)used, "   %d watching", lineup->watchers);
    page_set_note(page, 1, note);
}

int scoreboard_draw(const struct overlay *overlay, struct canvas *canvas)
{
    struct page page = page_start(canvas->columns);
    page_set_title(&page, SCOREBOARD_COLUMNS, "%s", overlay->world->level->name);
    scoreboard_add(overlay->lineup, overlay->world, overlay->digits, &page);
    set_note(overlay->lineup, overlay->world, &page);
    int margin = page_draw(&page, (struct page_cursor){0}, canvas).top;
    page_free(&page);
    return canvas->rows - margin;
}
