/* What each key does. */
#pragma once

#include "input/key.h"

enum { WEAPON_KEY_COUNT = 7 };

enum action {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_STRAFE_LEFT,
    ACTION_STRAFE_RIGHT,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_QUICK_LEFT,
    ACTION_QUICK_RIGHT,
    ACTION_ABOUT_TURN,
    ACTION_FIRE,
    ACTION_USE,
    ACTION_GRENADE,
    ACTION_SCOPE,
    ACTION_NEXT_WEAPON,
    ACTION_PREVIOUS_WEAPON,
    ACTION_WEAPON_1, /* the others follow */
    ACTION_MAP = ACTION_WEAPON_1 + WEAPON_KEY_COUNT,
    ACTION_PAUSE,
    ACTION_HELP,
    ACTION_STATS,
    ACTION_MUTE,
    ACTION_CHAT,
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT
};

enum preset { PRESET_QWERTY, PRESET_AZERTY, PRESET_DVORAK, PRESET_VI, PRESET_COUNT };

enum { KEYS_PER_ACTION = 4 };

struct bindings {
    uint32_t keys[ACTION_COUNT][KEYS_PER_ACTION]; /* 0 ends a list */
    /* Where a key's place is known, the QWERTY preset's keys go by place, not label. */
    enum preset preset;
};

/* In settings and hints, such as "strafe-left"; and on the help screen, such as "Strafe left". */
const char *action_name(enum action action);
const char *action_label(enum action action);

struct bindings bindings_preset(enum preset preset);
enum action bindings_action(const struct bindings *bindings, const struct input *input);

/*
 * The key, as a screen's own letters and digits see it: on a keyboard with no Latin letters, the
 * one at its place, unless the player has bound the key itself.
 */
uint32_t bindings_latin_key(const struct bindings *bindings, const struct input *input);

/*
 * Makes `key` the first key of `action`, and takes it from any other action. A key that is not
 * bindable changes nothing.
 */
void bindings_assign(struct bindings *bindings, enum action action, uint32_t key);

/* Makes `keys` all the keys of `action`, and takes them from any other action. */
void bindings_set(struct bindings *bindings, enum action action,
                  const uint32_t keys[KEYS_PER_ACTION]);

/*
 * For Ctrl-C, Ctrl-Z or Ctrl-L: whether both keys are bound, so that a player may well have them
 * down together and mean just that.
 */
bool bindings_have_chord(const struct bindings *bindings, const struct input *input);

/* The action that has this very key, or ACTION_NONE. */
enum action bindings_find(const struct bindings *bindings, uint32_t key);
