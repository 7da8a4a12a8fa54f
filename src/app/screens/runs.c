/* Continue: the saved runs, and what can be done with each. */
#include <stdio.h>
#include <time.h>

#include "app/live.h"
#include "app/screens/screens.h"

/* Columns from which a row has its date. */
enum { WIDE = 66 };

enum { PLAY = 1, SUBMIT, WATCH, DELETE, CONFIRM, KEEP };

static const struct save *chosen_save(const struct app *app)
{
    return &app->saves.items[app->save_index];
}

static const char *state_of(const struct save *save)
{
    if (save->awaiting)
        return "to submit";
    if (save->summary.result != RUN_UNFINISHED)
        return save->summary.result == RUN_WON ? "won" : "died";
    return save->in_play ? "open" : "saved";
}

static void add_save(const struct save *save, int id, struct page *page)
{
    const struct run_summary *summary = &save->summary;
    char label[PAGE_ROW_SIZE], when[32] = "";
    time_t played = (time_t)save->played;
    struct tm parts;
    if (page->width >= WIDE && localtime_r(&played, &parts))
        strftime(when, sizeof when, "  %b %d %H:%M", &parts);
    snprintf(label, sizeof label, "%-9s %2d %s%s", state_of(save), summary->level,
             summary->level_name,
             summary->plan.bot ? " (bot)"
             : summary->ranked ? ""
                               : " (unranked)");
    struct page_row *row = page_add(page, id, label, NULL);
    snprintf(row->value, sizeof row->value, "%-6s %5d%s", skill_names[summary->plan.skill],
             summary->score, when);
    row->color = summary->result == RUN_UNFINISHED || save->awaiting ? UI_BRIGHT : UI_QUIET;
}

static void fill_deletion(const struct app *app, struct page *page)
{
    page_set_title(page, 56, "Delete this run for good?");
    add_save(chosen_save(app), 0, page);
    page_add_gap(page);
    page_add(page, KEEP, "Keep it", NULL);
    page_add(page, CONFIRM, "Delete it", NULL);
}

static void fill_run(const struct app *app, struct page *page)
{
    const struct save *save = chosen_save(app);
    page_set_title(page, 56, "Saved run");
    add_save(save, 0, page);
    page_add_gap(page);
    if (save->summary.result == RUN_UNFINISHED)
        page_add(page, PLAY, "Continue", NULL);
    if (save->awaiting && !board_is_submitting(app->scores.board, save->path))
        page_add(page, SUBMIT, "Put the score on the leaderboard", NULL);
    if (save->summary.result == RUN_DIED)
        page_add(page, PLAY, "Try its last level again", "unranked");
    page_add(page, WATCH, "Watch the replay", NULL);
    page_add(page, DELETE, "Delete...", NULL);
    page_set_note(page, 1, "Esc goes back");
}

static bool delete_run(struct app *app, struct problem *problem)
{
    if (!saves_delete(chosen_save(app)->path, problem))
        return false;
    title_open(app);
    if (app->saves.count > 0)
        runs_open(app);
    return true;
}

static void choose_for_run(struct app *app, int id)
{
    static const struct screen screen_deletion = {.fill = fill_deletion, .choose = choose_for_run};
    const char *path = chosen_save(app)->path;
    struct problem problem;
    bool done = true;
    if (id == PLAY)
        done = live_resume(app, path, &problem);
    else if (id == WATCH)
        done = watch_file(app, path, &problem);
    else if (id == CONFIRM)
        done = delete_run(app, &problem);
    else if (id == SUBMIT)
        name_open(app, path);
    else if (id == DELETE)
        navigation_push(app, &screen_deletion);
    else
        navigation_pop(app);
    if (!done)
        navigation_tell(app, &problem);
}

static void open_run(struct app *app, int id, int direction)
{
    static const struct screen screen_run = {.fill = fill_run, .choose = choose_for_run};
    app->save_index = id - 1;
    if (direction > 0)
        navigation_push(app, &screen_run);
}

static void fill_runs(const struct app *app, struct page *page)
{
    page_set_title(page, 74, "Continue");
    page_add_heading(page, "Run     Level",
                     page->width >= WIDE ? "Skill  Score  Played      " : "Skill  Score");
    for (int index = 0; index < app->saves.count; index++)
        add_save(&app->saves.items[index], index + 1, page);
    page_set_note(page, 1, "Enter: open   Right: watch or delete   Esc: back");
}

static void choose_run(struct app *app, int id)
{
    app->save_index = id - 1;
    if (chosen_save(app)->summary.result == RUN_UNFINISHED)
        choose_for_run(app, PLAY);
    else
        open_run(app, id, 1);
}

void runs_open(struct app *app)
{
    static const struct screen screen = {.fill = fill_runs, .choose = choose_run, .step = open_run};
    navigation_push(app, &screen);
}
