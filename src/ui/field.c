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

static void edit(struct field *field, const struct input *input)
{
    if (input->key == CTRL_U || input->key == KEYCODE_DELETE) {
        field->text[0] = '\0';
        return;
    }
    if (input->key == KEYCODE_BACKSPACE) {
        erase_last(field->text);
        return;
    }
    int width = input->text == UTF8_INVALID ? -1 : utf8_code_width(input->text);
    char bytes[8];
    size_t size = utf8_put(input->text, bytes), length = strlen(field->text);
    if (width >= 0 && utf8_width(field->text) + width <= NAME_COLUMNS &&
        length + size < sizeof field->text)
        memcpy(field->text + length, bytes, size + 1);
}

bool field_edit(struct field *field, const struct input *input)
{
    if (input->key == KEYCODE_ENTER || input->key == KEYCODE_ESCAPE)
        return false;
    edit(field, input);
    return true;
}

void field_add(const struct field *field, struct page *page)
{
    char label[sizeof field->text + 1];
    snprintf(label, sizeof label, "%s_", field->text);
    page_add(page, 1, label, utf8_width(field->text) >= NAME_COLUMNS ? "full" : NULL);
}
