#include "bot/receiver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SEQUENCE_SIZE = 24 };

static void take_input(void *context, const struct input *input)
{
    struct receiver *receiver = context;
    controls_key(receiver->controls, &receiver->handling,
                 bindings_action(&receiver->bindings, input), input);
}

static void receive(struct receiver *receiver, const char *bytes, microseconds time)
{
    decoder_feed(receiver->decoder, (const uint8_t *)bytes, strlen(bytes), time, take_input,
                 receiver);
}

struct receiver receiver_create(bool releases, bool aim_assist)
{
    struct receiver receiver = {decoder_create(),
                                controls_create(),
                                bindings_preset(PRESET_QWERTY),
                                {SCHEME_HOLD, 100, aim_assist}};
    if (releases)
        receive(&receiver, "\033[?15u", 0);
    return receiver;
}

void receiver_free(struct receiver *receiver)
{
    free(receiver->decoder);
    free(receiver->controls);
}

static void encode(uint32_t key, enum input_type type, bool shifted, char bytes[SEQUENCE_SIZE])
{
    const char *event = type == INPUT_REPEAT ? ";1:2" : type == INPUT_RELEASE ? ";1:3" : "";
    const char *modifiers = shifted ? ";2" : event;
    if (key == KEYCODE_LEFT || key == KEYCODE_RIGHT)
        snprintf(bytes, SEQUENCE_SIZE, "\033[%s%s%c", *modifiers ? "1" : "", modifiers,
                 key == KEYCODE_LEFT ? 'D' : 'C');
    else if (type == INPUT_TYPED)
        snprintf(bytes, SEQUENCE_SIZE, "%c", (char)key);
    else
        snprintf(bytes, SEQUENCE_SIZE, "\033[%u%su", key, event);
}

struct command receiver_tick(struct receiver *receiver, const struct strokes *strokes,
                             const struct outlook *outlook, bool blind, microseconds now)
{
    for (const struct keystroke *at = strokes->list; at < strokes->list + strokes->count; at++) {
        char bytes[SEQUENCE_SIZE];
        encode(receiver->bindings.keys[at->action][0], at->type, strokes->shifted, bytes);
        receive(receiver, bytes, at->time);
    }
    return controls_command(receiver->controls, &receiver->handling, outlook->world->tuning,
                            blind ? NULL : outlook, now);
}
