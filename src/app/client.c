#include "app/client.h"

#include <stdio.h>
#include <string.h>

#include "app/live.h"
#include "app/screens/screens.h"
#include "app/submission.h"
#include "ui/backdrop.h"

enum { LEAST_COLUMNS = 20, LEAST_ROWS = 6 };

#define RELOAD_INTERVAL (250 * MILLISECOND)

static microseconds idle_deadline(const struct app *app)
{
    return app->guest ? app->last_key + app->guest->limits.idle_seconds * SECOND : NEVER;
}

/* The synthesizer fails in its own time, and a menu that sleeps would not hear of it. */
static microseconds sound_deadline(const struct app *app)
{
    microseconds settled = app->last_key + SECOND;
    return app->settings.sound == SOUND_ON && clock_now() < settled ? settled : NEVER;
}

static microseconds next_wake(struct app *app)
{
    microseconds at = time_min(navigation_top(app)->wake_at, board_wake_at(app->scores.board));
    at = time_min(at, time_min(idle_deadline(app), sound_deadline(app)));
    return time_min(at, app->next_reload);
}

static bool take_problem(struct app *app, struct problem *problem)
{
    const char *silence = sound_take_failure(app->sound);
    if (silence)
        problem_set(problem, "%s", silence);
    return silence || (app->live.run && run_take_trouble(app->live.run, problem));
}

static struct loop_request request(void *context)
{
    struct app *app = context;
    struct problem problem;
    if (take_problem(app, &problem))
        navigation_tell(app, &problem);

    const struct layer *top = navigation_top(app);
    struct loop_request request = {
        .frame = {.display = app->settings.display,
                  .palette = art_palette(app->art),
                  .palette_edition = app->art_edition},
        .quit = app->quit,
        .ticking = top->screen->tick && !app->watching.paused,
        .playing = top->screen == &screen_play && !app->live.bot,
        .redraw = app->redraw,
        .bell = sound_take_bell(app->sound),
        .wake_at = next_wake(app),
        .watched = board_descriptor(app->scores.board),
    };
    return request;
}

static void take_key(void *context, const struct input *input)
{
    struct app *app = context;
    app->last_key = input->time;
    sound_note_key(app->sound);
    navigation_key(app, input);
}

static void interrupt(void *context, enum interruption reason)
{
    struct app *app = context;
    const struct screen *screen = navigation_top(app)->screen;
    if (screen->interrupt)
        screen->interrupt(app, reason);
}

static void tick(void *context, microseconds due)
{
    struct app *app = context;
    const struct screen *screen = navigation_top(app)->screen;
    if (screen->tick)
        screen->tick(app, due);
}

static bool reload_art(struct app *app, struct problem *problem)
{
    struct art *art = art_load(app->assets, problem);
    if (!art)
        return false;
    if (app->playfield.world)
        renderer_prepare(app->playfield.renderer, art, app->playfield.world->level);
    art_free(app->art);
    app->art = art;
    app->art_edition++;
    return true;
}

static void reload(struct app *app)
{
    struct problem problem, told;
    bool art_loaded = reload_art(app, &problem);
    app->redraw = true;
    if (live_reload(app, &problem) && art_loaded) {
        messages_announce(&app->playfield.messages, UI_GOOD, "Data reloaded");
        return;
    }
    problem_set(&told, "%s. The last good one stays in force.", problem.text);
    navigation_tell(app, &told);
}

static void wake(void *context, microseconds now)
{
    struct app *app = context;
    if (now >= idle_deadline(app))
        app->quit = app->guest->went_idle = true;
    if (now >= app->next_reload) {
        app->next_reload = now + RELOAD_INTERVAL;
        if (assets_refresh(app->assets))
            reload(app);
    }
    submission_wake(app, now);
    const struct screen *screen = navigation_top(app)->screen;
    if (screen->wake)
        screen->wake(app, now);
}

static void draw_playfield(struct app *app, bool behind_menu, struct canvas *canvas)
{
    const struct settings *settings = &app->settings;
    char idle_text[TEXT_SIZE] = "";
    if (app->live.bot && !behind_menu)
        messages_name_keys(&settings->bindings, "The bot is playing   {pause} pause", idle_text);
    else if (app->live.run && !behind_menu)
        messages_name_keys(&settings->bindings, "{help} help   {map} map   {pause} pause",
                           idle_text);
    if (app->guest && app->live.run) {
        size_t length = strlen(idle_text);
        snprintf(idle_text + length, sizeof idle_text - length, "%sCode %s", length ? "   " : "",
                 app->guest->code);
    }
    playfield_draw(&app->playfield,
                   (struct playfield_scene){
                       .view = {.field_of_view_degrees = settings->field_of_view_degrees,
                                .detail = app->facts.detail,
                                .reduced_flashing = settings->reduced_flashing},
                       .bindings = &settings->bindings,
                       .idle_text = idle_text,
                       .behind_menu = behind_menu,
                   },
                   canvas);
}

static void draw_facts(const struct frame_facts *facts, struct canvas *canvas)
{
    char trip[32] = "no answers", text[TEXT_SIZE];
    if (facts->round_trip >= 0)
        snprintf(trip, sizeof trip, "round trip %d ms", (int)(facts->round_trip / MILLISECOND));
    snprintf(text, sizeof text, " %d fps  %d kB/s  %s  detail %d/%d ", facts->fps,
             (facts->bytes_per_second + 500) / 1000, trip, facts->detail, DETAIL_HIGH);
    canvas_text(canvas, 0, canvas->rows - 4, text, UI_INFO, UI_BLACK);
}

static void draw_too_small(struct app *app, struct canvas *canvas)
{
    struct box all = {0, 0, canvas->columns, canvas->rows};
    if (navigation_top(app)->screen == &screen_play)
        pause_open(app, "The window was too small to play in.");
    canvas_fill_cells(canvas, all, UI_BLACK);
    text_draw_wrapped(canvas, all, "Window too small", UI_BRIGHT, UI_BLACK);
}

static void draw(void *context, struct canvas *canvas, const struct frame_facts *facts)
{
    struct app *app = context;
    const struct screen *screen = navigation_top(app)->screen;
    app->facts = *facts;
    app->columns = canvas->columns;
    app->rows = canvas->rows;
    if (canvas->columns < LEAST_COLUMNS || canvas->rows < LEAST_ROWS) {
        draw_too_small(app, canvas);
        app->redraw = false;
        return;
    }
    app->redraw = false;
    if (app->playfield.world && !screen->covers)
        draw_playfield(app, screen->fill != NULL, canvas);
    else
        backdrop_draw_flames(canvas, app->depth == 1 && !screen->covers ? app->art : NULL);
    if (screen->fill) {
        struct page page = navigation_page(app);
        page_draw(&page, &navigation_top(app)->cursor, canvas);
        page_free(&page);
    } else if (app->show_facts) {
        draw_facts(facts, canvas);
    }
    if (screen->overlay)
        screen->overlay(app, canvas);
}

struct loop_client client_for(struct app *app)
{
    const struct guest *guest = app->guest;
    return (struct loop_client){
        .context = app,
        .request = request,
        .key = take_key,
        .interrupt = interrupt,
        .tick = tick,
        .wake = wake,
        .frames = {app, draw, guest ? guest->limits.columns : 0, guest ? guest->limits.rows : 0},
        .assume_utf8 = guest != NULL,
        .forbid_suspend = guest != NULL,
    };
}
