#include "bot/hands.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"
#include "bot/receiver.h"
#include "game/movement.h"

#define REPEAT_DELAY (660 * MILLISECOND)
#define REPEAT_INTERVAL (40 * MILLISECOND)
#define REACTION (250 * MILLISECOND)
#define ROUND_TRIP (80 * MILLISECOND)

enum {
    LAG_TICKS = ((REACTION + ROUND_TRIP) * TICKS_PER_SECOND + SECOND - 1) / SECOND,
    FIRST_TICK = 10 * TICKS_PER_SECOND,
    QUICKEST_STROKE = 8, /* ticks from one key to the next: about six a second */
    SLOWEST_STROKE = 11,
    GLANCE_TICKS = 3,
    FIELD_OF_VIEW = 60,
    FINE_TAP_TICKS = 15, /* taps this far apart do not run together into a sweep */
    FIRE_TICKS = 20,
    SWAP_TICKS = LAG_TICKS + 15,
    ABOUT_TURN_FROM = DEGREES(150),
    QUICK_TURN_FROM = DEGREES(58),
    SWEEP_FROM = DEGREES(22),
    WALKING_SLACK = DEGREES(14),
};

struct hands {
    struct receiver game;
    struct receiver mind; /* hears each key at once, to tell what it should come to */
    struct stance foreseen;
    /*
     * The leaderboard knows a bot's run by playing it again, so under the first rules the bot plays
     * as it did then: with controls that see nothing, and without Shift or the about-turn.
     */
    bool dated;
    struct random random;
    int tick, ready_at;
    int struck_at[ACTION_COUNT];
    enum action last; /* struck */
    bool holding;     /* it is still down, so it repeats */
    microseconds repeat_at;
    struct strokes sending, in_flight[LAG_TICKS];
    struct command expected[LAG_TICKS];
};

