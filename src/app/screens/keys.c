/* Choosing a key for each action. */
#include "app/screens/screens.h"

static void fill_capture(const struct app *app, struct page *page)
{
    page_set_title(page, 40, "%s", action_label(app->rebinding));
    page_add_paragraph(page, UI_GOLD, "Press the key for this action.");
    page_set_note(page, 1, "Esc changes nothing");
}

static bool capture(struct app *app, const struct input *input)
{
    if (!navigation_is_stroke(input) || input->key == KEYCODE_ESCAPE)
        return false;
    if (!key_is_bindable(input->key))
        return !problem_set(&app->remark, "That key cannot be used. Press another.");
    struct settings before = app->settings;
    enum action robbed = bindings_find(&before.bindings, input->key);
    bindings_assign(&app->settings.bindings, app->rebinding, input->key);
    if (robbed != ACTION_NONE && robbed != app->rebinding)
        problem_set(&app->remark, "Taken from %s, which %s.", action_label(robbed),
                    app->settings.bindings.keys[robbed][0] ? "keeps its other keys"
                                                           : "now has no key");
    navigation_pop(app);
    options_commit(app, &before);
    return true;
}

static const struct screen screen_capture = {.fill = fill_capture, .key = capture};

static void fill_keys(const struct app *app, struct page *page)
{
    page_set_title(page, 54, "Keys");
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        struct page_row *row = page_add(page, (int)action + 1, action_label(action), NULL);
        help_list_keys(&app->settings.bindings, action, row->value);
    }
    page_set_note(page, 1, "Enter adds a key, Left drops the last, Esc goes back");
}

static void choose_action(struct app *app, int id)
{
    app->rebinding = id - 1;
    navigation_push(app, &screen_capture);
}

static void drop_last_key(struct app *app, int id, int direction)
{
    struct settings before = app->settings;
    uint32_t *keys = app->settings.bindings.keys[id - 1];
    int last = KEYS_PER_ACTION - 1;
    while (last > 0 && !keys[last])
        last--;
    if (direction < 0)
        keys[last] = 0;
    options_commit(app, &before);
}

const struct screen screen_keys = {
    .fill = fill_keys, .choose = choose_action, .step = drop_last_key};
