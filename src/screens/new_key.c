/* Waits for a key to give to an action. */
#include "screens/parts/setting_rows.h"
#include "ui/menu.h"

struct new_key {
    enum action action;
    uint32_t modifier; /* pressed once, which may only be on the way to a symbol; or 0 */
};

static void open_new_key(struct screen *screen, struct services *services,
                         const struct route *route)
{
    (void)services;
    struct new_key *new_key = screen->state;
    new_key->action = route->action;
    screen->holds_keys = true; /* or no terminal reports a modifier */
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    const struct new_key *new_key = screen->state;
    page_set_title(page, 40, "%s", action_label(new_key->action));
    page_add_paragraph(page, UI_GOLD, "Press the key for this action.");
    /* Pressed alone they may send nothing, so there is no later chance to say so. */
    page_add_paragraph(page, UI_TEXT,
                       services->window.key_releases
                           ? "Press Shift, Ctrl or Alt twice."
                           : "Not Shift, Ctrl or Alt: this terminal does not report them.");
    page_set_note(page, 1, "Esc changes nothing");
}

static void assign(struct services *services, enum action action, uint32_t key)
{
    struct settings before = services->profile.settings;
    struct bindings *bindings = &services->profile.settings.bindings;
    enum action owner = bindings_find(bindings, key);
    bindings_assign(bindings, action, key);
    navigate_back(&services->navigation);
    if (owner != ACTION_NONE && owner != action)
        navigate_remark(&services->navigation, "Taken from %s, which %s.", action_label(owner),
                        bindings->keys[owner][0] ? "keeps its other keys" : "now has no key");
    setting_rows_save(services, &before);
}

static bool take_key(struct screen *screen, struct services *services, const struct input *input)
{
    struct new_key *new_key = screen->state;
    if (!menu_is_press(input) || input->key == KEYCODE_ESCAPE)
        return false;
    uint32_t key = input->text ? key_lower(input->text) : input->key;
    if (input->type == INPUT_REPEAT) /* of the key that opened this screen */
        return true;
    if (key_is_modifier(key) && key != new_key->modifier)
        new_key->modifier = key;
    else if (key_is_bindable(key))
        assign(services, new_key->action, key);
    else
        navigate_remark(&services->navigation, "That key cannot be used. Press another.");
    return true;
}

const struct screen_type new_key_screen = {
    .state_size = sizeof(struct new_key),
    .open = open_new_key,
    .dialog = describe,
    .key = take_key,
};
