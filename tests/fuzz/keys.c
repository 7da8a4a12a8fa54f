/* Bytes from a terminal, through the decoder, the bindings and the controls. */
#include "support/fuzz.h"

#include <assert.h>
#include <stdlib.h>

#include "input/controls.h"

/* These stand for the passing of time. No terminal sends them, since UTF-8 has no use for them. */
enum { FIRST_PAUSE = 0xF5 };

static const struct tuning tuning = {
    .player = {.speed = FIXED_ONE / 17, .turn_start = 182, .turn_full = 485},
    .weapons[WEAPON_PISTOL] = {.interval_ticks = 24},
};

struct player_side {
    struct bindings bindings;
    struct handling handling;
    struct controls *controls;
};

static void take_input(void *context, const struct input *input)
{
    struct player_side *side = context;
    assert(input->text < KEYCODE_UP && (input->text == 0 || input->text >= ' '));
    if (input->type > INPUT_RELEASE)
        return;
    char name[KEY_NAME_SIZE];
    key_spell(input->key, name);
    assert(input->key != 0 && input->key < KEYCODE_F1 + FUNCTION_KEY_COUNT && name[0]);
    controls_key(side->controls, &side->handling, bindings_action(&side->bindings, input), input);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct player_side side = {
        .bindings = bindings_preset(size % PRESET_COUNT),
        .handling = {.scheme = size % 5 ? SCHEME_HOLD : SCHEME_CRUISE, .turn_percent = 200},
        .controls = controls_create(),
    };
    struct decoder *decoder = decoder_create();
    microseconds now = SECOND;
    for (size_t start = 0, end = 0; start <= size; start = ++end) {
        while (end < size && data[end] < FIRST_PAUSE)
            end++;
        decoder_feed(decoder, data + start, end - start, now, take_input, &side);
        assert(decoder_deadline(decoder) > now);
        struct command command =
            controls_command(side.controls, &side.handling, &tuning, NULL, now);
        assert(command.forward >= -COMMAND_FULL && command.strafe >= -COMMAND_FULL);
        assert(abs(command.turn) <= 2 * tuning.player.turn_full &&
               command.weapon <= WEAPON_KEY_COUNT);
        if (end < size)
            now += 5 * MILLISECOND << (data[end] - FIRST_PAUSE);
    }

    /* Whatever came before, a lone Esc is given up in the end. */
    decoder_feed(decoder, data, 0, now + 60 * SECOND, take_input, &side);
    assert(decoder_deadline(decoder) == NEVER);
    free(decoder);
    free(side.controls);
    return 0;
}
