/* The pause menu. */
#include <stdio.h>

#include "app/screens/screens.h"
#include "ui/hud.h"

enum { RESUME = 1, MAP, HELP, OPTIONS, TITLE, QUIT };

static void add_progress(const struct app *app, struct page *page)
{
    const struct world *world = app->playfield.world;
    const struct tally *tally = &world->tally;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "Kills %d/%d  Secrets %d/%d  Time %s", tally->kills,
             tally->kill_total, tally->secrets, tally->secret_total,
             text_duration(world->ticks).text);
    page_add_paragraph(page, UI_QUIET, text);
    struct run_summary summary = run_summary(app->live.run);
    struct course course = summary.plan.course;
    page_add_number(page, summary.ranked ? "Ranked run" : "Unranked run", "%s",
                    skill_names[summary.plan.skill]);
    if (course.mode == COURSE_MAZE)
        page_add_number(page, "Maze seed", "%llu", (unsigned long long)course.seed);
    if (app->guest)
        page_add_number(page, "Your code, to continue later", "%s", app->guest->code);
    page_add_gap(page);
}

const char *pause_title_label(const struct app *app)
{
    return run_path(app->live.run) ? "Save and go to the title" : "Give up and go to the title";
}

static void fill_pause(const struct app *app, struct page *page)
{
    bool saved = run_path(app->live.run) != NULL;
    page_set_title(page, 40, "Paused");
    if (app->live.pause_reason)
        page_add_paragraph(page, UI_GOLD, app->live.pause_reason);
    add_progress(app, page);
    page_add(page, RESUME, "Resume", NULL);
    page_add(page, MAP, "Map", NULL);
    page_add(page, HELP, "Help", NULL);
    options_add_row(app, page, SETTING_COLORS);
    options_add_row(app, page, SETTING_GLYPHS);
    options_add_row(app, page, SETTING_DETAIL);
    page_add(page, OPTIONS, "All options", NULL);
    page_add(page, TITLE, pause_title_label(app), NULL);
    page_add(page, QUIT, saved ? "Save and quit" : "Give up and quit", NULL);
    page_set_note(page, 1, navigation_q_quits(app) ? "Esc resumes, Q quits" : "Esc resumes");
}

static void draw_map(const struct app *app, struct canvas *canvas)
{
    minimap_draw(app->playfield.world, MINIMAP_WHOLE,
                 (struct box){0, 0, canvas->columns, canvas->rows - HUD_ROWS}, canvas);
    text_draw_centred(canvas, (struct box){0, 0, canvas->columns, 1}, "Paused. Any key goes back.",
                      UI_ACCENT, UI_BLACK);
}

static bool leave_map(struct app *app, const struct input *input)
{
    if (navigation_is_stroke(input))
        navigation_pop(app);
    return true;
}

static const struct screen screen_map = {.key = leave_map, .overlay = draw_map};

static bool take_map_key(struct app *app, const struct input *input)
{
    bool wanted = navigation_is_shortcut(app, input, ACTION_MAP);
    if (wanted)
        navigation_push(app, &screen_map);
    return wanted;
}

static void choose_pause(struct app *app, int id)
{
    if (id == RESUME)
        navigation_pop(app);
    else if (id == MAP)
        navigation_push(app, &screen_map);
    else if (id == HELP || id == OPTIONS)
        navigation_push(app, id == HELP ? &screen_help : &screen_options);
    else if (id == TITLE)
        title_open(app);
    else if (id == QUIT)
        app->quit = true;
    else
        options_step_row(app, id, 1);
}

static const struct screen screen_pause = {.fill = fill_pause,
                                           .choose = choose_pause,
                                           .step = options_step_row,
                                           .key = take_map_key,
                                           .main = true};

void pause_open(struct app *app, const char *reason)
{
    controls_release(app->live.controls);
    run_flush(app->live.run);
    app->live.pause_reason = reason;
    navigation_push(app, &screen_pause);
}
