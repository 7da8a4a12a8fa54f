#include "input/protocol.h"

enum { FLAG_RELEASES = 2 };

void protocol_hear_sequence(struct protocol *protocol, const struct input *input)
{
    if (input->type == INPUT_KITTY) {
        protocol->offered = true;
        protocol->releases = input->key & FLAG_RELEASES;
        protocol->lacking |= input->key && !protocol->releases;
    } else if (input->type == INPUT_REPEAT || input->type == INPUT_RELEASE) {
        protocol->releases = protocol->events_heard = true;
    }
    protocol->letters_heard |= protocol->releases && input->text;
}

/*
 * The protocol sends no bare characters. Either it has been switched off behind the game's back,
 * or this is a multiplexer that reports the arrows alone.
 */
void protocol_hear_character(struct protocol *protocol)
{
    if (!protocol->releases)
        return;
    protocol->lacking |= !protocol->letters_heard;
    protocol->releases = protocol->events_heard && !protocol->letters_heard;
    protocol->letters_heard = false;
}
