#include "match/process/seating.h"

#include <stdio.h>
#include <strings.h>

#include "base/util.h"

enum { EXPIRY_TICKS = AWAY_TICKS + PLACE_KEPT_SECONDS * TICKS_PER_SECOND };

void seating_vacate(struct seating *seating, int seat)
{
    if (seating->seats[seat].bot)
        match_bot_free(seating->seats[seat].bot);
    seating->seats[seat] = (struct match_seat){0};
    seating->roster.seats[seat] = (struct occupant){0};
}

void seating_free(struct seating *seating)
{
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        seating_vacate(seating, seat);
}

static void occupy(struct seating *seating, int seat, struct occupant occupant)
{
    seating_vacate(seating, seat);
    seating->roster.seats[seat] = occupant;
    seating->seats[seat].is_new = true;
    if (occupant.kind == OCCUPANT_BOT)
        seating->seats[seat].bot =
            match_bot_create(occupant.skill, random_next(&seating->bot_seeds));
}

void seating_restore(struct seating *seating, const struct roster *roster,
                     const struct world *world)
{
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++) {
        occupy(seating, seat, roster->seats[seat]);
        seating->seats[seat].is_new = false;
        if (world->players[seat].presence == PRESENCE_AWAY)
            seating->seats[seat].silent_ticks = AWAY_TICKS + 1;
    }
}

/* One player may have two games open, so a seat that is in use is never taken from its game. */
static bool is_kept_for(const struct seating *seating, int seat, const struct occupant *person)
{
    const struct occupant *occupant = &seating->roster.seats[seat];
    const struct match_seat *state = &seating->seats[seat];
    if (occupant->kind != OCCUPANT_PERSON || occupant->tag != person->tag)
        return false;
    return !state->holder ||
           (state->silent_ticks >= AWAY_TICKS && strcmp(state->given_name, person->name) == 0);
}

static int find_kept(const struct seating *seating, const struct occupant *person, int usual)
{
    if (usual != NO_SEAT && is_kept_for(seating, usual, person))
        return usual;
    int found = NO_SEAT;
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        if (is_kept_for(seating, seat, person) &&
            (found == NO_SEAT || strcmp(seating->roster.seats[seat].name, person->name) == 0))
            found = seat;
    return found;
}

static int find_kind(const struct seating *seating, enum occupant_kind kind)
{
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        if (seating->roster.seats[seat].kind == kind)
            return seat;
    return NO_SEAT;
}

static bool is_name_taken(const struct seating *seating, const char *name)
{
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        if (seating->roster.seats[seat].kind == OCCUPANT_PERSON &&
            strcasecmp(seating->roster.seats[seat].name, name) == 0)
            return true;
    return false;
}

/* Nobody can pass for another: a second Ann is "Ann 2", and one with no fit name "Player 2". */
void seating_rename(struct seating *seating, int seat, const char given[NAME_SIZE])
{
    struct problem unfit;
    char name[NAME_SIZE], *own = seating->roster.seats[seat].name;
    memcpy(name, given, NAME_SIZE);
    memcpy(seating->seats[seat].given_name, given, NAME_SIZE);
    own[0] = '\0';
    for (int number = seat + 1; !name_check(name, &unfit) || is_name_taken(seating, name);
         number++) {
        if (snprintf(name, NAME_SIZE, "%s %d", given, number) >= NAME_SIZE ||
            !name_check(given, &unfit) || !name_check(name, &unfit))
            snprintf(name, NAME_SIZE, "Player %d", number);
    }
    memcpy(own, name, NAME_SIZE);
}

static int seat_newcomer(struct seating *seating, struct occupant person, int usual)
{
    bool is_free = usual != NO_SEAT && seating->roster.seats[usual].kind != OCCUPANT_PERSON;
    int seat = is_free ? usual : find_kind(seating, OCCUPANT_NONE);
    if (seat == NO_SEAT && (seat = find_kind(seating, OCCUPANT_BOT)) == NO_SEAT)
        return NO_SEAT;
    occupy(seating, seat, person);
    return seat;
}

int seating_admit(struct seating *seating, struct occupant person, int usual, int holder)
{
    int seat = find_kept(seating, &person, usual);
    if (seat == NO_SEAT && (seat = seat_newcomer(seating, person, usual)) == NO_SEAT)
        return NO_SEAT;
    struct match_seat *state = &seating->seats[seat];
    seating_rename(seating, seat, person.name);
    state->holder = holder;
    state->has_quit = false;
    state->queue = (struct command_queue){0};
    state->silent_ticks = state->silent_ticks < AWAY_TICKS ? 0 : AWAY_TICKS;
    return seat;
}

void seating_release(struct seating *seating, int seat)
{
    seating->seats[seat].holder = 0;
}

/* In a fight they stand idle first, as one who stalls does, or quitting would dodge a death. */
void seating_quit(struct seating *seating, int seat, const struct world *world)
{
    struct match_seat *state = &seating->seats[seat];
    seating_release(seating, seat);
    state->has_quit = world->mode == MODE_DEATHMATCH;
    if (world->mode == MODE_COOP || world->outcome != OUTCOME_PLAYING)
        state->silent_ticks = int_max(state->silent_ticks, AWAY_TICKS);
}

struct roster seating_listed(const struct seating *seating)
{
    struct roster roster = seating->roster;
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        if (seating->seats[seat].has_quit)
            roster.seats[seat] = (struct occupant){0};
    return roster;
}

static int weakest_bot(const struct seating *seating, const struct world *world)
{
    int weakest = NO_SEAT;
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        if (seating->roster.seats[seat].kind == OCCUPANT_BOT &&
            (weakest == NO_SEAT ||
             world->players[seat].carry.score <= world->players[weakest].carry.score))
            weakest = seat;
    return weakest;
}

static void add_bot(struct seating *seating, int seat)
{
    struct occupant bot = {.kind = OCCUPANT_BOT, .skill = seating->bot_skill};
    snprintf(bot.name, sizeof bot.name, "%s", match_bot_name(seat));
    occupy(seating, seat, bot);
}

/* A bot stands in for one who is away, but not for the last: nobody would have its company. */
int seating_count_playing(const struct seating *seating)
{
    int people = roster_count(&seating->roster, OCCUPANT_PERSON), away = 0;
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        away += seating->seats[seat].silent_ticks > AWAY_TICKS;
    return int_max(people - away, people > 0);
}

static int bots_wanted(const struct seating *seating)
{
    return int_clamp(seating->fill - seating_count_playing(seating), 0,
                     WORLD_PLAYER_LIMIT - roster_count(&seating->roster, OCCUPANT_PERSON));
}

static bool has_expired(const struct match_seat *state)
{
    return state->silent_ticks >= (state->has_quit ? AWAY_TICKS : EXPIRY_TICKS);
}

void seating_balance(struct seating *seating, const struct world *world)
{
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        if (has_expired(&seating->seats[seat]))
            seating_vacate(seating, seat);
    int wanted = bots_wanted(seating);
    while (roster_count(&seating->roster, OCCUPANT_BOT) > wanted)
        seating_vacate(seating, weakest_bot(seating, world));
    while (roster_count(&seating->roster, OCCUPANT_BOT) < wanted)
        add_bot(seating, find_kind(seating, OCCUPANT_NONE));
}
