/* The names of keys, and their letter case. */
#pragma once

#include "base/lines.h"
#include "input/decoder.h"

enum { KEY_NAME_SIZE = 16, FUNCTION_KEY_COUNT = 12 };

/* Such as "W", "Space" or "Left". */
void key_spell(uint32_t key, char out[KEY_NAME_SIZE]);

/* The key that a name or a single character stands for, in any letter case; or 0. */
uint32_t key_from_name(struct span name);

/* Whether a name holds that of a modifier, as "Ctrl", "Left-Shift" and "Alt+X" do. */
bool key_names_modifier(struct span name);

/* Whether the key has a name, and so can be bound. Control characters have none. */
bool key_is_bindable(uint32_t key);

bool key_is_modifier(uint32_t key);

/* Whatever the locale. Anything but a letter comes back as it is. */
uint32_t key_lower(uint32_t key);
uint32_t key_upper(uint32_t key);
