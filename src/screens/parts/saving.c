#include "screens/parts/saving.h"

void saving_try(const struct services *services, struct run *run)
{
    struct problem problem;
    if (!run_lacks_file(run))
        run_flush(run);
    else if (!profile_record(&services->profile, run, NULL, &problem))
        run_record_later(run, &problem);
}

void saving_add_warning(const struct run *run, struct page *page)
{
    if (run_path(run))
        return;
    struct problem words;
    problem_set(&words, "Not saved: %s.", run_unsaved_reason(run));
    page_add_paragraph(page, UI_BAD, words.text);
}

bool saving_may_leave(struct services *services, struct run *run, int choice)
{
    if (!run)
        return true;
    saving_try(services, run);
    if (!run_is_at_risk(run))
        return true;
    navigate_to(&services->navigation,
                (struct route){SCREEN_UNSAVED, .run = run, .choice = choice});
    return false;
}
