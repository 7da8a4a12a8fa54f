#include "input/decoder.h"

#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "base/util.h"
#include "input/layout.h"
#include "input/protocol.h"
#include "input/sequence.h"

enum { ESC = 27, BELL = 7, BODY_SIZE = 255, MOUSE_BYTES = 3 };

/* An Esc with nothing this close behind it is the key, not a prefix. */
#define ESCAPE_WAIT (40 * MILLISECOND)
/* Longer than a lost packet takes to be sent again. */
#define ANSWER_WAIT SECOND
/* Outlasts a stalled link. Any letter ends these sequences, so a false start costs one key. */
#define SEQUENCE_WAIT (10 * SECOND)
/* No ordinary key ends a string or a paste, so a false start costs all this time. */
#define STRING_WAIT SECOND
#define PASTE_WAIT (2 * SECOND)

enum state {
    STATE_GROUND,
    STATE_ESCAPE,
    STATE_CSI,
    STATE_SS3,
    STATE_CONSOLE,
    STATE_MOUSE,
    STATE_STRING,
    STATE_STRING_ESCAPE,
    STATE_UTF8,
};

struct decoder {
    enum state state;
    microseconds since;   /* when the state began */
    char body[BODY_SIZE]; /* all since the Esc, or the bytes of a character */
    int length;           /* BODY_SIZE once the body has overflowed */
    int owed;             /* bytes still to come of a character or a mouse report */
    struct protocol protocol;
    struct layout_guess layout;
    bool answer_expected;
    microseconds paste_until;
    microseconds rest_until;  /* what follows an Esc that was given up may still come */
    microseconds enter_until; /* the last byte was a CR, which may be half of an Enter */

    /* Of the feed in progress. */
    microseconds now;
    input_sink *sink;
    void *context;
};

struct decoder *decoder_create(void)
{
    return memory_new(1, sizeof(struct decoder));
}

void decoder_expect_answer(struct decoder *decoder, bool expected)
{
    decoder->answer_expected = expected;
}

bool decoder_has_releases(const struct decoder *decoder)
{
    return decoder->protocol.offered && !decoder->protocol.lacking;
}

/* Whether these bytes, after an Esc, are too odd to be typed: only a string reply begins so. */
static bool begins_reply(const char *bytes, size_t size)
{
    static const char starts[][4] = {"P>|", "P!|", "P0$", "P1$", "P0+", "P1+"};
    for (int i = 0; i < COUNT(starts); i++)
        if (size >= 3 && memcmp(bytes, starts[i], 3) == 0)
            return true;
    return false;
}

microseconds decoder_deadline(const struct decoder *decoder)
{
    switch (decoder->state) {
    case STATE_GROUND:
        return NEVER;
    case STATE_ESCAPE:
        return decoder->since + (decoder->answer_expected ? ANSWER_WAIT : ESCAPE_WAIT);
    case STATE_STRING:
    case STATE_STRING_ESCAPE:
        return decoder->since +
               (begins_reply(decoder->body, (size_t)decoder->length) ? SEQUENCE_WAIT : STRING_WAIT);
    default:
        return decoder->since + SEQUENCE_WAIT;
    }
}

static void enter(struct decoder *decoder, enum state state)
{
    decoder->state = state;
    decoder->since = decoder->now;
    decoder->length = 0;
    decoder->body[0] = '\0';
}

static void keep(struct decoder *decoder, uint8_t byte)
{
    if (decoder->length >= BODY_SIZE - 1) {
        decoder->length = BODY_SIZE;
        return;
    }
    decoder->body[decoder->length++] = (char)byte;
    decoder->body[decoder->length] = '\0';
}

static bool is_pasting(const struct decoder *decoder)
{
    return decoder->now < decoder->paste_until;
}

static void emit(struct decoder *decoder, struct input input)
{
    input.time = decoder->now;
    if (input.type <= INPUT_RELEASE)
        layout_place(&decoder->layout, &input);
    decoder->sink(decoder->context, &input);
}

static void emit_character(struct decoder *decoder, uint32_t code)
{
    struct input input = sequence_character(code);
    if (is_pasting(decoder)) {
        decoder->paste_until = decoder->now + PASTE_WAIT;
        input = (struct input){.type = INPUT_PASTED, .text = input.text};
        if (!input.text)
            return;
    } else if (code != ESC) {
        protocol_hear_character(&decoder->protocol);
    }
    emit(decoder, input);
}

static void emit_sequence(struct decoder *decoder, struct input input)
{
    protocol_hear_sequence(&decoder->protocol, &input);
    if (!is_pasting(decoder) || input.type == INPUT_ANSWER || input.type == INPUT_KITTY)
        emit(decoder, input);
}

static void emit_reply(struct decoder *decoder)
{
    if (decoder->length < BODY_SIZE)
        emit(decoder, (struct input){.type = INPUT_REPLY, .reply = decoder->body});
}

static void finish_sequence(struct decoder *decoder, char final)
{
    struct input input = {0};
    enum meaning meaning = MEANING_NOTHING;
    if (decoder->state == STATE_SS3)
        meaning = sequence_read_ss3(final, &input);
    else if (decoder->state == STATE_CONSOLE)
        meaning = sequence_read_console(final, &input);
    else if (decoder->length < BODY_SIZE)
        meaning = sequence_read_csi(decoder->body + 1, final, decoder->protocol.releases, &input);

    if (meaning == MEANING_REPLY) {
        keep(decoder, (uint8_t) final);
        emit_reply(decoder);
    }
    enter(decoder, meaning == MEANING_MOUSE ? STATE_MOUSE : STATE_GROUND);
    decoder->owed = MOUSE_BYTES;
    if (meaning == MEANING_INPUT)
        emit_sequence(decoder, input);
    else if (meaning == MEANING_PASTE_START || meaning == MEANING_PASTE_END)
        decoder->paste_until = meaning == MEANING_PASTE_START ? decoder->now + PASTE_WAIT : 0;
}

