/* The title menu, and the choice of skill that follows it. */
#include <stdio.h>

#include "app/live.h"
#include "app/screens/screens.h"

enum { CONTINUE = 1, CAMPAIGN, DAILY, MAZES, BOARDS, OPTIONS, HELP, CODE, QUIT };

static void fill_title(const struct app *app, struct page *page)
{
    page_set_title(page, 28, "glyphfire");
    page->picture = art_find(app->art, "logo");
    if (app->saves.count > 0)
        page_add(page, CONTINUE, "Continue", NULL);
    page_add(page, CAMPAIGN, "New game", NULL);
    page_add(page, DAILY, "Today's mazes", NULL);
    page_add(page, MAZES, "Random mazes", NULL);
    if (app->guest)
        page_add(page, CODE, "Enter your code", NULL);
    page_add(page, BOARDS, "Leaderboard", NULL);
    page_add(page, OPTIONS, "Options", NULL);
    if (app->guest)
        options_add_row(app, page, SETTING_GLYPHS);
    page_add(page, HELP, "Help", NULL);
    page_add(page, QUIT, "Quit", NULL);
    char note[TEXT_SIZE] = "Arrows move, Enter chooses";
    const struct host_limits *limits = app->guest ? &app->guest->limits : NULL;
    if (limits && (app->columns == limits->columns || app->rows == limits->rows))
        snprintf(note, sizeof note, "Windows up to %dx%d here", limits->columns, limits->rows);
    page_set_note(page, 1, note);
}

static void start(struct app *app, struct run_plan plan)
{
    struct problem problem;
    if (!live_start(app, &plan, &problem))
        navigation_tell(app, &problem);
}

static void choose_title(struct app *app, int id)
{
    switch (id) {
    case CONTINUE:
        runs_open(app);
        break;
    case CAMPAIGN:
    case MAZES:
        app->chosen_mode = id == MAZES ? COURSE_MAZE : COURSE_CAMPAIGN;
        navigation_push(app, &screen_skill);
        navigation_top(app)->cursor.row = (int)app->options->plan.skill;
        break;
    case DAILY:
        start(app, live_new_plan(app->options, COURSE_DAILY, SKILL_NORMAL));
        break;
    case BOARDS:
        boards_open(app);
        break;
    case OPTIONS:
        navigation_push(app, &screen_options);
        break;
    case HELP:
        navigation_push(app, &screen_help);
        break;
    case CODE:
        app->field = (struct field){""};
        navigation_push(app, &screen_code);
        break;
    case QUIT:
        app->quit = true;
        break;
    default:
        options_step_row(app, id, 1);
    }
}

static const struct screen screen_title = {
    .fill = fill_title, .choose = choose_title, .step = options_step_row, .main = true};

void title_open(struct app *app)
{
    live_close(app);
    saves_free(&app->saves);
    app->saves = saves_list(app->saves_path);
    navigation_reset(app, &screen_title);
}

static void fill_skill(const struct app *app, struct page *page)
{
    static const char *const promises[SKILL_COUNT] = {"fewer, gentler foes", "a fair fight",
                                                      "more foes, best scores"};
    page_set_title(page, 34, "Choose your skill");
    page->picture = art_find(app->art, "logo");
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        page_add(page, skill + 1, text_title(skill_names[skill]).text, promises[skill]);
    page_set_note(page, 1, "Enter starts, Esc goes back");
}

static void choose_skill(struct app *app, int id)
{
    start(app, live_new_plan(app->options, app->chosen_mode, id - 1));
}

const struct screen screen_skill = {.fill = fill_skill, .choose = choose_skill};
