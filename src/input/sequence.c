#include "input/sequence.h"

#include <string.h>

#include "base/util.h"
#include "input/key.h"

enum { FIELDS = 3, PARTS = 3, NUMBER_LIMIT = 10000000, UNICODE_LAST = 0x10FFFF };

/* A sequence holds these bits plus one. */
enum { HELD_SHIFT = 1, HELD_CONTROL = 4, HELD_CAPS_LOCK = 64, HELD_NUM_LOCK = 128 };

/* The kitty protocol numbers the keys that have no character from Unicode's private use area. */
enum { PRIVATE_FIRST = 0xE000, PRIVATE_KEYPAD = 57399, PRIVATE_LAST = 0xF8FF };
enum { PRIVATE_LEFT_SHIFT = 57441, PRIVATE_RIGHT_SHIFT = 57447 }; /* Ctrl and Alt follow each */
enum { EVENT_REPEAT = 2, EVENT_RELEASE = 3 };

/* Fields are parted by semicolons, and their parts by colons. A missing one is 0. */
struct numbers {
    uint32_t at[FIELDS][PARTS];
};

static bool read_numbers(const char *body, struct numbers *out)
{
    *out = (struct numbers){0};
    for (int field = 0, part = 0; *body; body++) {
        if (*body == ';') {
            field++;
            part = 0;
        } else if (*body == ':') {
            part++;
        } else if (*body < '0' || *body > '9') {
            return false;
        } else if (field < FIELDS && part < PARTS) {
            out->at[field][part] = out->at[field][part] * 10 + (uint32_t)(*body - '0');
            if (out->at[field][part] > NUMBER_LIMIT)
                return false;
        }
    }
    return true;
}

static bool is_text(uint32_t code)
{
    bool control = code < ' ' || (code >= 0x7F && code < 0xA0);
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return !control && !surrogate && code <= UNICODE_LAST;
}

static enum input_type control_type(uint32_t letter, enum input_type otherwise)
{
    switch (letter) {
    case 'c':
        return INPUT_INTERRUPT;
    case 'z':
        return INPUT_SUSPEND;
    case 'l':
        return INPUT_REDRAW;
    default:
        return otherwise;
    }
}

struct input sequence_character(uint32_t code)
{
    uint32_t key = code == '\n'   ? KEYCODE_ENTER
                   : code == '\b' ? KEYCODE_BACKSPACE
                   : code == 0    ? ' '
                                  : key_lower(code);
    return (struct input){
        .type = code < ' ' ? control_type(code + 'a' - 1, INPUT_TYPED) : INPUT_TYPED,
        .key = key,
        .physical = key,
        .text = is_text(code) ? code : 0,
    };
}

/* The lower-case finals are rxvt's, for arrows with Shift or Ctrl. */
static uint32_t key_by_final(char final)
{
    static const uint32_t keys[128] = {
        ['A'] = KEYCODE_UP,     ['B'] = KEYCODE_DOWN,   ['C'] = KEYCODE_RIGHT,
        ['D'] = KEYCODE_LEFT,   ['a'] = KEYCODE_UP,     ['b'] = KEYCODE_DOWN,
        ['c'] = KEYCODE_RIGHT,  ['d'] = KEYCODE_LEFT,   ['H'] = KEYCODE_HOME,
        ['F'] = KEYCODE_END,    ['P'] = KEYCODE_F1,     ['Q'] = KEYCODE_F1 + 1,
        ['R'] = KEYCODE_F1 + 2, ['S'] = KEYCODE_F1 + 3, ['Z'] = KEYCODE_TAB,
    };
    return keys[final & 127];
}

static uint32_t key_by_number(uint32_t number)
{
    static const uint32_t keys[] = {
        [1] = KEYCODE_HOME,     [2] = KEYCODE_INSERT,   [3] = KEYCODE_DELETE,
        [4] = KEYCODE_END,      [5] = KEYCODE_PAGE_UP,  [6] = KEYCODE_PAGE_DOWN,
        [7] = KEYCODE_HOME,     [8] = KEYCODE_END,      [11] = KEYCODE_F1,
        [12] = KEYCODE_F1 + 1,  [13] = KEYCODE_F1 + 2,  [14] = KEYCODE_F1 + 3,
        [15] = KEYCODE_F1 + 4,  [17] = KEYCODE_F1 + 5,  [18] = KEYCODE_F1 + 6,
        [19] = KEYCODE_F1 + 7,  [20] = KEYCODE_F1 + 8,  [21] = KEYCODE_F1 + 9,
        [23] = KEYCODE_F1 + 10, [24] = KEYCODE_F1 + 11,
    };
    return number < COUNT(keys) ? keys[number] : 0;
}

static uint32_t modifier_by_code(uint32_t code)
{
    uint32_t place = code - (code < PRIVATE_RIGHT_SHIFT ? PRIVATE_LEFT_SHIFT : PRIVATE_RIGHT_SHIFT);
    return place <= KEYCODE_ALT - KEYCODE_SHIFT ? KEYCODE_SHIFT + place : 0;
}

