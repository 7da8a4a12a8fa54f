/* Watching a replay. */
#include <stdio.h>

#include "app/screens/screens.h"
#include "base/util.h"

/* Speeds are in quarters of real time. */
enum { SLOWEST = 1, REAL_TIME = 4, FASTEST = 64 };

static void follow_edition(struct app *app)
{
    struct watching *watching = &app->watching;
    if (app->playfield.world && watching->edition == replay_edition(watching->replay))
        return;
    watching->edition = replay_edition(watching->replay);
    playfield_enter(&app->playfield, replay_world(watching->replay), 0, app->art,
                    replay_summary(watching->replay).level);
}

static void close_replay(struct app *app)
{
    replay_close(app->watching.replay);
    app->watching = (struct watching){0};
    app->playfield.world = NULL;
    /* Started from the shell, it goes back there. */
    app->quit = app->depth == 1;
    if (app->quit)
        title_open(app);
    else
        navigation_pop(app);
}

static void pause_replay(struct app *app)
{
    app->watching.paused = app->redraw = true;
}

static void tick_replay(struct app *app, microseconds due)
{
    (void)due;
    struct watching *watching = &app->watching;
    for (watching->ticks += watching->speed; watching->ticks >= REAL_TIME;) {
        struct problem problem;
        watching->ticks -= REAL_TIME;
        enum replay_step step = replay_step(watching->replay, &problem);
        follow_edition(app);
        if (step != REPLAY_MOVED) {
            watching->ticks = 0;
            pause_replay(app);
            if (step == REPLAY_BROKEN)
                navigation_tell(app, &problem);
            return;
        }
        playfield_follow(&app->playfield, &app->settings.bindings);
        if (watching->speed <= 2 * REAL_TIME)
            sound_follow(app->sound, app->playfield.world, 0);
    }
}

/* Where a key seeks to, or -1. */
static int seek_target(const struct replay *replay, uint32_t key, enum action action)
{
    int seconds = 0;
    if (key == KEYCODE_HOME || key == KEYCODE_END)
        return key == KEYCODE_HOME ? 0 : replay_length(replay);
    if (key >= '1' && key <= '9')
        return (int)((int64_t)replay_length(replay) * (key - '0') / 10);
    if (key == KEYCODE_PAGE_UP || key == KEYCODE_PAGE_DOWN)
        seconds = key == KEYCODE_PAGE_UP ? -60 : 60;
    else if (key == KEYCODE_LEFT || action == ACTION_TURN_LEFT || action == ACTION_STRAFE_LEFT)
        seconds = -10;
    else if (key == KEYCODE_RIGHT || action == ACTION_TURN_RIGHT || action == ACTION_STRAFE_RIGHT)
        seconds = 10;
    return seconds ? int_max(replay_position(replay) + seconds * TICKS_PER_SECOND, 0) : -1;
}

static void seek(struct app *app, int position)
{
    struct problem problem;
    bool found = replay_seek(app->watching.replay, position, &problem);
    follow_edition(app);
    if (!found)
        navigation_tell(app, &problem);
}

static bool take_replay_key(struct app *app, const struct input *input)
{
    struct watching *watching = &app->watching;
    enum action action = bindings_action(&app->settings.bindings, input);
    int target = seek_target(watching->replay, input->key, action);
    if (!navigation_is_stroke(input))
        return true;
    app->redraw = true;
    if (input->key == KEYCODE_ESCAPE || input->key == 'q')
        close_replay(app);
    else if (target >= 0)
        seek(app, target);
    else if (input->key == ' ' || action == ACTION_PAUSE)
        watching->paused = !watching->paused;
    else if (input->key == KEYCODE_UP || input->key == '+' || action == ACTION_FORWARD)
        watching->speed = int_min(2 * watching->speed, FASTEST);
    else if (input->key == KEYCODE_DOWN || input->key == '-' || action == ACTION_BACK)
        watching->speed = int_max(watching->speed / 2, SLOWEST);
    else
        play_toggle(app, action);
    return true;
}

static void draw_transport(const struct app *app, struct canvas *canvas)
{
    const struct watching *watching = &app->watching;
    int position = replay_position(watching->replay), length = replay_length(watching->replay);
    static const char *const endings[] = {
        [RUN_UNFINISHED] = "End", [RUN_WON] = "Won", [RUN_DIED] = "Died"};
    const char *state = watching->paused ? "Paused" : "Replay";
    if (position >= length)
        state = endings[replay_recorded(watching->replay).result];
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, " %-6s %s/%s x%-4g  %s", state, text_duration(position).text,
             text_duration(length).text, (double)watching->speed / REAL_TIME,
             canvas->columns >= 78 ? "Space pause  Left Right seek  Up Down speed  Esc"
                                   : "Space, arrows, Esc");
    canvas_fill_cells(canvas, (struct box){0, canvas->rows - 3, canvas->columns, 1}, UI_PANEL);
    canvas_text(canvas, 0, canvas->rows - 3, text, UI_INFO, UI_PANEL);
}

void watch_open(struct app *app, struct replay *replay)
{
    static const struct screen screen = {
        .key = take_replay_key, .tick = tick_replay, .overlay = draw_transport};
    app->watching = (struct watching){.replay = replay, .speed = REAL_TIME};
    follow_edition(app);
    navigation_push(app, &screen);
}

bool watch_file(struct app *app, const char *path, struct problem *problem)
{
    struct replay *replay = replay_open(path, problem);
    if (replay)
        watch_open(app, replay);
    return replay != NULL;
}
