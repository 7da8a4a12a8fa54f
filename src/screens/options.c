/* Every setting. */
#include <string.h>

#include "screens/parts/setting_rows.h"

enum { KEYS = 1, LOOK };

struct settings_menu {
    bool warned; /* that another preset would discard the player's own keys */
};

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    page_set_title(page, 52, "Options");
    page_add(page, KEYS, "Keys...", NULL);
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (setting == SETTING_COLORS)
            page_add(page, LOOK, "Which looks right?", NULL);
        setting_row_add(services, setting, page);
    }
    int id = page_chosen(page, &screen->cursor);
    page_set_note(page, 2,
                  id >= SETTING_ROW ? setting_help(id - SETTING_ROW)
                  : id == LOOK      ? "Compare the glyphs and colours side by side."
                                    : "Choose a key for each action. Esc goes back.");
}

static bool has_own_keys(const struct settings *settings)
{
    struct bindings usual = bindings_preset(settings->preset);
    return memcmp(usual.keys, settings->bindings.keys, sizeof usual.keys) != 0;
}

static void step(struct screen *screen, struct services *services, int id, int direction)
{
    struct settings_menu *menu = screen->state;
    menu->warned = !menu->warned && id == SETTING_ROW + SETTING_PRESET &&
                   has_own_keys(&services->profile.settings);
    if (menu->warned)
        navigate_remark(&services->navigation,
                        "This discards the keys that you chose. Press again to go on.");
    else
        setting_row_step(screen, services, id, direction);
}

static void choose(struct screen *screen, struct services *services, int id)
{
    if (id == KEYS)
        navigate_to(&services->navigation, (struct route){.screen = SCREEN_KEYS});
    else if (id == LOOK)
        navigate_to(&services->navigation, (struct route){.screen = SCREEN_LOOK});
    else if (id == SETTING_ROW + SETTING_NAME)
        navigate_to(&services->navigation, (struct route){.screen = SCREEN_NAME});
    else
        step(screen, services, id, 1);
}

const struct screen_type settings_screen = {
    .state_size = sizeof(struct settings_menu),
    .dialog = describe,
    .choose = choose,
    .step = step,
};
