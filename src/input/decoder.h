/*
 * Turns the bytes that a terminal sends into keys and replies, however they are split.
 *
 * An arrow's press looks the same with and without the kitty protocol, so send ESC[?u after every
 * push and every pop: the reply tells the decoder, at the right place in the stream, which it is.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/clock.h"

/* A key is a Unicode character or one of these. The odd prefix keeps clear of curses' names. */
enum {
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\r',
    KEYCODE_ESCAPE = 27,
    KEYCODE_BACKSPACE = 127,
    KEYCODE_UP = 0x110000,
    KEYCODE_DOWN,
    KEYCODE_LEFT,
    KEYCODE_RIGHT,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_INSERT,
    KEYCODE_DELETE,
    KEYCODE_SHIFT, /* these three, left or right, come only with the kitty protocol */
    KEYCODE_CONTROL,
    KEYCODE_ALT,
    KEYCODE_F1, /* F2 to F12 follow */
};

enum input_type {
    INPUT_TYPED, /* a press or a repeat, from a terminal that will report no release */
    INPUT_PRESS,
    INPUT_REPEAT,
    INPUT_RELEASE,
    INPUT_PASTED, /* one character of a bracketed paste: text, never a command */
    INPUT_ANSWER, /* ESC[0n */
    INPUT_KITTY,  /* the reply to ESC[?u; `key` holds the flags */
    INPUT_REPLY,  /* to any other query: see `reply` */
    INPUT_FOCUS_IN,
    INPUT_FOCUS_OUT,
    INPUT_INTERRUPT, /* Ctrl-C, in any encoding */
    INPUT_SUSPEND,   /* Ctrl-Z, in any encoding */
    INPUT_REDRAW,    /* Ctrl-L, in any encoding */
};

struct input {
    enum input_type type;
    uint32_t key;      /* in lower case */
    uint32_t physical; /* the key at that place on a US keyboard, if known; else `key` */
    uint32_t text;     /* the character as typed, or 0 */
    bool shifted;      /* a sequence says that Shift is down; a bare character never does */
    bool non_latin;    /* its keyboard can reach a Latin letter only by `physical` */
    microseconds time; /* of arrival */
    /*
     * Of INPUT_REPLY, and only until the sink returns: the sequence without its Esc or a string's
     * terminator, such as "[1;80R", "[?62;4c" or "P>|XTerm(379)". One over 254 bytes is dropped.
     */
    const char *reply;
};

struct decoder;

/* Free it with free(). */
struct decoder *decoder_create(void);

typedef void input_sink(void *context, const struct input *input);

/* Passes on each input that is complete. With `size` 0 it only lets time pass. */
void decoder_feed(struct decoder *decoder, const uint8_t *bytes, size_t size, microseconds now,
                  input_sink *sink, void *context);

/*
 * Say whether the terminal owes an answer. While it does, a lone Esc may be the start of one that
 * a slow link has split, so it waits longer; if it is a key, the answer behind it soon proves so.
 */
void decoder_expect_answer(struct decoder *decoder, bool expected);

/*
 * Whether the terminal offers to report every key's release, and has not been seen to fall short.
 */
bool decoder_has_releases(const struct decoder *decoder);

/* When an unfinished sequence, such as a lone Esc, will be given up; or NEVER. */
microseconds decoder_deadline(const struct decoder *decoder);
