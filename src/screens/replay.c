/* Watching a replay, which this screen owns. */
#include <stdio.h>

#include "base/util.h"
#include "screens/match/interlude.h"
#include "screens/parts/results.h"
#include "screens/parts/world_view.h"
#include "screens/progress.h"
#include "ui/menu.h"

/* Speeds are in quarters of real time. */
enum { SLOWEST = 1, REAL_TIME = 4, FASTEST = 64 };

struct viewing {
    struct replay *replay;
    struct lineup lineup; /* of a match */
    int edition;          /* of the world that the playfield shows */
    int speed;
    int quarters; /* of a tick, that have passed and not been played */
};

static void follow_edition(struct viewing *viewing, struct services *services)
{
    struct playfield *playfield = &services->playfield;
    const struct world *world = replay_world(viewing->replay);
    bool fresh = !playfield->world || viewing->edition != replay_edition(viewing->replay);
    viewing->lineup.introduced &= !fresh;
    lineup_take_roster(&viewing->lineup, replay_roster(viewing->replay));
    if (!fresh)
        return;
    int level = replay_summary(viewing->replay).level;
    viewing->edition = replay_edition(viewing->replay);
    if (world->mode == MODE_SOLO)
        playfield_enter(playfield, world, LOCAL_PLAYER, services->data.art, level);
    else
        playfield_enter_match(playfield, world, &viewing->lineup, services->data.art, level);
}

static void open_replay(struct screen *screen, struct services *services, const struct route *route)
{
    struct viewing *viewing = screen->state;
    *viewing =
        (struct viewing){.replay = route->replay, .lineup = lineup_start(), .speed = REAL_TIME};
    screen->ticking = true;
    follow_edition(viewing, services);
}

static void close_replay(struct screen *screen, struct services *services)
{
    struct viewing *viewing = screen->state;
    replay_close(viewing->replay);
    services->playfield.world = NULL;
}

static bool is_ending(struct playfield *playfield)
{
    enum outcome outcome = playfield->world->outcome;
    bool shown =
        playfield_is_match(playfield) ? outcome != OUTCOME_PLAYING : outcome == OUTCOME_DIED;
    return shown && world_view_linger(playfield);
}

static void tick(struct screen *screen, struct services *services, microseconds due)
{
    (void)due;
    struct viewing *viewing = screen->state;
    for (viewing->quarters += viewing->speed; viewing->quarters >= REAL_TIME;) {
        struct problem problem;
        viewing->quarters -= REAL_TIME;
        enum replay_step step = replay_step(viewing->replay, &problem);
        follow_edition(viewing, services);
        if (step == REPLAY_ENDED && is_ending(&services->playfield))
            continue;
        if (step != REPLAY_MOVED) {
            viewing->quarters = 0;
            screen->ticking = false;
            if (step == REPLAY_BROKEN)
                navigate_failure(&services->navigation, &problem);
            return;
        }
        lineup_age(&viewing->lineup);
        world_view_follow(services, viewing->speed <= 2 * REAL_TIME);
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

static enum replay_step seek_work(void *replay, microseconds slice, struct problem *problem)
{
    return replay_work(replay, slice, problem);
}

static int seek_percent(const void *replay)
{
    return replay_percent(replay);
}

/* A replay that stands still at a death shows where the fall ends, or a match's results. */
static void show_arrival(struct screen *screen, struct services *services)
{
    follow_edition(screen->state, services);
    while (!screen->ticking && is_ending(&services->playfield))
        continue;
}

static void seek(struct screen *screen, struct services *services, int position)
{
    const struct viewing *viewing = screen->state;
    struct slow_work work = {"Seeking", viewing->replay, seek_work, seek_percent, NULL};
    struct problem problem;
    if (!replay_aim(viewing->replay, position, &problem) ||
        !progress_start(services, work, &problem))
        navigate_failure(&services->navigation, &problem);
    show_arrival(screen, services);
}

static bool take_key(struct screen *screen, struct services *services, const struct input *input)
{
    struct viewing *viewing = screen->state;
    enum action action = bindings_action(services_bindings(services), input);
    uint32_t key = bindings_latin_key(services_bindings(services), input);
    int target = seek_target(viewing->replay, key, action);
    if (!menu_is_press(input))
        return true;
    if (input->key == KEYCODE_ESCAPE || key == 'q')
        navigate_back(&services->navigation);
    else if (target >= 0)
        seek(screen, services, target);
    else if (input->key == ' ' || action == ACTION_PAUSE)
        screen->ticking = !screen->ticking;
    else if (input->key == KEYCODE_UP || input->key == '+' || action == ACTION_FORWARD)
        viewing->speed = int_min(2 * viewing->speed, FASTEST);
    else if (input->key == KEYCODE_DOWN || input->key == '-' || action == ACTION_BACK)
        viewing->speed = int_max(viewing->speed / 2, SLOWEST);
    else if (action == ACTION_USE)
        playfield_follow_next(&services->playfield, 1);
    else
        world_view_toggle(services, action);
    return true;
}

static bool shows_results(const struct playfield *playfield)
{
    return playfield_is_match(playfield) && world_view_has_ended(playfield);
}

static void draw_position(const struct screen *screen, const struct services *services,
                          struct drawing drawing)
{
    struct canvas *canvas = drawing.canvas;
    int row = (shows_results(&services->playfield) ? canvas->rows
                                                   : world_view_cells(services, drawing).height) -
              1;
    const struct viewing *viewing = screen->state;
    int position = replay_position(viewing->replay), length = replay_length(viewing->replay);
    static const char *const endings[] = {
        [RUN_UNFINISHED] = "End", [RUN_WON] = "Won", [RUN_DIED] = "Died"};
    const char *state = screen->ticking ? "Replay" : "Paused";
    if (position >= length)
        state = endings[replay_recorded(viewing->replay).result];
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, " %-6s %s/%s x%-4g  %s", state, text_duration(position).text,
             text_duration(length).text, (double)viewing->speed / REAL_TIME,
             canvas->columns >= 78 ? "Space pause  Left Right seek  Up Down speed  Esc"
                                   : "Space, arrows, Esc");
    canvas_fill_cells(canvas, (struct box){0, row, canvas->columns, 1}, UI_PANEL);
    canvas_text(canvas, 0, row, text, UI_INFO, UI_PANEL);
}

static void draw_world(const struct screen *screen, const struct services *services,
                       struct drawing drawing)
{
    const struct viewing *viewing = screen->state;
    char keys[TEXT_SIZE] = "";
    if (playfield_is_match(&services->playfield) && !drawing.behind_dialog && !drawing.for_cast)
        messages_name_keys(services_bindings(services), "{use} next player   {stats} scores", keys);
    if (shows_results(&services->playfield))
        interlude_draw(
            services,
            (struct interlude){results_ending(replay_recorded(viewing->replay)), .keys = ""},
            drawing);
    else
        world_view_draw(services, keys, drawing);
}

const struct screen_type replay_screen = {
    .state_size = sizeof(struct viewing),
    .open = open_replay,
    .close = close_replay,
    .background = draw_world,
    .overlay = draw_position,
    .key = take_key,
    .tick = tick,
    .refresh = show_arrival,
};