/* Each take_ function returns false to have the byte read again, in the state that it has left. */
static bool abandon(struct decoder *decoder)
{
    enter(decoder, STATE_GROUND);
    return false;
}

static bool take_ground(struct decoder *decoder, uint8_t byte)
{
    /* Telnet and some serial terminals send Enter as CR LF or CR NUL. */
    bool rest_of_enter = (byte == '\n' || byte == '\0') && decoder->now < decoder->enter_until;
    decoder->enter_until = byte == '\r' ? decoder->now + ANSWER_WAIT : 0;
    if (rest_of_enter)
        return true;
    if (byte == ESC) {
        enter(decoder, STATE_ESCAPE);
    } else if (byte < 0x80) {
        emit_character(decoder, byte);
    } else if (byte >= 0xC2 && byte <= 0xF4) {
        enter(decoder, STATE_UTF8);
        keep(decoder, byte);
        decoder->owed = byte >= 0xF0 ? 3 : byte >= 0xE0 ? 2 : 1;
    }
    return true;
}

static bool take_utf8(struct decoder *decoder, uint8_t byte)
{
    if ((byte & 0xC0) != 0x80)
        return abandon(decoder);
    keep(decoder, byte);
    if (--decoder->owed == 0) {
        const char *text = decoder->body;
        uint32_t code = utf8_next(&text);
        enter(decoder, STATE_GROUND);
        if (code != UTF8_INVALID && code < KEYCODE_UP)
            emit_character(decoder, code);
    }
    return true;
}

static bool take_escape(struct decoder *decoder, uint8_t byte)
{
    bool prompt = decoder->now - decoder->since < ESCAPE_WAIT;
    bool string = prompt && byte && strchr("]P_^X", byte) && !is_pasting(decoder);
    if (string || byte == '[' || (prompt && byte == 'O')) {
        enter(decoder, string ? STATE_STRING : byte == '[' ? STATE_CSI : STATE_SS3);
        keep(decoder, byte);
        return true;
    }
    /* Otherwise the Esc stands for Alt, which changes nothing. */
    if (!prompt || byte == ESC)
        emit_character(decoder, ESC);
    return abandon(decoder);
}

static bool take_sequence(struct decoder *decoder, uint8_t byte)
{
    if (byte < ' ' || byte > '~')
        return abandon(decoder);
    /* In a reply such as ESC[?2026;2$y a dollar is not the end, but rxvt ends keys with it. */
    bool rxvt_end = byte == '$' && decoder->length <= 3;
    if (decoder->state == STATE_CSI && byte == '[' && decoder->length == 1)
        enter(decoder, STATE_CONSOLE);
    else if (byte >= '@' || rxvt_end)
        finish_sequence(decoder, (char)byte);
    else
        keep(decoder, byte);
    return true;
}

static bool take_string(struct decoder *decoder, uint8_t byte)
{
    bool escaped = decoder->state == STATE_STRING_ESCAPE;
    if (byte == (escaped ? '\\' : BELL)) {
        emit_reply(decoder);
        enter(decoder, STATE_GROUND);
    } else if (escaped) {
        enter(decoder, STATE_ESCAPE);
        return false;
    } else if (byte == ESC) {
        decoder->state = STATE_STRING_ESCAPE;
        decoder->since = decoder->now;
    } else if (byte >= ' ') {
        keep(decoder, byte);
    } else if (!strchr("\t\n\r", byte)) {
        return abandon(decoder);
    }
    return true;
}

static bool take_mouse(struct decoder *decoder, uint8_t byte)
{
    if (byte < ' ')
        return abandon(decoder);
    if (--decoder->owed == 0)
        enter(decoder, STATE_GROUND);
    return true;
}

static bool take(struct decoder *decoder, uint8_t byte)
{
    static bool (*const takers[])(struct decoder *, uint8_t) = {
        [STATE_GROUND] = take_ground,    [STATE_ESCAPE] = take_escape,
        [STATE_CSI] = take_sequence,     [STATE_SS3] = take_sequence,
        [STATE_CONSOLE] = take_sequence, [STATE_MOUSE] = take_mouse,
        [STATE_STRING] = take_string,    [STATE_STRING_ESCAPE] = take_string,
        [STATE_UTF8] = take_utf8,
    };
    return takers[decoder->state](decoder, byte);
}

static void give_up(struct decoder *decoder)
{
    bool lone_escape = decoder->state == STATE_ESCAPE;
    enter(decoder, STATE_GROUND);
    if (lone_escape) {
        emit_character(decoder, ESC);
        decoder->rest_until = decoder->now + SEQUENCE_WAIT;
    }
}

void decoder_feed(struct decoder *decoder, const uint8_t *bytes, size_t size, microseconds now,
                  input_sink *sink, void *context)
{
    decoder->now = now;
    decoder->sink = sink;
    decoder->context = context;

    /* No hand types a bracket and another key in one instant: this is the rest of a sequence. */
    bool rest = size >= 2 && bytes[0] == '[' && bytes[1] != '[' && bytes[1] != ESC;
    rest |= begins_reply((const char *)bytes, size);
    if (now >= decoder_deadline(decoder) && !(rest && decoder->state == STATE_ESCAPE))
        give_up(decoder);
    if (rest && (decoder->state == STATE_ESCAPE || now < decoder->rest_until))
        enter(decoder, STATE_ESCAPE);
    if (size > 0)
        decoder->rest_until = 0;

    for (size_t i = 0; i < size;)
        i += take(decoder, bytes[i]);
}
