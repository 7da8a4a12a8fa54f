/* Name entry. */
#include <stdlib.h>
#include <string.h>

#include "app/screens/screens.h"
#include "app/submission.h"
#include "base/memory.h"

static void fill_name(const struct app *app, struct page *page)
{
    page_set_title(page, 34, "Your name");
    field_add(&app->field, page);
    page_set_note(page, 1, "Enter accepts, Esc goes back");
}

static void accept_name(struct app *app, int id)
{
    (void)id;
    struct span typed = span_trim(span_of(app->field.text));
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", typed.length, typed.start);
    if (!name_check(name, &app->remark))
        return;
    struct settings before = app->settings;
    memcpy(app->settings.name, name, sizeof name);
    navigation_pop(app);
    options_commit(app, &before);
    if (app->scores.journal) {
        submission_send(app, app->scores.journal);
        submission_tell(app);
    }
}

static const struct screen screen_name = {.fill = fill_name, .choose = accept_name, .types = true};

void name_open(struct app *app, const char *journal)
{
    free(app->scores.journal);
    app->scores.journal = journal ? memory_format("%s", journal) : NULL;
    memcpy(app->field.text, app->settings.name, NAME_SIZE);
    navigation_push(app, &screen_name);
}
