/* The player's terminal, played by libvterm. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { DEFAULT_COLOR = -1, DIRECT_COLOR = -2 };

/* DEC private modes. */
enum {
    MODE_CURSOR_KEYS = 1,
    MODE_WRAP = 7,
    MODE_CURSOR = 25,
    MODE_FOCUS = 1004,
    MODE_ALTERNATE_SCREEN = 1049,
    MODE_PASTE = 2004,
    MODE_SYNCHRONIZED = 2026,
};

struct shown_cell {
    uint32_t code;              /* a space if empty; 0 in the right half of a wide character */
    int foreground, background; /* a palette index, DEFAULT_COLOR or DIRECT_COLOR */
    bool bold, reverse;
    int foreground_rgb, background_rgb; /* 0xRRGGBB, of a DIRECT_COLOR */
};

/* What the program has asked of the terminal so far. */
struct emulator_counts {
    int frames; /* status queries, ESC[5n */
    int bells;
    int kitty_depth; /* pushes of the kitty keyboard protocol, less pops */
};

typedef void emulator_reply(const char *bytes, size_t size, void *context);

struct emulator;

/* With `kitty`, it answers the kitty keyboard protocol's query. */
struct emulator *emulator_new(int columns, int rows, bool kitty, emulator_reply *reply,
                              void *context);
void emulator_free(struct emulator *emulator);
void emulator_feed(struct emulator *emulator, const char *bytes, size_t size);
void emulator_resize(struct emulator *emulator, int columns, int rows);

/* The screen in UTF-8, a line a row. Valid until the next feed or resize. */
const char *emulator_text(struct emulator *emulator);

struct shown_cell emulator_cell(const struct emulator *emulator, int column, int row);
bool emulator_mode(const struct emulator *emulator, int mode);
struct emulator_counts emulator_counts(const struct emulator *emulator);

/* NULL if every mode and the pen are as a shell expects them; otherwise the first that is not. */
const char *emulator_leftover(const struct emulator *emulator);
