/* What each seat does in a tick. The match, not a game, has the last word on presence and lag. */
#include "match/process/seating.h"

#include "base/util.h"

void seating_hear(struct seating *seating, int seat, struct queued_command item, int round_trip_ms)
{
    struct match_seat *state = &seating->seats[seat];
    command_queue_add(&state->queue, item);
    state->round_trip_ms = round_trip_ms;
    state->silent_ticks = 0;
}

void seating_forget_commands(struct seating *seating)
{
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        seating->seats[seat].queue = (struct command_queue){0};
}

static struct command person_command(struct match_seat *state, const struct world *world, int ticks)
{
    if (++state->silent_ticks > AWAY_TICKS)
        return (struct command){.presence = PRESENCE_AWAY};
    struct queued_command item =
        command_queue_take(&state->queue, world->tuning->player.turn_limit);
    int link_ticks = (state->round_trip_ms * TICKS_PER_SECOND + 500) / 1000;
    int lag_ticks = int_max(ticks - item.seen, 0) + link_ticks;
    item.command.presence = PRESENCE_PLAYING;
    item.command.lag_ticks = (uint8_t)int_min(lag_ticks, COMMAND_LAG_LIMIT);
    return item.command;
}

static unsigned people_of(const struct roster *roster)
{
    unsigned people = 0;
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        people |= (unsigned)(roster->seats[seat].kind == OCCUPANT_PERSON) << seat;
    return people;
}

static struct command command_of(struct seating *seating, int seat, const struct world *world,
                                 int ticks)
{
    struct match_seat *state = &seating->seats[seat];
    bool is_new = state->is_new || world->players[seat].presence == PRESENCE_EMPTY;
    state->is_new = false;
    if (seating->roster.seats[seat].kind == OCCUPANT_NONE)
        return (struct command){.presence = PRESENCE_EMPTY};
    if (is_new)
        return (struct command){.presence = PRESENCE_NEW};
    if (!state->bot)
        return person_command(state, world, ticks);
    struct command command =
        match_bot_command(state->bot, world, seat, people_of(&seating->roster));
    command.presence = PRESENCE_PLAYING;
    return command;
}

void seating_command(struct seating *seating, const struct world *world, int ticks,
                     struct command commands[WORLD_PLAYER_LIMIT])
{
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        commands[seat] = command_of(seating, seat, world, ticks);
}
