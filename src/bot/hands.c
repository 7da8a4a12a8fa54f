#include "bot/hands.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "bot/holding.h"
#include "game/movement.h"

enum {
    DELAY_LIMIT = HANDS_REACTION_TICKS + HANDS_ROUND_TRIP_LIMIT_MS * TICKS_PER_SECOND / 1000,
    FIRST_TICK = 10 * TICKS_PER_SECOND,
    SWAP_TICKS = 15, /* after a key has arrived, until it is seen to have worked */
};

struct hands {
    int trip_ticks;
    int delay_ticks; /* the reaction and the round trip */
    struct receiver game;
    struct receiver mind; /* hears each key at once, to tell what it should come to */
    struct stance foreseen;
    /*
     * The leaderboard knows a bot's run by playing it again, so under the first rules the bot plays
     * as it did then: with controls that see nothing, and without Shift or the about-turn.
     */
    bool dated;
    int ready_at;
    struct bot_keyboard keyboard;
    struct holding holding;
    struct strokes in_flight[DELAY_LIMIT];
    struct command expected[DELAY_LIMIT];
};

struct hands *hands_create(struct hands_setup setup, uint64_t seed)
{
    assert(setup.round_trip_ms >= 0 && setup.round_trip_ms <= HANDS_ROUND_TRIP_LIMIT_MS);
    struct hands *hands = memory_new(1, sizeof *hands);
    hands->trip_ticks = (setup.round_trip_ms * TICKS_PER_SECOND + 500) / 1000;
    hands->delay_ticks = HANDS_REACTION_TICKS + hands->trip_ticks;
    hands->game = receiver_create(setup.releases, !setup.unassisted);
    hands->mind = receiver_create(setup.releases, !setup.unassisted);
    hands->keyboard = (struct bot_keyboard){
        .releases = setup.releases, .tick = FIRST_TICK, .random = random_start(seed, 0)};
    return hands;
}

void hands_free(struct hands *hands)
{
    if (!hands)
        return;
    receiver_free(&hands->game);
    receiver_free(&hands->mind);
    free(hands);
}

/* Of what will arrive so many ticks from now. */
static int slot_of(const struct hands *hands, int ahead)
{
    return (hands->keyboard.tick + ahead) % hands->delay_ticks;
}

bool hands_ready(const struct hands *hands)
{
    return hands->keyboard.tick >= hands->ready_at;
}

static struct stance advance(const struct world *world, const struct player *player,
                             struct stance stance, struct command command)
{
    stance.facing = (angle)(stance.facing + command.turn + command_quick_turn(command));
    if (command.forward || command.strafe)
        stance.position = movement_destination(world, player, stance.position,
                                               movement_velocity(world, stance.facing, command));
    return stance;
}

struct stance hands_foresee(const struct hands *hands, const struct world *world,
                            const struct player *player)
{
    struct stance stance = {player->position, (angle)(player->facing + player->quick_turn)};
    for (int i = 0; i < hands->delay_ticks; i++)
        stance = advance(world, player, stance, hands->expected[slot_of(hands, i)]);
    return stance;
}

void hands_act(struct hands *hands, struct stance stance, const struct intent *intent)
{
    struct command latest = hands->expected[slot_of(hands, hands->delay_ticks - 1)];
    struct touch touch = {stance, latest.forward > COMMAND_FULL / 2, hands->dated,
                          hands->delay_ticks + SWAP_TICKS};
    hands->foreseen = stance;
    hands->ready_at = hands->keyboard.releases
                          ? holding_act(&hands->holding, &hands->keyboard, &touch, intent)
                          : typing_act(&hands->keyboard, &touch, intent);
}

/* From where the player will stand, and where the enemies stand now. */
static struct command expect(struct hands *hands, struct outlook outlook)
{
    outlook.position = hands->foreseen.position;
    outlook.facing = hands->foreseen.facing;
    if (outlook.target != NO_ACTOR && abs(outlook_offset(&outlook, outlook.target)) > WALKING_SLACK)
        outlook.target = NO_ACTOR;
    struct command command = receiver_tick(&hands->mind, &hands->keyboard.sending, &outlook,
                                           hands->dated, keyboard_time(hands->keyboard.tick));
    hands->foreseen = advance(outlook.world, outlook.player, hands->foreseen, command);
    return command;
}

struct command hands_command(struct hands *hands, const struct world *world,
                             const struct player *player)
{
    struct bot_keyboard *keyboard = &hands->keyboard;
    keyboard_repeat(keyboard);
    holding_tick(&hands->holding, keyboard);
    hands->dated = world->rules == RULES_FIRST;
    struct outlook outlook = outlook_of(world, player, BOT_FIELD_OF_VIEW);
    int slot = slot_of(hands, 0), sent_at = keyboard->tick - hands->delay_ticks;
    struct command due = receiver_tick(&hands->game, &hands->in_flight[slot], &outlook,
                                       hands->dated, keyboard_time(sent_at));
    hands->expected[slot] = expect(hands, outlook);
    hands->in_flight[slot] = keyboard->sending;
    keyboard->sending = (struct strokes){0};
    keyboard->tick++;
    due.lag_ticks = (uint8_t)(world->mode == MODE_SOLO ? 0 : hands->trip_ticks);
    return sent_at >= FIRST_TICK ? due : (struct command){0};
}
