#include "typist.h"

#include <stdlib.h>
#include <string.h>

#include "game/random.h"

enum { QUEUE_SIZE = 256 };

static const struct tuning tuning = {
    .player = {.speed = FIXED_ONE * 7 / 2 / TICKS_PER_SECOND,
               .turn_start = ANGLE_QUARTER * 60 / 90 / TICKS_PER_SECOND,
               .turn_full = ANGLE_QUARTER * 160 / 90 / TICKS_PER_SECOND},
    .weapons[WEAPON_PISTOL] = {.interval_ticks = 24},
};

static struct typist {
    struct keyboard keyboard;
    struct random random;
    struct handling handling;
    struct decoder *decoder;
    struct controls *controls;
    int now_ms, ticks, stalled_until_ms;
    const char *held;
    int repeat_ms;
    struct {
        const char *key;
        int arrival_ms;
    } queue[QUEUE_SIZE];
    int sent, arrived;
    struct command last;
    struct world *world;
} typist;

void typist_start(struct keyboard keyboard, uint64_t seed)
{
    free(typist.decoder);
    free(typist.controls);
    typist = (struct typist){.keyboard = keyboard,
                             .random = random_start(seed, 0),
                             .handling = {.turn_percent = 100},
                             .decoder = decoder_create(),
                             .controls = controls_create()};
}

struct handling *typist_handling(void)
{
    return &typist.handling;
}

struct controls *typist_controls(void)
{
    return typist.controls;
}

void typist_enter(struct world *world)
{
    typist.world = world;
}

static void send_key(const char *key)
{
    int late_ms = random_between(&typist.random, 0, typist.keyboard.jitter_ms);
    typist.queue[typist.sent % QUEUE_SIZE].key = key;
    typist.queue[typist.sent++ % QUEUE_SIZE].arrival_ms = typist.now_ms + late_ms;
}

void typist_tap(const char *key)
{
    send_key(key);
    typist_let_go();
}

void typist_hold(const char *key)
{
    send_key(key);
    typist.held = key;
    typist.repeat_ms = typist.now_ms + typist.keyboard.delay_ms;
}

void typist_let_go(void)
{
    typist.held = NULL;
}

void typist_modify(const char *key)
{
    typist.held = key;
}

void typist_stall(int milliseconds)
{
    typist.stalled_until_ms = typist.now_ms + milliseconds;
}

static void on_input(void *context, const struct input *input)
{
    (void)context;
    struct bindings bindings = bindings_preset(PRESET_QWERTY);
    controls_key(typist.controls, &typist.handling, bindings_action(&bindings, input), input);
}

static void deliver(void)
{
    while (typist.arrived < typist.sent && typist.now_ms >= typist.stalled_until_ms &&
           typist.now_ms >= typist.queue[typist.arrived % QUEUE_SIZE].arrival_ms) {
        const char *key = typist.queue[typist.arrived++ % QUEUE_SIZE].key;
        decoder_feed(typist.decoder, (const uint8_t *)key, strlen(key), typist.now_ms * MILLISECOND,
                     on_input, NULL);
    }
}

static void count_acts(struct motion *sum, struct command command)
{
    sum->acts[ACTION_QUICK_LEFT] += !!(command.buttons & BUTTON_QUICK_LEFT);
    sum->acts[ACTION_QUICK_RIGHT] += !!(command.buttons & BUTTON_QUICK_RIGHT);
    sum->acts[ACTION_USE] += !!(command.buttons & BUTTON_USE);
    sum->acts[ACTION_GRENADE] += !!(command.buttons & BUTTON_GRENADE);
    sum->acts[ACTION_SCOPE] += !!(command.buttons & BUTTON_SCOPE);
    sum->acts[ACTION_NEXT_WEAPON] += !!(command.buttons & BUTTON_NEXT_WEAPON);
    if (command.weapon)
        sum->acts[ACTION_WEAPON_1 + command.weapon - 1]++;
    for (enum action action; (action = controls_take_action(typist.controls)) != ACTION_NONE;)
        sum->acts[action]++;
}

static struct command next_command(microseconds due)
{
    struct world *world = typist.world;
    if (!world)
        return controls_command(typist.controls, &typist.handling, &tuning, NULL, due);
    struct outlook outlook = outlook_of(world, world->players, 60);
    struct command command =
        controls_command(typist.controls, &typist.handling, world->tuning, &outlook, due);
    world_tick(world, &command);
    return command;
}

static void tick(struct motion *sum, microseconds due)
{
    struct command command = next_command(due);
    double tiles = (double)tuning.player.speed / FIXED_ONE / COMMAND_FULL;
    sum->forward += command.forward * tiles;
    sum->strafe += command.strafe * tiles;
    sum->degrees += command.turn * 90.0 / ANGLE_QUARTER;
    sum->ticks++;
    sum->moving_ticks += command.forward || command.strafe;
    sum->turning_ticks += command.turn != 0;
    sum->firing_ticks += command.buttons & BUTTON_FIRE;
    sum->changes += memcmp(&command, &typist.last, sizeof command) != 0;
    sum->last = typist.last = command;
    count_acts(sum, command);
}

struct motion typist_wait(int milliseconds)
{
    struct motion sum = {0};
    for (int end = typist.now_ms + milliseconds; typist.now_ms < end; typist.now_ms++) {
        if (typist.held && typist.now_ms == typist.repeat_ms) {
            send_key(typist.held);
            typist.repeat_ms += typist.keyboard.interval_ms;
        }
        deliver();
        microseconds due = typist.ticks * SECOND / TICKS_PER_SECOND;
        if (due < (typist.now_ms + 1) * MILLISECOND) {
            tick(&sum, due);
            typist.ticks++;
        }
    }
    return sum;
}
