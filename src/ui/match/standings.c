#include "ui/match/standings.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "game/match/query.h"
#include "render/seat_colors.h"
#include "ui/text.h"
#include "ui/theme.h"

enum { LABEL_COLUMNS = 12, DIGIT_MARK_COLUMNS = 4, HURRY_TICKS = 30 * TICKS_PER_SECOND };

struct standings_row {
    struct lineup_label label;
    struct phrase value;
    ink label_color, value_color, value_back;
};

struct standings {
    struct standings_row rows[WORLD_PLAYER_LIMIT + 1];
    int count, room;
    bool digits;
};

static struct standings_row *add_player(struct standings *standings, const struct lineup *lineup,
                                        int seat)
{
    struct standings_row *row = &standings->rows[standings->count++];
    *row = (struct standings_row){lineup_label(lineup, seat, standings->digits),
                                  .label_color = seat_ink(seat), .value_color = UI_BRIGHT,
                                  .value_back = UI_BLACK};
    return row;
}

static void add_clock(struct standings *standings, const struct world *world,
                      const struct player *player, int count)
{
    int ticks = deathmatch_ticks_left(world);
    struct standings_row *row = &standings->rows[standings->count++];
    *row =
        (struct standings_row){.value = text_duration(ticks + TICKS_PER_SECOND - 1),
                               .label_color = UI_TEXT,
                               .value_color = UI_BRIGHT,
                               .value_back = ticks <= HURRY_TICKS ? INK(RAMP_RED, 18) : UI_BLACK};
    snprintf(row->label.text, sizeof row->label.text, "%s of %d",
             text_place(player_place(world, player)).text, count);
}

/* The player in view takes the last row if they have no better. */
static void add_leaders(struct standings *standings, const struct lineup *lineup,
                        const struct world *world, const struct player *player)
{
    int seats[WORLD_PLAYER_LIMIT], count = lineup_rank(world, seats),
                                   own = (int)(player - world->players);
    bool shown = false;
    add_clock(standings, world, player, count);
    for (int place = 0; place < count && standings->count < standings->room; place++) {
        int seat = !shown && standings->count == standings->room - 1 ? own : seats[place];
        struct standings_row *row = add_player(standings, lineup, seat);
        row->value = text_phrase("%d", world->players[seat].carry.score);
        if (seat == lineup->own_seat)
            strcpy(row->label.text, "You");
        shown |= seat == own;
    }
}

static const char *way_to(const struct player *player, struct point place)
{
    static const char *const ways[] = {"ahead", "right", "behind", "left"};
    angle off =
        (angle)(point_bearing(player->position, place) - player->facing + ANGLE_QUARTER / 2);
    return ways[off / ANGLE_QUARTER];
}

static void describe_friend(struct standings_row *row, const struct player *player,
                            const struct player *other)
{
    struct phrase *value = &row->value;
    if (player_is_down(other)) {
        *value = text_phrase("DOWN %-6s%3d", way_to(player, other->position),
                             fixed_floor(point_distance(player->position, other->position)));
        row->value_back = INK(RAMP_RED, 18);
    } else if (!player_is_on_field(other) || other->standing.at_exit) {
        *value = text_words(player_is_on_field(other) ? "at exit" : "away");
        row->value_color = UI_QUIET;
    } else {
        *value = text_phrase("%d", other->carry.health);
        row->value_color = UI_GOOD;
    }
}

static void add_friends(struct standings *standings, const struct lineup *lineup,
                        const struct world *world, const struct player *player, bool down)
{
    for (int seat = 0; seat < world->player_count && standings->count < standings->room; seat++) {
        const struct player *other = &world->players[seat];
        if (other != player && other->presence != PRESENCE_EMPTY && player_is_down(other) == down)
            describe_friend(add_player(standings, lineup, seat), player, other);
    }
}

/* As wide as its widest label and value, so that it hides little. */
static int measure(const struct standings *standings, int *label_columns)
{
    int values = 2, labels = 0;
    for (const struct standings_row *row = standings->rows;
         row < standings->rows + standings->count; row++) {
        labels = int_max(labels, utf8_width(row->label.text));
        values = int_max(values, utf8_width(row->value.text));
    }
    *label_columns = int_min(labels, LABEL_COLUMNS + (standings->digits ? DIGIT_MARK_COLUMNS : 0));
    return standings->count ? *label_columns + values + 3 : 0;
}

static void draw_row(const struct standings_row *row, struct box line, int label_columns,
                     struct canvas *canvas)
{
    int right = line.left + line.width - 1;
    for (int column = line.left; column <= right; column++)
        canvas_letter(canvas, column, line.top, ' ', UI_TEXT, UI_BLACK);
    text_draw(canvas, (struct box){line.left + 1, line.top, label_columns, 1}, row->label.text,
              row->label_color, UI_BLACK);
    canvas_text(canvas, right - utf8_width(row->value.text), line.top, row->value.text,
                row->value_color, row->value_back);
}

int standings_draw(const struct overlay *overlay, struct canvas *canvas)
{
    const struct lineup *lineup = overlay->lineup;
    const struct world *world = overlay->world;
    const struct player *player = overlay->player;
    struct box cells = overlay->cells;
    struct standings standings = {.room = cells.height < 15 ? 1 : cells.height / 5,
                                  .digits = overlay->digits};
    if (world->mode == MODE_DEATHMATCH) {
        add_leaders(&standings, lineup, world, player);
    } else {
        add_friends(&standings, lineup, world, player, true);
        add_friends(&standings, lineup, world, player, false);
    }
    int label_columns, width = measure(&standings, &label_columns);
    for (int index = 0; index < standings.count; index++)
        draw_row(&standings.rows[index],
                 (struct box){cells.left + cells.width - width, cells.top + index, width, 1},
                 label_columns, canvas);
    return width;
}