/* Keypad keys become the keys that they copy. The locks, Super and their like give 0. */
static uint32_t key_by_code(uint32_t code)
{
    static const char characters[] = "0123456789./*-+\r=,";
    static const uint32_t motions[] = {
        KEYCODE_LEFT,      KEYCODE_RIGHT, KEYCODE_UP,  KEYCODE_DOWN,   KEYCODE_PAGE_UP,
        KEYCODE_PAGE_DOWN, KEYCODE_HOME,  KEYCODE_END, KEYCODE_INSERT, KEYCODE_DELETE,
    };
    if (code < PRIVATE_FIRST || code > PRIVATE_LAST)
        return code < 128 || is_text(code) ? code : 0;
    uint32_t place = code - PRIVATE_KEYPAD;
    if (place < strlen(characters))
        return (uint32_t)characters[place];
    place -= (uint32_t)strlen(characters);
    return place < COUNT(motions) ? motions[place] : modifier_by_code(code);
}

static uint32_t typed_text(uint32_t code, uint32_t shifted, uint32_t held)
{
    if (held & ~(uint32_t)(HELD_SHIFT | HELD_CAPS_LOCK | HELD_NUM_LOCK))
        return 0;
    bool shift = held & HELD_SHIFT;
    if (key_upper(code) != code)
        code = shift != (bool)(held & HELD_CAPS_LOCK) ? key_upper(code) : code;
    else if (shift && shifted)
        code = shifted;
    return is_text(code) ? code : 0;
}

/* `numbers` has the kitty protocol's layout: key:shifted:physical;modifiers:event. */
static enum meaning read_key(uint32_t code, const struct numbers *numbers, bool releases,
                             struct input *out)
{
    uint32_t held = numbers->at[1][0] ? numbers->at[1][0] - 1 : 0;
    uint32_t event = numbers->at[1][1];
    uint32_t key = key_lower(code), physical = key_by_code(numbers->at[0][2]);
    *out = (struct input){
        .type = event == EVENT_RELEASE  ? INPUT_RELEASE
                : event == EVENT_REPEAT ? INPUT_REPEAT
                : event || releases     ? INPUT_PRESS
                                        : INPUT_TYPED,
        .key = key,
        .physical = physical ? key_lower(physical) : key,
        .text = typed_text(code, numbers->at[0][1], held),
        .shifted = held & HELD_SHIFT,
    };
    /* A keyboard with no Latin letters has its Ctrl-C where a US keyboard has it. */
    if (held & HELD_CONTROL && event < EVENT_REPEAT)
        out->type = control_type(key < 128 ? key : out->physical, out->type);
    return key ? MEANING_INPUT : MEANING_NOTHING;
}

static enum meaning report(enum input_type type, uint32_t value, struct input *out)
{
    *out = (struct input){.type = type, .key = value};
    return MEANING_INPUT;
}

enum meaning sequence_read_csi(const char *body, char final, bool releases, struct input *out)
{
    struct numbers numbers;
    bool flags = body[0] == '?' && final == 'u';
    if (!read_numbers(body + flags, &numbers))
        return strchr("?>=", body[0]) || strchr(body, '$') ? MEANING_REPLY : MEANING_NOTHING;
    uint32_t first = numbers.at[0][0];
    if (flags)
        return report(INPUT_KITTY, first, out);

    switch (final) {
    case 'n':
        return first == 0 ? report(INPUT_ANSWER, 0, out) : MEANING_REPLY;
    case 'I':
        return *body ? MEANING_NOTHING : report(INPUT_FOCUS_IN, 0, out);
    case 'O':
        return *body ? MEANING_NOTHING : report(INPUT_FOCUS_OUT, 0, out);
    case 'M':
        return *body ? MEANING_NOTHING : MEANING_MOUSE;
    case 'R': /* the cursor's place */
    case 't': /* the window's size */
        return MEANING_REPLY;
    case 'u':
        return read_key(key_by_code(first), &numbers, releases, out);
    case '~':
        if (first == 200 || first == 201)
            return first == 200 ? MEANING_PASTE_START : MEANING_PASTE_END;
        if (first == 27) /* xterm's modifyOtherKeys */
            return read_key(key_by_code(numbers.at[2][0]), &numbers, false, out);
        return read_key(key_by_number(first), &numbers, releases, out);
    case '$': /* rxvt's, with Shift, Ctrl and both */
    case '^':
    case '@':
        return read_key(key_by_number(first), &numbers, false, out);
    case 'a': /* rxvt's arrows with Shift */
    case 'b':
    case 'c':
    case 'd':
        numbers.at[1][0] = 1 + HELD_SHIFT;
        return read_key(first <= 1 ? key_by_final(final) : 0, &numbers, releases, out);
    default:
        return read_key(first <= 1 ? key_by_final(final) : 0, &numbers, releases, out);
    }
}

static enum meaning plain_key(uint32_t key, struct input *out)
{
    *out = sequence_character(key);
    return key ? MEANING_INPUT : MEANING_NOTHING;
}

enum meaning sequence_read_ss3(char final, struct input *out)
{
    /* A keypad in application mode sends its characters 64 higher. */
    bool keypad = final == 'M' || (final >= 'j' && final <= 'y');
    return plain_key(keypad ? (uint32_t)(final - 64) : key_by_final(final), out);
}

enum meaning sequence_read_console(char final, struct input *out)
{
    return plain_key(final >= 'A' && final <= 'E' ? KEYCODE_F1 + (uint32_t)(final - 'A') : 0, out);
}
