/* The leaderboards. */
#include <stdio.h>
#include <time.h>

#include "base/util.h"
#include "board/expiry.h"
#include "journal/ranking.h"
#include "screens/records/racing.h"
#include "ui/menu.h"

/* Columns from which a row has its time left; the title is whole; a row has everything. */
enum { MEDIUM = 32, TITLED = 40, WIDE = 63 };

enum { TAB_CAMPAIGN, TAB_RECENT, TAB_TODAY, TAB_YESTERDAY, TAB_DESCENT };

static const struct tab {
    const char *name;
    enum course_mode mode;
    bool recent;
    int days_ago;
} tabs[] = {
    [TAB_CAMPAIGN] = {"Campaign", COURSE_CAMPAIGN, false, 0},
    [TAB_RECENT] = {"Campaign, last 7 days", COURSE_CAMPAIGN, true, 0},
    [TAB_TODAY] = {"Today's mazes", COURSE_DAILY, false, 0},
    [TAB_YESTERDAY] = {"Yesterday's mazes", COURSE_DAILY, false, 1},
    [TAB_DESCENT] = {"The descent", COURSE_DESCENT, false, 0},
};

struct boards {
    int tab;
    struct board_job *list;
    struct board_job *fetch;   /* of a replay; NULL unless one was chosen */
    const struct entry *raced; /* whose it is, if it is to be raced */
};

static void release_jobs(struct screen *screen, struct services *services)
{
    struct boards *boards = screen->state;
    board_release(services->profile.board, boards->list);
    board_release(services->profile.board, boards->fetch);
}

static void show_tab(struct screen *screen, struct services *services, int index)
{
    struct boards *boards = screen->state;
    const struct tab *tab = &tabs[index];
    int day =
        board_of_course(tab->mode, ranking_day(time(NULL) - (time_t)tab->days_ago * DAY_SECONDS));
    release_jobs(screen, services);
    *boards = (struct boards){
        .tab = index,
        .list = board_list(services->profile.board, (struct board_query){day, tab->recent})};
    screen->cursor = (struct page_cursor){0};
}

static void open_boards(struct screen *screen, struct services *services, const struct route *route)
{
    show_tab(screen, services,
             route->mode == COURSE_DAILY     ? TAB_TODAY
             : route->mode == COURSE_DESCENT ? TAB_DESCENT
                                             : TAB_CAMPAIGN);
}

static void add_entry(const struct entry *entry, int rank, bool own, const char *stage,
                      struct page *page)
{
    char label[PAGE_ROW_SIZE], reached[20] = "won", details[PAGE_ROW_SIZE] = "";
    snprintf(label, sizeof label, "%2d %s%s", rank, entry->name, entry->bot ? " (bot)" : "");
    if (!entry->won)
        snprintf(reached, sizeof reached, "%s %d", stage, entry->levels + 1);
    if (page->width >= WIDE)
        snprintf(details, sizeof details, "%-8s %-6s %7s  ", reached, skill_names[entry->skill],
                 text_duration(entry->ticks).text);
    struct page_row *row = page_add(page, rank, label, NULL);
    int used = snprintf(row->value, sizeof row->value, "%.50s%5d", details, entry->score);
    if (page->width >= MEDIUM)
        snprintf(row->value + used, sizeof row->value - (size_t)used, " %4s",
                 expiry_describe(entry, time(NULL)).text);
    if (own)
        row->color = UI_GOOD;
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    const struct boards *boards = screen->state;
    const struct board_job *list = boards->list, *sent = services->profile.submission.job;
    page_set_title(page, 67, "%s< %s >", page->width >= TITLED ? "Leaderboard: " : "",
                   tabs[boards->tab].name);
    if (list->state == BOARD_WORKING)
        page_add_paragraph(page, UI_QUIET, "Reading the board...");
    else if (list->state != BOARD_DONE)
        page_add_paragraph(page, UI_BAD, list->problem.text);
    else if (list->entries.count == 0)
        page_add_paragraph(page, UI_TEXT, "No scores yet. The first place is yours to take.");
    else
        page_add_heading(page, "   Name",
                         page->width >= WIDE     ? "Reached  Skill     Time  Score Left"
                         : page->width >= MEDIUM ? "Score Left"
                                                 : "Score");
    for (int index = 0; index < list->entries.count; index++) {
        const struct entry *entry = &list->entries.rows[index];
        add_entry(entry, index + 1, sent && sent->rank && sent->id == entry->id,
                  boards->tab == TAB_DESCENT ? "floor" : "level", page);
    }
    page_set_note(page, 1,
                  boards->fetch ? "Fetching the replay..."
                  : page->width < WIDE
                      ? "Tab: next  Enter: watch  R: race"
                      : "Left, Right: other boards   Enter: watch   R: race   Esc: back");
}

static void step_tab(struct screen *screen, struct services *services, int id, int direction)
{
    (void)id;
    const struct boards *boards = screen->state;
    show_tab(screen, services, (boards->tab + direction + COUNT(tabs)) % COUNT(tabs));
}

static void fetch_replay(struct screen *screen, struct services *services, int rank)
{
    struct boards *boards = screen->state;
    board_release(services->profile.board, boards->fetch);
    boards->fetch = board_fetch(services->profile.board, boards->list->entries.rows[rank - 1].id);
    boards->raced = NULL;
}

static bool take_race_key(struct screen *screen, struct services *services,
                          const struct input *input)
{
    struct boards *boards = screen->state;
    const struct bindings *bindings = services_bindings(services);
    int rank = int_max(screen->cursor.row, 1); /* under the heading */
    if (!menu_is_press(input) || bindings_latin_key(bindings, input) != 'r' ||
        menu_key_of(bindings, input) != MENU_NONE || rank > boards->list->entries.count)
        return false;
    fetch_replay(screen, services, rank);
    boards->raced = &boards->list->entries.rows[rank - 1];
    return true;
}

/* Takes `journal.bytes`. */
static bool watch_or_race(struct services *services, struct text journal, const struct entry *raced,
                          struct problem *problem)
{
    if (raced)
        return racing_start(
            services, race_entry(journal, raced->name, services->data.assets, problem), problem);
    struct replay *replay = replay_adopt(journal, problem);
    if (replay)
        navigate_to(&services->navigation, (struct route){SCREEN_REPLAY, .replay = replay});
    return replay;
}

static void start_if_fetched(struct screen *screen, struct services *services)
{
    struct boards *boards = screen->state;
    struct board_job *fetch = boards->fetch;
    if (!fetch || fetch->state < BOARD_DONE)
        return;
    struct problem problem = fetch->problem;
    bool started = false;
    if (fetch->state == BOARD_DONE) {
        started = watch_or_race(services, fetch->journal, boards->raced, &problem);
        fetch->journal.bytes = NULL;
    }
    board_release(services->profile.board, fetch);
    boards->fetch = NULL;
    if (!started)
        navigate_failure(&services->navigation, &problem);
}

const struct screen_type boards_screen = {
    .state_size = sizeof(struct boards),
    .open = open_boards,
    .close = release_jobs,
    .dialog = describe,
    .key = take_race_key,
    .choose = fetch_replay,
    .step = step_tab,
    .refresh = start_if_fetched,
};
