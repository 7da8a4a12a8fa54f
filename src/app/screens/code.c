/* Where a returning guest types their code. */
#include "app/profile.h"
#include "app/screens/screens.h"

static void fill_code(const struct app *app, struct page *page)
{
    page_set_title(page, 40, "Enter your code");
    page_add_paragraph(page, UI_TEXT, "It was shown under the view as you played.");
    if (app->saves.count > 0)
        page_add_number(page, "Your runs so far stay under", "%s", app->guest->code);
    field_add(&app->field, page);
    page_set_note(page, 1, "Enter accepts, Esc goes back");
}

static void accept_code(struct app *app, int id)
{
    (void)id;
    if (!guest_return(app->guest, app->field.text, &app->remark)) {
        app->quit = app->guest->guesses_left == 0;
        return;
    }
    struct problem problem;
    bool opened = profile_open(app, &problem);
    options_apply_sound(app);
    title_open(app);
    if (app->saves.count > 0)
        runs_open(app);
    if (!opened)
        navigation_tell(app, &problem);
}

const struct screen screen_code = {.fill = fill_code, .choose = accept_code, .types = true};
