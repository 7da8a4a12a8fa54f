/* The leaderboards. */
#include <stdio.h>
#include <time.h>

#include "app/screens/screens.h"

#include "base/util.h"
#include "journal/ranking.h"

/* Columns from which a row has more than its name and score. */
enum { WIDE = 58 };

static const struct tab {
    const char *name;
    bool daily, recent;
    int days_ago;
} tabs[] = {
    {"Campaign", false, false, 0},
    {"Campaign, last 7 days", false, true, 0},
    {"Today's mazes", true, false, 0},
    {"Yesterday's mazes", true, false, 1},
};

static void show_tab(struct app *app, int index)
{
    struct scores *scores = &app->scores;
    const struct tab *tab = &tabs[index];
    int day =
        tab->daily ? ranking_day(time(NULL) - (time_t)tab->days_ago * DAY_SECONDS) : BOARD_CAMPAIGN;
    board_release(scores->board, scores->list);
    board_release(scores->board, scores->fetch);
    scores->fetch = NULL;
    scores->tab = index;
    scores->list = board_list(scores->board, (struct board_query){day, tab->recent});
    navigation_top(app)->cursor = (struct page_cursor){0};
}

static void add_entry(const struct app *app, const struct entry *entry, int rank, struct page *page)
{
    char label[PAGE_ROW_SIZE], reached[20] = "won", details[PAGE_ROW_SIZE] = "";
    snprintf(label, sizeof label, "%2d %s%s", rank, entry->name, entry->bot ? " (bot)" : "");
    if (!entry->won)
        snprintf(reached, sizeof reached, "level %d", entry->levels + 1);
    if (page->width >= WIDE)
        snprintf(details, sizeof details, "%-8s %-6s %7s  ", reached, skill_names[entry->skill],
                 text_duration(entry->ticks).text);
    struct page_row *row = page_add(page, rank, label, NULL);
    snprintf(row->value, sizeof row->value, "%.60s%5d", details, entry->score);
    if (app->scores.verdict && app->scores.verdict->rank && app->scores.verdict->id == entry->id)
        row->color = UI_GOOD;
}

static void fill_boards(const struct app *app, struct page *page)
{
    const struct board_job *list = app->scores.list;
    page_set_title(page, 62, "Leaderboard: < %s >", tabs[app->scores.tab].name);
    if (list->state == BOARD_WORKING)
        page_add_paragraph(page, UI_QUIET, "Reading the board...");
    else if (list->state != BOARD_DONE)
        page_add_paragraph(page, UI_BAD, list->problem.text);
    else if (list->entries.count == 0)
        page_add_paragraph(page, UI_TEXT, "No scores yet. The first place is yours to take.");
    else
        page_add_heading(page, "   Name",
                         page->width >= WIDE ? "Reached  Skill     Time  Score" : "Score");
    for (int index = 0; index < list->entries.count; index++)
        add_entry(app, &list->entries.rows[index], index + 1, page);
    page_set_note(page, 1,
                  app->scores.fetch ? "Fetching the replay..."
                                    : "Left, Right: other boards   Enter: watch   Esc: back");
}

static void step_tab(struct app *app, int id, int direction)
{
    (void)id;
    show_tab(app, (app->scores.tab + direction + COUNT(tabs)) % COUNT(tabs));
}

static void choose_entry(struct app *app, int rank)
{
    struct scores *scores = &app->scores;
    board_release(scores->board, scores->fetch);
    scores->fetch = board_fetch(scores->board, scores->list->entries.rows[rank - 1].id);
}

static void wake_boards(struct app *app, microseconds now)
{
    (void)now;
    struct board_job *fetch = app->scores.fetch;
    if (!fetch || fetch->state < BOARD_DONE)
        return;
    struct problem problem = fetch->problem;
    struct replay *replay = NULL;
    if (fetch->state == BOARD_DONE) {
        replay = replay_adopt(fetch->journal, &problem);
        fetch->journal.bytes = NULL;
    }
    board_release(app->scores.board, fetch);
    app->scores.fetch = NULL;
    if (replay)
        watch_open(app, replay);
    else
        navigation_tell(app, &problem);
}

void boards_open(struct app *app)
{
    static const struct screen screen = {
        .fill = fill_boards, .choose = choose_entry, .step = step_tab, .wake = wake_boards};
    bool daily = app->live.run && run_summary(app->live.run).plan.course.mode == COURSE_DAILY;
    title_open(app);
    navigation_push(app, &screen);
    show_tab(app, daily ? 2 : 0);
}
