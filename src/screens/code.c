/* Where a returning guest types their code. */
#include <string.h>

#include "base/utf8.h"
#include "records/join.h"
#include "screens/screen.h"
#include "ui/field.h"

struct code_entry {
    struct field field;
    bool has_saves;
};

static void open_code(struct screen *screen, struct services *services, const struct route *route)
{
    (void)route;
    struct code_entry *entry = screen->state;
    entry->has_saves = profile_has_saves(&services->profile);
}

/* Only the last sign shows, which is enough to catch a slip. */
static struct field masked(const struct field *field)
{
    struct field shown = {""};
    const char *last = field->text;
    size_t count = 0;
    for (const char *next = field->text; *next && utf8_next(&next) && *next; last = next)
        shown.text[count++] = *last == '-' ? '-' : '*';
    memcpy(shown.text + count, last, strlen(last) + 1);
    return shown;
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    const struct code_entry *entry = screen->state;
    page_set_title(page, 40, "Enter your code");
    page_add_paragraph(page, UI_TEXT, "The one from your earlier visit.");
    if (!guest_code(services->profile.guest))
        page_add_paragraph(page, UI_GOLD,
                           "Its runs move to your SSH key, and you need no code again.");
    else if (entry->has_saves)
        page_add_paragraph(page, UI_GOLD,
                           "Your runs so far stay under your present code: note it first.");
    struct field shown = masked(&entry->field);
    field_add(&shown, page);
    page_set_note(page, 1, "Enter accepts, Esc goes back");
}

static bool edit(struct screen *screen, struct services *services, const struct input *input)
{
    (void)services;
    struct code_entry *entry = screen->state;
    return field_edit(&entry->field, input);
}

static bool join_folders(const char *from, const char *to, struct problem *problem)
{
    career_join(from, to);
    return records_join(from, to, problem);
}

static void take_code(struct screen *screen, struct services *services, int id)
{
    (void)id;
    const struct code_entry *entry = screen->state;
    struct navigation *navigation = &services->navigation;
    struct guest *guest = services->profile.guest;
    struct problem problem;
    if (!guest_return(guest, entry->field.text, join_folders, &problem)) {
        navigate_remark(navigation, "%s", problem.text);
        if (guest->departure)
            navigate_quit(navigation);
        return;
    }
    navigate_to_title(navigation);
    navigate_to(navigation, (struct route){.screen = SCREEN_CONTINUE});
    profile_open(&services->profile, &problem);
    if (services->profile.warning.text[0])
        navigate_failure(navigation, &services->profile.warning);
}

const struct screen_type code_screen = {
    .state_size = sizeof(struct code_entry),
    .open = open_code,
    .dialog = describe,
    .key = edit,
    .choose = take_code,
};
