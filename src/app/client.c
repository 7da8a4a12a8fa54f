#include "app/client.h"

#include "app/keys.h"
#include "app/notices.h"
#include "app/reload.h"
#include "screens/parts/saving.h"

#define RELOAD_INTERVAL (250 * MILLISECOND)

static microseconds idle_deadline(const struct client *client)
{
    const struct guest *guest = client->services.profile.guest;
    return guest ? client->stack.last_key + guest->limits.idle_seconds * SECOND : NEVER;
}

/* The synthesizer fails in its own time, and a menu that sleeps would not hear of it. */
static microseconds sound_deadline(const struct client *client)
{
    microseconds settled = client->stack.last_key + SECOND;
    bool asked_for = client->services.profile.settings.sound == SOUND_ON;
    return asked_for && clock_now() < settled ? settled : NEVER;
}

static microseconds next_wake(struct client *client)
{
    microseconds at = time_min(client->next_reload, board_wake_at(client->services.profile.board));
    return time_min(at, time_min(idle_deadline(client), sound_deadline(client)));
}

static bool is_too_small(int columns, int rows)
{
    return columns < LEAST_COLUMNS || rows < LEAST_ROWS;
}

static void add_running_screens(struct screen_stack *stack, struct loop_request *asked)
{
    for (struct screen *screen = NULL; (screen = stack_next_running(stack, screen));) {
        asked->ticking |= screen->ticking;
        asked->wake_at = time_min(asked->wake_at, screen->wake_at);
        asked->ticks_followed += screen->ticks_followed;
        screen->ticks_followed = 0;
        if (screen->watched >= 0)
            asked->watched[1] = screen->watched;
    }
}

/* The loop calls this after each of the others, so here is where their requests are met. */
static struct loop_request request(void *context)
{
    struct client *client = context;
    struct services *services = &client->services;
    const struct settings *settings = &services->profile.settings;
    bool redraw = stack_navigate(&client->stack, services) || client->redraw;
    sound_set_mode(services->sound, settings->sound);
    sound_set_volume(services->sound, settings->volume_percent);
    notices_show_new(&client->stack, services);
    redraw |= stack_navigate(&client->stack, services);
    client->redraw = false;

    const struct screen *top = stack_top(&client->stack);
    struct samples samples = {0};
    if (top->type->samples && !is_too_small(services->window.columns, services->window.rows))
        top->type->samples(top, services, &samples);
    struct loop_request asked = {
        .frame = {settings->display, art_palette(services->data.art), services->data.art_edition},
        .samples = samples,
        .bindings = &settings->bindings,
        .quit = services->navigation.quit,
        .playing = top->holds_keys,
        .redraw = redraw,
        .bell = sound_take_bell(services->sound),
        .wake_at = next_wake(client),
        .watched = {board_descriptor(services->profile.board), -1},
    };
    add_running_screens(&client->stack, &asked);
    return asked;
}

static void take_key(void *context, const struct input *input)
{
    struct client *client = context;
    sound_note_key(client->services.sound);
    keys_deliver(&client->stack, &client->services, input);
    client->redraw = true;
}

static bool may_quit(void *context)
{
    struct client *client = context;
    return stack_has(&client->stack, &unsaved_screen) ||
           saving_may_leave(&client->services, stack_run(&client->stack), 0);
}

static void interrupt(void *context, enum interruption reason)
{
    struct client *client = context;
    struct screen *top = stack_top(&client->stack);
    if (top->type->interrupt)
        top->type->interrupt(top, &client->services, reason);
}

static void tick(void *context, microseconds due)
{
    struct client *client = context;
    for (struct screen *screen = NULL; (screen = stack_next_running(&client->stack, screen));)
        if (screen->ticking)
            screen->type->tick(screen, &client->services, due);
}

static void wake_screens(struct client *client, microseconds now)
{
    for (struct screen *screen = NULL; (screen = stack_next_running(&client->stack, screen));) {
        if (now < screen->wake_at && screen->watched < 0)
            continue;
        screen->wake_at = NEVER;
        screen->type->wake(screen, &client->services);
        client->redraw = true;
    }
}

static void wake(void *context, microseconds now)
{
    struct client *client = context;
    struct services *services = &client->services;
    struct screen *top = stack_top(&client->stack);
    if (now >= idle_deadline(client)) {
        services->profile.guest->departure = DEPARTURE_IDLE;
        navigate_quit(&services->navigation);
    }
    if (board_wake(services->profile.board, now)) {
        client->redraw = true;
        if (top->type->refresh)
            top->type->refresh(top, services);
    }
    wake_screens(client, now);
    if (now >= client->next_reload) {
        client->next_reload = now + RELOAD_INTERVAL;
        client->redraw |= reload_data(&client->stack, services);
    }
}

static void reload(void *context)
{
    struct client *client = context;
    reload_host(&client->stack, &client->services);
    client->redraw = true;
}

static void draw(void *context, struct canvas *canvas, const struct frame_facts *facts)
{
    const struct client *client = context;
    if (!is_too_small(canvas->columns, canvas->rows)) {
        stack_draw(&client->stack, &client->services, facts, canvas);
        return;
    }
    struct box all = {0, 0, canvas->columns, canvas->rows};
    canvas_fill_cells(canvas, all, UI_BLACK);
    text_draw_wrapped(canvas, all, "Window too small", UI_BRIGHT, UI_BLACK);
}

static void note_window(void *context, struct window_facts window)
{
    struct client *client = context;
    struct window_facts *before = &client->services.window;
    client->redraw |= window.columns != before->columns || window.rows != before->rows ||
                      window.key_releases != before->key_releases;
    *before = window;
    if (is_too_small(window.columns, window.rows))
        interrupt(client, INTERRUPTED_BY_SIZE);
}

struct loop_client client_start(struct client *client)
{
    const struct guest *guest = client->services.profile.guest;
    client->stack.last_key = clock_now();
    client->next_reload = assets_directory(client->services.data.assets) ? 0 : NEVER;
    stack_navigate(&client->stack, &client->services);
    return (struct loop_client){
        .context = client,
        .request = request,
        .key = take_key,
        .may_quit = may_quit,
        .interrupt = interrupt,
        .tick = tick,
        .wake = wake,
        .reload = guest ? reload : NULL,
        .shown = note_window,
        .frames = {client, draw, guest ? guest->limits.columns : 0, guest ? guest->limits.rows : 0},
        .hosted = guest,
        .longest_stall = guest ? guest->limits.stall_seconds * SECOND : 0,
    };
}
