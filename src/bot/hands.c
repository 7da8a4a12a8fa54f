#include "bot/hands.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/movement.h"
#include "input/controls.h"

#define REPEAT_DELAY (660 * MILLISECOND)
#define REPEAT_INTERVAL (40 * MILLISECOND)
#define REACTION (250 * MILLISECOND)
#define ROUND_TRIP (80 * MILLISECOND)

enum {
    LAG_TICKS = ((REACTION + ROUND_TRIP) * TICKS_PER_SECOND + SECOND - 1) / SECOND,
    QUICKEST_STROKE = 8, /* ticks from one key to the next: about six a second */
    SLOWEST_STROKE = 11,
    GLANCE_TICKS = 3,
    FINE_TAP_TICKS = 15, /* taps this far apart do not run together into a sweep */
    FIRE_TICKS = 20,
    SWAP_TICKS = LAG_TICKS + 15,
    QUICK_TURN_FROM = DEGREES(58),
    SWEEP_FROM = DEGREES(22),
    WALKING_SLACK = DEGREES(14),
};

struct hands {
    struct decoder *decoder;
    struct controls *controls;
    struct bindings bindings;
    struct random random;
    int tick, ready_at;
    int struck_at[ACTION_COUNT];
    enum action last; /* struck */
    bool holding;     /* it is still down, so it repeats */
    microseconds repeat_at;
    /* Holding back commands is the same as holding back bytes: the controls see no world. */
    struct command pending[LAG_TICKS];
};

static const struct handling handling = {SCHEME_HOLD, 100, true};

struct hands *hands_create(uint64_t seed)
{
    struct hands *hands = memory_new(1, sizeof *hands);
    hands->decoder = decoder_create();
    hands->controls = controls_create();
    hands->bindings = bindings_preset(PRESET_QWERTY);
    hands->random = random_start(seed, 0);
    hands->tick = 10 * TICKS_PER_SECOND;
    return hands;
}

void hands_free(struct hands *hands)
{
    if (!hands)
        return;
    free(hands->decoder);
    free(hands->controls);
    free(hands);
}

static microseconds now(const struct hands *hands)
{
    return hands->tick * SECOND / TICKS_PER_SECOND;
}

static void take_input(void *context, const struct input *input)
{
    struct hands *hands = context;
    controls_key(hands->controls, &handling, bindings_action(&hands->bindings, input), input);
}

static void send_key(struct hands *hands, enum action action, microseconds time)
{
    uint32_t key = hands->bindings.keys[action][0];
    const char letter[] = {(char)key, '\0'};
    const char *bytes = key == KEYCODE_LEFT ? "\033[D" : key == KEYCODE_RIGHT ? "\033[C" : letter;
    decoder_feed(hands->decoder, (const uint8_t *)bytes, strlen(bytes), time, take_input, hands);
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
    return hands->pending[(hands->tick + LAG_TICKS - 1) % LAG_TICKS].forward > COMMAND_FULL / 2;
}

bool hands_ready(const struct hands *hands)
{
    return hands->tick >= hands->ready_at;
}

struct stance hands_foresee(const struct hands *hands, const struct world *world,
                            const struct player *player)
{
    struct stance stance = {player->position, (angle)(player->facing + player->quick_turn)};
    for (int i = 0; i < LAG_TICKS; i++) {
        struct command command = hands->pending[(hands->tick + i) % LAG_TICKS];
        stance.facing = (angle)(stance.facing + command.turn + command_quick_turn(command));
        if (command.forward || command.strafe)
            stance.position = movement_destination(
                world, player, stance.position, movement_velocity(world, stance.facing, command));
    }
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
    if (abs(error) <= intent->slack + DEGREES(3) && intent->target != NO_ACTOR &&
        since(hands, ACTION_FIRE) >= FIRE_TICKS)
        return ACTION_FIRE;
    if (is_running(hands) && step != ACTION_FORWARD)
        return ACTION_BACK;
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

void hands_act(struct hands *hands, struct stance stance, const struct intent *intent)
{
    enum action key = (intent->fighting ? fighting_key : walking_key)(hands, stance, intent);
    hands->holding &= key == hands->last;
    hands->ready_at = hands->tick + GLANCE_TICKS;
    if (key != ACTION_NONE && !hands->holding)
        strike(hands, key, key == ACTION_FORWARD);
}

struct command hands_command(struct hands *hands, const struct tuning *tuning)
{
    for (; hands->holding && hands->repeat_at <= now(hands); hands->repeat_at += REPEAT_INTERVAL)
        send_key(hands, hands->last, hands->repeat_at);
    struct command *slot = &hands->pending[hands->tick % LAG_TICKS], due = *slot;
    *slot = controls_command(hands->controls, &handling, tuning, now(hands));
    hands->tick++;
    return due;
}