struct hands *hands_create(uint64_t seed)
{
    struct hands *hands = memory_new(1, sizeof *hands);
    hands->game = receiver_create();
    hands->mind = receiver_create();
    hands->random = random_start(seed, 0);
    hands->tick = FIRST_TICK;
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

static microseconds time_of(int tick)
{
    return tick * SECOND / TICKS_PER_SECOND;
}

static microseconds now(const struct hands *hands)
{
    return time_of(hands->tick);
}

static void send_key(struct hands *hands, enum action action, microseconds time)
{
    struct strokes *strokes = &hands->sending;
    assert(strokes->count < COUNT(strokes->actions));
    strokes->actions[strokes->count] = action;
    strokes->times[strokes->count++] = time;
}

static void strike(struct hands *hands, enum action action, bool hold)
{
    send_key(hands, action, now(hands));
    hands->last = action;
    hands->holding = hold;
    hands->repeat_at = now(hands) + REPEAT_DELAY;
    hands->struck_at[action] = hands->tick;
    hands->ready_at = hands->tick + random_between(&hands->random, QUICKEST_STROKE, SLOWEST_STROKE);
}

static int since(const struct hands *hands, enum action action)
{
    return hands->tick - hands->struck_at[action];
}

static bool is_running(const struct hands *hands)
{
    return hands->expected[(hands->tick + LAG_TICKS - 1) % LAG_TICKS].forward > COMMAND_FULL / 2;
}

bool hands_ready(const struct hands *hands)
{
    return hands->tick >= hands->ready_at;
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
    for (int i = 0; i < LAG_TICKS; i++)
        stance = advance(world, player, stance, hands->expected[(hands->tick + i) % LAG_TICKS]);
    return stance;
}

static enum action turn_key(const struct hands *hands, int error)
{
    enum action quick = error < 0 ? ACTION_QUICK_LEFT : ACTION_QUICK_RIGHT;
    if (abs(error) > QUICK_TURN_FROM)
        return since(hands, quick) >= FINE_TAP_TICKS ? quick : ACTION_NONE;
    enum action key = error < 0 ? ACTION_TURN_LEFT : ACTION_TURN_RIGHT;
    return abs(error) > SWEEP_FROM || since(hands, key) >= FINE_TAP_TICKS ? key : ACTION_NONE;
}

static enum action step_key(struct point way, angle facing)
{
    struct point heading = angle_heading(facing);
    fixed along = point_along(way, heading), across = point_across(way, heading);
    if (along == 0 && across == 0)
        return ACTION_NONE;
    if (abs(along) > abs(across))
        return along > 0 ? ACTION_FORWARD : ACTION_BACK;
    return across > 0 ? ACTION_STRAFE_RIGHT : ACTION_STRAFE_LEFT;
}

static enum action fighting_key(const struct hands *hands, struct stance stance,
                                const struct intent *intent)
{
    int error = angle_difference(stance.facing, intent->look);
    enum action step = step_key(intent->way, stance.facing);
    enum action weapon = ACTION_WEAPON_1 + intent->weapon - 1;
    if (intent->fleeing)
        return step;
    if (abs(error) <= intent->slack + DEGREES(3) && intent->target != NO_ACTOR &&
        since(hands, ACTION_FIRE) >= FIRE_TICKS)
        return ACTION_FIRE;
    bool fading = !hands->dated && since(hands, ACTION_FIRE) < FIRE_TICKS;
    if (is_running(hands) && step != ACTION_FORWARD && !fading)
        return ACTION_BACK;
    if (!hands->dated && abs(error) > ABOUT_TURN_FROM &&
        since(hands, ACTION_ABOUT_TURN) > SWAP_TICKS)
        return ACTION_ABOUT_TURN;
    if (abs(error) > intent->slack && turn_key(hands, error) != ACTION_NONE)
        return turn_key(hands, error);
    if (intent->weapon && since(hands, weapon) >= SWAP_TICKS)
        return weapon;
    if (step == ACTION_NONE && abs(error) > intent->slack / 2)
        return turn_key(hands, error);
    return step;
}

static enum action walking_key(const struct hands *hands, struct stance stance,
                               const struct intent *intent)
{
    int error = angle_difference(stance.facing, intent->look);
    if (abs(error) > WALKING_SLACK && turn_key(hands, error) != ACTION_NONE)
        return turn_key(hands, error);
    if (intent->use && since(hands, ACTION_USE) >= SWAP_TICKS)
        return ACTION_USE;
    return abs(error) > QUICK_TURN_FROM ? ACTION_NONE : step_key(intent->way, stance.facing);
}

/* With Shift, one stroke does both. */
static bool fires_while_turning(const struct hands *hands, enum action key, struct stance stance,
                                const struct intent *intent)
{
    return !hands->dated && (key == ACTION_TURN_LEFT || key == ACTION_TURN_RIGHT) &&
           intent->target != NO_ACTOR &&
           abs(angle_difference(stance.facing, intent->look)) < DEGREES(FIELD_OF_VIEW / 2);
}

void hands_act(struct hands *hands, struct stance stance, const struct intent *intent)
{
    enum action key = (intent->fighting ? fighting_key : walking_key)(hands, stance, intent);
    hands->foreseen = stance;
    hands->holding &= key == hands->last;
    hands->ready_at = hands->tick + GLANCE_TICKS;
    if (key != ACTION_NONE && !hands->holding)
        strike(hands, key, key == ACTION_FORWARD);
    if (fires_while_turning(hands, key, stance, intent)) {
        hands->sending.shifted = true;
        hands->struck_at[ACTION_FIRE] = hands->tick;
    }
}

/* From where the player will stand, and where the enemies stand now. */
static struct command expect(struct hands *hands, struct outlook outlook)
{
    outlook.position = hands->foreseen.position;
    outlook.facing = hands->foreseen.facing;
    if (outlook.target != NO_ACTOR && abs(outlook_offset(&outlook, outlook.target)) > WALKING_SLACK)
        outlook.target = NO_ACTOR;
    struct command command =
        receiver_tick(&hands->mind, &hands->sending, &outlook, hands->dated, now(hands));
    hands->foreseen = advance(outlook.world, outlook.player, hands->foreseen, command);
    return command;
}

struct command hands_command(struct hands *hands, const struct world *world,
                             const struct player *player)
{
    for (; hands->holding && hands->repeat_at <= now(hands); hands->repeat_at += REPEAT_INTERVAL)
        send_key(hands, hands->last, hands->repeat_at);
    hands->dated = world->rules == RULES_FIRST;
    struct outlook outlook = outlook_of(world, player, FIELD_OF_VIEW);
    int slot = hands->tick % LAG_TICKS;
    struct command due = receiver_tick(&hands->game, &hands->in_flight[slot], &outlook,
                                       hands->dated, time_of(hands->tick - LAG_TICKS));
    hands->expected[slot] = expect(hands, outlook);
    hands->in_flight[slot] = hands->sending;
    hands->sending = (struct strokes){0};
    bool arrived = hands->tick++ >= FIRST_TICK + LAG_TICKS;
    return arrived ? due : (struct command){0};
}
