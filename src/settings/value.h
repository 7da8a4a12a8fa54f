/* How the settings file spells a value: where it ends, quoted text, and lists of keys. */
#pragma once

#include "base/name.h"
#include "input/bindings.h"

/* Room for a name that is all quotes, and for the longest list of keys. */
enum { SPELLING_SIZE = 2 * NAME_SIZE + 2 };

/* `rest` is all of a line after its equals sign. Leaves out the blanks and any comment. */
struct span value_find(struct span rest, bool is_name);

/* Takes off any quotes. */
bool value_read_text(struct span value, char out[SPELLING_SIZE], struct problem *problem);
void value_spell_text(const char *text, char out[SPELLING_SIZE]);

/* Unlike the others, this takes the `rest` of the line: a key may look like a comment. */
bool value_read_keys(struct span rest, uint32_t out[KEYS_PER_ACTION], struct problem *problem);
void value_spell_keys(const uint32_t keys[KEYS_PER_ACTION], char out[SPELLING_SIZE]);
