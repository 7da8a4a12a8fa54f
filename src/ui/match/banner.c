#include "ui/match/banner.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/util.h"
#include "game/match/query.h"
#include "render/seat_colors.h"
#include "ui/match/kill_feed.h"
#include "ui/theme.h"

enum { GAUGE_COLUMNS = 20 };

struct banner {
    const struct lineup *lineup;
    const struct world *world;
    const struct bindings *bindings;
    struct canvas *canvas;
    struct box cells; /* that are left */
};

static void use_rows(struct banner *banner, int rows)
{
    banner->cells.top += rows;
    banner->cells.height -= rows;
}

__attribute__((format(printf, 3, 4))) static void say(struct banner *banner, ink color,
                                                      const char *format, ...)
{
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    use_rows(banner, text_draw_wrapped(banner->canvas, banner->cells, text, color, UI_BLACK));
}

static const char *name_of(const struct banner *banner, const struct player *player)
{
    return lineup_name(banner->lineup, (int)(player - banner->world->players));
}

static bool is_own(const struct banner *banner, const struct player *player)
{
    return player - banner->world->players == banner->lineup->own_seat;
}

static void say_killer(struct banner *banner, const struct player *player)
{
    struct death death = player->standing.death;
    struct phrase cause = kill_feed_cause(death);
    if (death.killer == player_entity(banner->world, player))
        say(banner, UI_BAD, "Killed by %s own %s", is_own(banner, player) ? "your" : "their",
            cause.text);
    else if (!entity_is_player(death.killer))
        say(banner, UI_BAD, "Killed by the %s", cause.text);
    else
        say(banner, seat_ink(entity_seat(death.killer)), "Killed by %s with the %s",
            lineup_label(banner->lineup, entity_seat(death.killer), false).text, cause.text);
}

static void say_return(struct banner *banner, const struct player *player)
{
    const struct deathmatch_tuning *tuning = &banner->world->tuning->deathmatch;
    if (player_may_respawn(banner->world, player))
        say(banner, UI_BRIGHT, "Press %s to come back, or wait %d s",
            messages_key(banner->bindings, ACTION_FIRE).text,
            text_seconds(tuning->forced_respawn_ticks - player->dead_ticks));
    else
        say(banner, UI_TEXT, "Back in %d s",
            text_seconds(tuning->respawn_ticks - player->dead_ticks));
}

static void draw_revival(struct banner *banner, const struct player *fallen)
{
    struct box cells = banner->cells;
    if (cells.height <= 0)
        return;
    text_draw_gauge(
        banner->canvas,
        (struct box){cells.left + (cells.width - GAUGE_COLUMNS) / 2, cells.top, GAUGE_COLUMNS, 1},
        fallen->revive_ticks, banner->world->tuning->coop.revive_ticks, UI_GOOD);
    use_rows(banner, 1);
}

static void say_down(struct banner *banner, const struct player *own, const struct player *shown)
{
    if (own->revive_ticks > 0) {
        say(banner, UI_GOOD, "You are being revived");
        draw_revival(banner, own);
    } else if (banner->world->match.idle) {
        say(banner, UI_BRIGHT, "Waiting for a friend who is away");
        if (player_may_give_up(banner->world, own))
            say(banner, UI_TEXT, "Press %s to give up, and begin the level again",
                messages_key(banner->bindings, ACTION_USE).text);
    } else if (own == shown) {
        say(banner, UI_BRIGHT, "A friend who stands by you will revive you");
        say(banner, UI_TEXT, "Press %s to follow a friend",
            messages_key(banner->bindings, ACTION_USE).text);
    } else {
        say(banner, UI_BAD, "You are down");
    }
}

static void say_reviving(struct banner *banner, const struct player *player)
{
    const struct world *world = banner->world;
    for (const struct player *other = world->players; other < world->players + world->player_count;
         other++) {
        if (other->revive_ticks == 0 || is_own(banner, other) ||
            !point_within(player->position, other->position, world->tuning->coop.revive_reach))
            continue;
        say(banner, UI_GOOD, "Reviving %s: stay close", name_of(banner, other));
        draw_revival(banner, other);
    }
}

static void say_party(struct banner *banner, const struct player *player)
{
    int exit_ticks = banner->world->match.exit_ticks;
    if (player_is_present(player))
        say_reviving(banner, player);
    if (exit_ticks > 0)
        say(banner, UI_GOOD,
            player->standing.at_exit ? "Waiting for the others: %d s"
                                     : "Exit found: the level ends in %d s",
            text_seconds(exit_ticks));
    else if (player->regroup_ticks > 0)
        say(banner, UI_INFO, "Cut off: joining the party in %d s",
            text_seconds(player->regroup_ticks));
}

static void say_fate(struct banner *banner, const struct player *player)
{
    const struct lineup *lineup = banner->lineup;
    if (!player_is_on_field(player))
        say(banner, UI_GOLD,
            is_own(banner, player) ? "You are away. Press any key to come back." : "Away");
    else if (!player_is_present(player))
        say_killer(banner, player);
    else if (lineup->victim_ticks > 0)
        say(banner, seat_ink(lineup->victim), "%s killed %s",
            is_own(banner, player) ? "You" : name_of(banner, player),
            lineup_name(lineup, lineup->victim));
    else if (player->safe_ticks > 0 && is_own(banner, player))
        say(banner, UI_INFO,
            banner->world->mode == MODE_COOP ? "Safe for %d s" : "Safe for %d s, or until you fire",
            text_seconds(player->safe_ticks));
}

static void say_prospects(struct banner *banner, const struct player *shown)
{
    const struct world *world = banner->world;
    int own_seat = banner->lineup->own_seat;
    bool down = own_seat >= 0 && player_is_down(&world->players[own_seat]);
    if (down && world->mode == MODE_DEATHMATCH)
        say_return(banner, &world->players[own_seat]);
    else if (down)
        say_down(banner, &world->players[own_seat], shown);
    if (world->mode == MODE_COOP)
        say_party(banner, shown);
}

int banner_draw(const struct overlay *overlay, int free_row, struct canvas *canvas)
{
    struct box cells = overlay->cells;
    struct banner banner = {overlay->lineup, overlay->world, overlay->bindings, canvas, cells};
    int usual = cells.height / 2 + cells.height / 7;
    use_rows(&banner, int_max(usual, int_min(free_row - cells.top, cells.height - 1)));
    say_fate(&banner, overlay->player);
    if (overlay->world->outcome == OUTCOME_PLAYING)
        say_prospects(&banner, overlay->player);
    return int_max(banner.cells.top, free_row);
}
