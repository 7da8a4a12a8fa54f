#include "ui/field.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

enum { CTRL_U = 'U' - '@' };

static void erase_last(char *text)
{
    const char *last = text;
    for (const char *next = text; *next; utf8_next(&next))
        last = next;
    text[last - text] = '\0';
}

static void append(char *text, size_t size, int columns, uint32_t code)
{
    int width = code == UTF8_INVALID ? -1 : utf8_code_width(code);
    char bytes[8];
    size_t added = utf8_put(code, bytes), length = strlen(text);
    if (width >= 0 && utf8_width(text) + width <= columns && length + added < size)
        memcpy(text + length, bytes, added + 1);
}

bool field_edit_text(char *text, size_t size, int columns, const struct input *input)
{
    if (input->key == KEYCODE_ENTER || input->key == KEYCODE_ESCAPE)
        return false;
    if (input->key == CTRL_U || input->key == KEYCODE_DELETE)
        text[0] = '\0';
    else if (input->key == KEYCODE_BACKSPACE)
        erase_last(text);
    else
        append(text, size, columns, input->text);
    return true;
}

bool field_edit(struct field *field, const struct input *input)
{
    return field_edit_text(field->text, sizeof field->text, NAME_COLUMNS, input);
}

void field_add(const struct field *field, struct page *page)
{
    char label[sizeof field->text + 1];
    snprintf(label, sizeof label, "%s_", field->text);
    page_add(page, 1, label, utf8_width(field->text) >= NAME_COLUMNS ? "full" : NULL);
}
