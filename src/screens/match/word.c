/* Where the word of a private match is typed. Its state is a struct field. */
#include "screens/parts/start.h"
#include "ui/field.h"

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    (void)services;
    page_set_title(page, 40, "Join a private match");
    page_add_paragraph(page, UI_TEXT, "Type the word that its players see.");
    field_add(screen->state, page);
    page_set_note(page, 1, "Enter joins, Esc goes back");
}

static bool edit(struct screen *screen, struct services *services, const struct input *input)
{
    (void)services;
    return field_edit(screen->state, input);
}

static void join(struct screen *screen, struct services *services, int id)
{
    (void)id;
    const struct field *field = screen->state;
    struct match_wish wish = start_wish(services, MODE_DEATHMATCH);
    wish.word = field->text;
    if (*field->text)
        start_match(services, wish);
}

const struct screen_type word_screen = {
    .state_size = sizeof(struct field),
    .dialog = describe,
    .key = edit,
    .choose = join,
};
