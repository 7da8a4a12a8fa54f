#include "screens/match/interlude.h"

#include <stdio.h>

#include "game/match/query.h"
#include "ui/backdrop.h"
#include "ui/match/podium.h"
#include "ui/match/scoreboard.h"

enum { CHAT_ROWS = 2 };

static void set_winner(const struct lineup *lineup, const struct world *world, struct page *page)
{
    int seats[WORLD_PLAYER_LIMIT], count = lineup_rank(world, seats);
    if (count == 0 || !player_has_won(world, &world->players[seats[0]]) ||
        (count > 1 && player_place(world, &world->players[seats[1]]) == 1))
        page_set_title(page, SCOREBOARD_COLUMNS, "A draw in %s", world->level->name);
    else if (seats[0] == lineup->own_seat)
        page_set_title(page, SCOREBOARD_COLUMNS, "You win %s!", world->level->name);
    else
        page_set_title(page, SCOREBOARD_COLUMNS, "%s wins %s", lineup_name(lineup, seats[0]),
                       world->level->name);
    page->keeps_room = true;
}

static void add_tally(const struct services *services, bool won, struct page *page)
{
    const struct world *world = services->playfield.world;
    const struct tally *tally = &world->tally;
    bool lost = world->outcome == OUTCOME_DIED;
    page_set_title(page, SCOREBOARD_COLUMNS,
                   lost  ? "Fallen in %s"
                   : won ? "Victory in %s"
                         : "%s cleared",
                   world->level->name);
    page->picture = art_find(services->data.art, lost ? "skull" : won ? "trophy" : "logo");
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "Kills %d of %d   Secrets %d of %d   Time %s, par %s", tally->kills,
             tally->kill_total, tally->secrets, tally->secret_total,
             text_duration(world_played_ticks(world)).text,
             text_duration(world->level->par_seconds * TICKS_PER_SECOND).text);
    page_add_paragraph(page, UI_TEXT, text);
}

static void set_count(const struct world *world, struct interlude interlude, struct page *page)
{
    const char *next = world->mode == MODE_DEATHMATCH   ? "Next arena"
                       : world->outcome == OUTCOME_DIED ? "Another try"
                       : interlude.ending               ? "The match ends"
                                                        : "Next level";
    char note[TEXT_SIZE];
    snprintf(note, sizeof note, "%s in %d s", next, interlude.seconds_left);
    if (interlude.seconds_left > 0)
        page_set_note(page, 1, note);
}

static void draw_results(const struct services *services, struct interlude interlude,
                         struct drawing drawing)
{
    struct canvas *canvas = drawing.canvas;
    const struct world *world = services->playfield.world;
    const struct lineup *lineup = services->playfield.lineup;
    struct page page = page_start(canvas->columns);
    if (world->mode == MODE_DEATHMATCH)
        set_winner(lineup, world, &page);
    else
        add_tally(services, interlude.ending, &page);
    scoreboard_add(lineup, world, view_numbers_seats(drawing.facts->look.colors, canvas->marks),
                   &page);
    if (interlude.ending && world->mode != MODE_DEATHMATCH) {
        page_add_gap(&page);
        page_add_paragraph(&page, UI_GOLD, interlude.ending);
    }
    set_count(world, interlude, &page);
    struct box room = page_draw(&page, (struct page_cursor){0}, canvas);
    if (page.keeps_room)
        podium_draw(lineup, world, services->data.art, room, canvas);
    page_free(&page);
}

void interlude_draw(const struct services *services, struct interlude interlude,
                    struct drawing drawing)
{
    struct canvas *canvas = drawing.canvas;
    struct box foot = {0, canvas->rows - 1, canvas->columns, 1};
    backdrop_draw_flames(canvas, NULL);
    if (drawing.behind_dialog)
        return;
    canvas_fill_cells(canvas, foot, UI_PANEL);
    text_draw_centred(canvas, foot, interlude.keys, UI_QUIET, UI_PANEL);
    draw_results(services, interlude, drawing);
    messages_draw_hint(&services->playfield.messages, (struct box){0, 0, foot.width, foot.top},
                       canvas);
    ticker_draw(&services->playfield.lineup->chat,
                (struct box){0, foot.top - CHAT_ROWS, foot.width, CHAT_ROWS}, true, canvas);
}
