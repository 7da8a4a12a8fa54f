/* A match that is played in or watched, which this screen owns. No other screen stops it. */
#include "screens/match/match_view.h"
#include "screens/match/sitting.h"
#include "screens/parts/steering.h"
#include "screens/parts/world_view.h"
#include "ui/menu.h"

static bool is_watcher(const struct screen *screen)
{
    const struct sitting *sitting = screen->state;
    return sitting->watching;
}

static void open_match(struct screen *screen, struct services *services, const struct route *route)
{
    struct sitting *sitting = screen->state;
    *sitting = (struct sitting){
        .lineup = lineup_start(), .watching = route->watching, .idle_at = clock_now() + IDLE_AFTER};
    services->playfield.messages = (struct messages){0};
    screen->ticking = true;
    screen->holds_keys = !route->watching;
    screen->wake_at = clock_now();
}

static void close_match(struct screen *screen, struct services *services)
{
    (services->hung_up ? match_drop : match_leave)(screen->match);
    controls_release(services->controls);
    services->playfield.world = NULL;
}

/* One who never got in, or only watched, is back where they chose it. */
static void end(struct screen *screen, struct services *services)
{
    const struct sitting *sitting = screen->state;
    if (screen->covered || sitting->has_played)
        navigate_to_title(&services->navigation);
    else
        navigate_back(&services->navigation);
    navigate_notice(&services->navigation, "%s", match_reason(screen->match));
    navigate_guard_keys(&services->navigation, false);
}

static void wake(struct screen *screen, struct services *services)
{
    screen->ticks_followed += sitting_follow(screen->state, screen->match, services);
    screen->watched = match_descriptor(screen->match);
    screen->wake_at = match_wake_at(screen->match);
    if (match_phase(screen->match) == MATCH_OVER)
        end(screen, services);
}

static void tick(struct screen *screen, struct services *services, microseconds due)
{
    struct sitting *sitting = screen->state;
    struct playfield *playfield = &services->playfield;
    lineup_age(&sitting->lineup);
    if (!playfield->world)
        return;
    if (playfield->world->outcome != OUTCOME_PLAYING)
        world_view_linger(playfield);
    if (is_watcher(screen) || screen->covered || due >= sitting->idle_at)
        return;
    /* One who waits to be revived has nothing to press. */
    if (playfield_may_follow_others(playfield))
        sitting->idle_at = due + IDLE_AFTER;
    match_send(screen->match, steering_command(services, due), services->window.round_trip);
}

static void open_over(struct screen *screen, struct services *services, enum screen_id id)
{
    controls_release(services->controls);
    navigate_to(&services->navigation, (struct route){id, .match = screen->match});
}

static void take_player_key(struct screen *screen, struct services *services,
                            const struct input *input)
{
    struct sitting *sitting = screen->state;
    enum action action = steering_key(services, input);
    if (input->type != INPUT_RELEASE)
        sitting->idle_at = input->time + IDLE_AFTER;
    if (action == ACTION_PAUSE || action == ACTION_HELP)
        open_over(screen, services, action == ACTION_HELP ? SCREEN_HELP : SCREEN_MATCH_MENU);
    else if (action == ACTION_CHAT && match_has_chat(screen->match))
        open_over(screen, services, SCREEN_CHAT);
    else if (action == ACTION_CHAT)
        messages_say(&services->playfield.messages, UI_GOLD, "Chat is turned off here");
    else if (action == ACTION_USE)
        playfield_follow_next(&services->playfield, 1);
}

static void take_watcher_key(struct screen *screen, struct services *services,
                             const struct input *input)
{
    const struct bindings *bindings = services_bindings(services);
    enum menu_key key = menu_key_of(bindings, input);
    enum action action = bindings_action(bindings, input);
    if (key == MENU_BACK || menu_is_quit(bindings, input))
        navigate_back(&services->navigation);
    else if (action == ACTION_HELP)
        open_over(screen, services, SCREEN_HELP);
    else if (!services->playfield.world)
        return;
    else if (action != ACTION_STATS &&
             (key == MENU_LEFT || key == MENU_RIGHT || key == MENU_CHOOSE))
        playfield_follow_next(&services->playfield, key == MENU_LEFT ? -1 : 1);
    else
        world_view_toggle(services, action);
}

static bool take_key(struct screen *screen, struct services *services, const struct input *input)
{
    const struct sitting *sitting = screen->state;
    if (services->playfield.world && !is_watcher(screen))
        take_player_key(screen, services, input);
    else if (menu_is_press(input) && (!sitting->has_played || input->key == KEYCODE_ESCAPE))
        take_watcher_key(screen, services, input);
    return true;
}

/* Nothing can pause a match. A window that has only lost the keyboard may still be in view. */
static void interrupt(struct screen *screen, struct services *services, enum interruption reason)
{
    struct sitting *sitting = screen->state;
    controls_release(services->controls);
    if (reason != INTERRUPTED_BY_FOCUS)
        sitting->idle_at = 0;
}

static void come_back(struct screen *screen, struct services *services)
{
    (void)services;
    struct sitting *sitting = screen->state;
    sitting->idle_at = clock_now() + IDLE_AFTER;
}

const struct screen_type match_screen = {
    .state_size = sizeof(struct sitting),
    .open = open_match,
    .close = close_match,
    .background = match_view_draw,
    .key = take_key,
    .tick = tick,
    .wake = wake,
    .interrupt = interrupt,
    .refresh = come_back,
    .runs_on = true,
};
