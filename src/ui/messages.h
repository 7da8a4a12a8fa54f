/* What the game says to the player: a line in the HUD, and hints across the top of the view. */
#pragma once

#include "game/world.h"
#include "input/bindings.h"
#include "ui/text.h"

/* A level's hint that begins so is only for terminals that report no key releases. */
#define HINT_NO_RELEASES "{no-releases}"

struct message {
    char text[TEXT_SIZE];
    ink color;
    int ticks_left;
};

struct messages {
    struct message line;
    struct message older_hint,
        hint; /* the older stays a moment, so that it can be read to its end */
};

void messages_say(struct messages *messages, ink color, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Across the view, at once, for as long as it takes to read. */
void messages_announce(struct messages *messages, ink color, const char *text);

/* Call after each tick. */
void messages_follow(struct messages *messages, const struct world *world,
                     const struct player *player, const struct bindings *bindings,
                     bool key_releases);

/* Returns the rows that it took. */
int messages_draw_hint(const struct messages *messages, struct box view, struct canvas *canvas);

/* The name of the first key of `action`. */
struct phrase messages_key(const struct bindings *bindings, enum action action);

/* Copies `text`, with each "{action}" replaced by the name of its key. */
void messages_name_keys(const struct bindings *bindings, const char *text, char out[TEXT_SIZE]);
