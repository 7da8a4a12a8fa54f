#include "ui/match/lineup.h"

#include <stdio.h>
#include <string.h>

#include "base/util.h"
#include "game/actor.h"
#include "render/seat_colors.h"
#include "ui/theme.h"

enum { NEWS_TICKS = 5 * TICKS_PER_SECOND, CHAT_TICKS = 10 * TICKS_PER_SECOND };

struct lineup lineup_start(void)
{
    struct lineup lineup = {.own_seat = -1};
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        lineup.round_trips_ms[seat] = -1;
    return lineup;
}

const char *lineup_name(const struct lineup *lineup, int seat)
{
    const char *name = lineup->roster.seats[seat].name;
    return *name ? name : "Somebody";
}

int lineup_first_person(const struct lineup *lineup)
{
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        if (lineup->roster.seats[seat].kind == OCCUPANT_PERSON)
            return seat;
    return 0;
}

static struct ticker_name name_in_color(const char *text, int seat)
{
    struct ticker_name name = {.color = seat_ink(seat)};
    snprintf(name.text, sizeof name.text, "%s", text);
    return name;
}

static struct ticker_name mention(const struct lineup *lineup, entity who, const char *you)
{
    if (!entity_is_player(who))
        return (struct ticker_name){0};
    int seat = entity_seat(who);
    return name_in_color(seat == lineup->own_seat ? you : lineup_name(lineup, seat), seat);
}

void lineup_tell(struct lineup *lineup, entity subject, const char *words, entity object)
{
    entity own = entity_of_seat(lineup->own_seat);
    bool concerns_player = lineup->own_seat >= 0 && (subject == own || object == own);
    struct ticker_line *line =
        ticker_add(&lineup->news, NEWS_TICKS, concerns_player ? UI_BRIGHT : UI_QUIET, words);
    line->subject = mention(lineup, subject, "You");
    line->object = mention(lineup, object, "you");
}

static void tell_of_person(struct lineup *lineup, int seat, const char *words)
{
    if (lineup->introduced && lineup->roster.seats[seat].kind == OCCUPANT_PERSON &&
        seat != lineup->own_seat)
        lineup_tell(lineup, entity_of_seat(seat), words, NOBODY);
}

void lineup_take_roster(struct lineup *lineup, const struct roster *roster)
{
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++) {
        struct occupant *known = &lineup->roster.seats[seat];
        const struct occupant *now = &roster->seats[seat];
        bool changed = known->kind != now->kind || known->tag != now->tag;
        if (changed)
            tell_of_person(lineup, seat, " left");
        *known = *now;
        if (changed)
            tell_of_person(lineup, seat, " joined");
    }
    lineup->introduced = true;
}

void lineup_hear(struct lineup *lineup, int seat, const char *name, const char *text)
{
    char words[TICKER_WORDS_SIZE];
    snprintf(words, sizeof words, ": %s", text);
    ticker_add(&lineup->chat, CHAT_TICKS, UI_BRIGHT, words)->subject = name_in_color(name, seat);
}

void lineup_age(struct lineup *lineup)
{
    ticker_age(&lineup->news);
    ticker_age(&lineup->chat);
    lineup->victim_ticks = count_down(lineup->victim_ticks);
}

struct lineup_label lineup_label(const struct lineup *lineup, int seat, bool digit)
{
    struct lineup_label label;
    const char mark[] = {'[', seat_digit(seat), ']', ' ', '\0'};
    snprintf(label.text, sizeof label.text, "%s%s%s", digit ? mark : "", lineup_name(lineup, seat),
             lineup->roster.seats[seat].kind == OCCUPANT_BOT ? " (bot)" : "");
    return label;
}

int lineup_rank(const struct world *world, int seats[WORLD_PLAYER_LIMIT])
{
    int count = 0;
    for (int seat = 0; seat < world->player_count; seat++) {
        const struct player *player = &world->players[seat];
        if (player->presence == PRESENCE_EMPTY)
            continue;
        int place = count++;
        for (; place > 0 && world->players[seats[place - 1]].carry.score < player->carry.score;
             place--)
            seats[place] = seats[place - 1];
        seats[place] = seat;
    }
    return count;
}
