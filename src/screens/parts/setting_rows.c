#include "screens/parts/setting_rows.h"

void setting_row_add(const struct services *services, enum setting setting, struct page *page)
{
    char value[NAME_SIZE];
    setting_format(&services->profile.settings, setting, value);
    page_add(page, SETTING_ROW + (int)setting, setting_label(setting), value)->stepped =
        setting != SETTING_NAME;
}

void setting_row_step(struct screen *screen, struct services *services, int id, int direction)
{
    (void)screen;
    if (id < SETTING_ROW || id == SETTING_ROW + SETTING_NAME)
        return;
    struct profile *profile = &services->profile;
    struct settings before = profile->settings;
    setting_step(&profile->settings, id - SETTING_ROW, direction);
    if (profile_hold_rates(profile))
        navigate_remark(&services->navigation, "This server allows no more.");
    setting_rows_save(services, &before);
}

void setting_rows_save(struct services *services, const struct settings *before)
{
    struct problem problem;
    if (!profile_save_settings(&services->profile, before, &problem))
        navigate_remark(&services->navigation, "In force until you quit: %s", problem.text);
}
