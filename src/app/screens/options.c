/* The options screen. */
#include <string.h>
#include <unistd.h>

#include "app/profile.h"
#include "app/screens/screens.h"
#include "settings/file.h"

enum { KEYS = 1 };

void options_add_row(const struct app *app, struct page *page, enum setting setting)
{
    char value[NAME_SIZE];
    setting_format(&app->settings, setting, value);
    page_add(page, SETTING_ROWS + (int)setting, setting_label(setting), value)->stepped =
        setting != SETTING_NAME;
}

void options_apply_sound(struct app *app)
{
    sound_set_mode(app->sound, app->settings.sound);
    sound_set_volume(app->sound, app->settings.volume_percent);
}

void options_commit(struct app *app, const struct settings *before)
{
    struct problem problem;
    options_apply_sound(app);
    /* Measuring every guest's folder is too much work for each key, and only a new file adds to
     * them. */
    bool adds = app->guest && access(app->settings_path, F_OK) != 0;
    if ((adds && !guest_has_room(app->guest, GUEST_NEW_FILE, &problem)) ||
        !settings_save(app->settings_path, before, &app->settings, &problem))
        problem_set(&app->remark, "In force until you quit: %s", problem.text);
}

void options_step_row(struct app *app, int id, int direction)
{
    if (id < SETTING_ROWS || id == SETTING_ROWS + SETTING_NAME)
        return;
    struct settings before = app->settings;
    struct bindings usual = bindings_preset(before.preset);
    app->warned_of_preset = !app->warned_of_preset && id == SETTING_ROWS + SETTING_PRESET &&
                            memcmp(usual.keys, before.bindings.keys, sizeof usual.keys) != 0;
    if (app->warned_of_preset) {
        problem_set(&app->remark, "This discards the keys that you chose. Press again to go on.");
        return;
    }
    setting_step(&app->settings, id - SETTING_ROWS, direction);
    if (profile_hold_rates(app))
        problem_set(&app->remark, "This server allows no more.");
    options_commit(app, &before);
}

static void fill_options(const struct app *app, struct page *page)
{
    page_set_title(page, 52, "Options");
    page_add(page, KEYS, "Keys...", NULL);
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
        options_add_row(app, page, setting);
    int id = page_chosen(page, &app->layers[app->depth - 1].cursor);
    page_set_note(page, 2,
                  id >= SETTING_ROWS ? setting_help(id - SETTING_ROWS)
                                     : "Choose a key for each action. Esc goes back.");
}

static void choose_option(struct app *app, int id)
{
    if (id == KEYS)
        navigation_push(app, &screen_keys);
    else if (id == SETTING_ROWS + SETTING_NAME)
        name_open(app, NULL);
    else
        options_step_row(app, id, 1);
}

const struct screen screen_options = {
    .fill = fill_options, .choose = choose_option, .step = options_step_row};
