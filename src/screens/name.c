/* Name entry. */
#include <stdio.h>
#include <string.h>

#include "screens/parts/setting_rows.h"
#include "ui/field.h"

struct name_entry {
    struct field field;
    const char *journal; /* to send to the board, or NULL */
};

static void open_name(struct screen *screen, struct services *services, const struct route *route)
{
    struct name_entry *entry = screen->state;
    snprintf(entry->field.text, sizeof entry->field.text, "%s", profile_name(&services->profile));
    entry->journal = route->text;
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    (void)services;
    const struct name_entry *entry = screen->state;
    page_set_title(page, 34, "Your name");
    field_add(&entry->field, page);
    page_set_note(page, 1, "Enter accepts, Esc goes back");
}

static bool edit(struct screen *screen, struct services *services, const struct input *input)
{
    (void)services;
    struct name_entry *entry = screen->state;
    return field_edit(&entry->field, input);
}

static void take_name(struct screen *screen, struct services *services, int id)
{
    (void)id;
    const struct name_entry *entry = screen->state;
    struct profile *profile = &services->profile;
    struct span typed = span_trim(span_of(entry->field.text));
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", typed.length, typed.start);
    struct problem problem;
    if (!name_check(name, &problem)) {
        navigate_remark(&services->navigation, "%s", problem.text);
        return;
    }
    struct settings before = profile->settings;
    memcpy(profile->settings.name, name, sizeof name);
    navigate_back(&services->navigation);
    setting_rows_save(services, &before);
    if (entry->journal)
        submission_send(&profile->submission, entry->journal, name, true);
}

const struct screen_type name_screen = {
    .state_size = sizeof(struct name_entry),
    .open = open_name,
    .dialog = describe,
    .key = edit,
    .choose = take_name,
};
