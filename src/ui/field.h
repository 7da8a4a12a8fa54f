/* A line of text that the player types. */
#pragma once

#include "base/name.h"
#include "input/decoder.h"
#include "ui/page.h"

struct field {
    char text[NAME_SIZE];
};

/* Takes Backspace, Ctrl-U or Delete to clear it, and any printable character that still fits in
 * NAME_COLUMNS. False for Enter and Esc, which are the dialog's. */
bool field_edit(struct field *field, const struct input *input);

/* The same for any text, of `size` bytes and so many columns at most. */
bool field_edit_text(char *text, size_t size, int columns, const struct input *input);

/* Adds the field to a page, as its chosen row. */
void field_add(const struct field *field, struct page *page);
