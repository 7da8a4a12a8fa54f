#include "input/key.h"

#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <wctype.h>

#include "base/platform.h"
#include "base/utf8.h"
#include "base/util.h"

/* A key's first name is the one that is shown. */
static const struct {
    const char *name;
    uint32_t key;
} names[] = {
    {"Space", ' '},
    {"Tab", KEYCODE_TAB},
    {"Enter", KEYCODE_ENTER},
    {"Return", KEYCODE_ENTER},
    {"Esc", KEYCODE_ESCAPE},
    {"Escape", KEYCODE_ESCAPE},
    {"Backspace", KEYCODE_BACKSPACE},
    {"Up", KEYCODE_UP},
    {"Down", KEYCODE_DOWN},
    {"Left", KEYCODE_LEFT},
    {"Right", KEYCODE_RIGHT},
    {"Home", KEYCODE_HOME},
    {"End", KEYCODE_END},
    {"PageUp", KEYCODE_PAGE_UP},
    {"PageDown", KEYCODE_PAGE_DOWN},
    {"Insert", KEYCODE_INSERT},
    {"Delete", KEYCODE_DELETE},
    {"Shift", KEYCODE_SHIFT},
    {"Ctrl", KEYCODE_CONTROL},
    {"Control", KEYCODE_CONTROL},
    {"Alt", KEYCODE_ALT},
    {"F1", KEYCODE_F1},
    {"F2", KEYCODE_F1 + 1},
    {"F3", KEYCODE_F1 + 2},
    {"F4", KEYCODE_F1 + 3},
    {"F5", KEYCODE_F1 + 4},
    {"F6", KEYCODE_F1 + 5},
    {"F7", KEYCODE_F1 + 6},
    {"F8", KEYCODE_F1 + 7},
    {"F9", KEYCODE_F1 + 8},
    {"F10", KEYCODE_F1 + 9},
    {"F11", KEYCODE_F1 + 10},
    {"F12", KEYCODE_F1 + 11},
};

static uint32_t change_case(uint32_t key, wint_t (*change)(wint_t, locale_t))
{
    locale_t unicode = platform_utf8_locale();
    return unicode ? (uint32_t)change(key, unicode) : key;
}

/* ASCII is done by hand, so that most players never load the locale's tables. */
uint32_t key_lower(uint32_t key)
{
    if (key < 128)
        return key >= 'A' && key <= 'Z' ? key + ('a' - 'A') : key;
    return key < KEYCODE_UP ? change_case(key, towlower_l) : key;
}

uint32_t key_upper(uint32_t key)
{
    if (key < 128)
        return key >= 'a' && key <= 'z' ? key - ('a' - 'A') : key;
    /* Some capitals lead back to another letter: that of the micro sign gives the Greek mu. */
    uint32_t upper = key < KEYCODE_UP ? change_case(key, towupper_l) : key;
    return key_lower(upper) == key ? upper : key;
}

static const char *find_name(uint32_t key)
{
    for (int i = 0; i < COUNT(names); i++)
        if (names[i].key == key)
            return names[i].name;
    return NULL;
}

static bool is_visible(uint32_t key)
{
    if (key < 128)
        return key > ' ' && key < 127;
    return key < KEYCODE_UP && key != UTF8_INVALID && utf8_code_width(key) > 0;
}

bool key_is_bindable(uint32_t key)
{
    return find_name(key) || is_visible(key);
}

bool key_is_modifier(uint32_t key)
{
    return key >= KEYCODE_SHIFT && key <= KEYCODE_ALT;
}

void key_spell(uint32_t key, char out[KEY_NAME_SIZE])
{
    const char *name = find_name(key);
    if (!name && is_visible(key))
        utf8_put(key_upper(key), out);
    else
        snprintf(out, KEY_NAME_SIZE, "%s", name ? name : "None");
}

uint32_t key_from_name(struct span name)
{
    for (int i = 0; i < COUNT(names); i++)
        if (span_is(name, names[i].name))
            return names[i].key;

    char text[KEY_NAME_SIZE];
    snprintf(text, sizeof text, "%.*s", name.length, name.start);
    const char *rest = text;
    uint32_t key = utf8_next(&rest);
    return is_visible(key) && *rest == '\0' ? key_lower(key) : 0;
}

bool key_names_modifier(struct span name)
{
    static const char *const modifiers[] = {"shift", "ctrl",  "control", "alt",
                                            "meta",  "super", "cmd"};
    for (int i = 0; i < COUNT(modifiers); i++)
        for (int at = 0, length = (int)strlen(modifiers[i]); at + length <= name.length; at++)
            if (span_is((struct span){name.start + at, length}, modifiers[i]))
                return true;
    return false;
}
