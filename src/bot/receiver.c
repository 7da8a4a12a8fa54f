#include "bot/receiver.h"

#include <stdlib.h>
#include <string.h>

static const struct handling handling = {SCHEME_HOLD, 100, true};

struct receiver receiver_create(void)
{
    return (struct receiver){decoder_create(), controls_create(), bindings_preset(PRESET_QWERTY)};
}

void receiver_free(struct receiver *receiver)
{
    free(receiver->decoder);
    free(receiver->controls);
}

static void take_input(void *context, const struct input *input)
{
    struct receiver *receiver = context;
    controls_key(receiver->controls, &handling, bindings_action(&receiver->bindings, input), input);
}

static void receive(struct receiver *receiver, const struct strokes *strokes)
{
    for (int i = 0; i < strokes->count; i++) {
        uint32_t key = receiver->bindings.keys[strokes->actions[i]][0];
        const char letter[] = {(char)key, '\0'};
        const char *left = strokes->shifted ? "\033[1;2D" : "\033[D";
        const char *right = strokes->shifted ? "\033[1;2C" : "\033[C";
        const char *bytes = key == KEYCODE_LEFT ? left : key == KEYCODE_RIGHT ? right : letter;
        decoder_feed(receiver->decoder, (const uint8_t *)bytes, strlen(bytes), strokes->times[i],
                     take_input, receiver);
    }
}

struct command receiver_tick(struct receiver *receiver, const struct strokes *strokes,
                             const struct outlook *outlook, bool blind, microseconds now)
{
    receive(receiver, strokes);
    return controls_command(receiver->controls, &handling, outlook->world->tuning,
                            blind ? NULL : outlook, now);
}
