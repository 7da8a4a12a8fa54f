/* The keys of each action. */
#include "screens/parts/key_list.h"
#include "screens/parts/setting_rows.h"

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    (void)screen;
    page_set_title(page, 54, "Keys");
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        struct page_row *row = page_add(page, (int)action + 1, action_label(action), NULL);
        key_list_spell(services_bindings(services), action, row->value);
    }
    page_set_note(page, 1, "Enter adds a key, Left drops the last, Esc goes back");
}

static void add_key(struct screen *screen, struct services *services, int id)
{
    (void)screen;
    navigate_to(&services->navigation, (struct route){SCREEN_NEW_KEY, .action = id - 1});
}

static void drop_last_key(struct screen *screen, struct services *services, int id, int direction)
{
    (void)screen;
    if (direction > 0)
        return;
    struct settings before = services->profile.settings;
    uint32_t *keys = services->profile.settings.bindings.keys[id - 1];
    int last = KEYS_PER_ACTION - 1;
    while (last > 0 && !keys[last])
        last--;
    keys[last] = 0;
    setting_rows_save(services, &before);
}

const struct screen_type keys_screen = {
    .dialog = describe,
    .choose = add_key,
    .step = drop_last_key,
};
