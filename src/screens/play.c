/* The game itself: keys or the bot drive a run, which this screen owns. */
#include "game/descent/descent.h"
#include "match/broadcast.h"
#include "records/records.h"
#include "screens/parts/saving.h"
#include "screens/parts/steering.h"
#include "screens/parts/world_view.h"
#include "screens/records/racing.h"

struct play {
    struct bot *bot; /* if it is the one playing */
    struct broadcast *broadcast;
    int edition; /* of the world that the playfield shows */
};

static void show_level(struct screen *screen, struct services *services)
{
    struct play *play = screen->state;
    const struct world *world = run_world(screen->run);
    play->edition = run_edition(screen->run);
    playfield_enter(&services->playfield, world, LOCAL_PLAYER, services->data.art,
                    run_summary(screen->run).level);
    if (world->ticks == 0 && world->level->story[0])
        messages_announce(&services->playfield.messages, UI_GOLD, world->level->story);
    racing_enter(services);
}

static void follow_edition(struct screen *screen, struct services *services)
{
    const struct play *play = screen->state;
    if (play->edition != run_edition(screen->run))
        show_level(screen, services);
}

static void end_level(struct screen *screen, struct services *services)
{
    const enum screen_id results[] = {
        [RUN_UNFINISHED] = world_is_descent(run_world(screen->run)) ? SCREEN_SHOP : SCREEN_TALLY,
        [RUN_WON] = SCREEN_VICTORY,
        [RUN_DIED] = SCREEN_DEATH};
    const struct play *play = screen->state;
    saving_try(services, screen->run);
    controls_release(services->controls);
    services->playfield.messages = (struct messages){0};
    if (play->bot)
        profile_settle_run(&services->profile, screen->run, true);
    navigate_to(&services->navigation,
                (struct route){results[run_summary(screen->run).result], .run = screen->run});
    navigate_guard_keys(&services->navigation, false);
}

static void open_play(struct screen *screen, struct services *services, const struct route *route)
{
    struct play *play = screen->state;
    struct run_plan plan = run_summary(route->run).plan;
    play->bot = plan.bot ? bot_create(plan.bot_style, plan.course.seed) : NULL;
    screen->ticking = true;
    screen->holds_keys = !plan.bot;
    show_level(screen, services);
    /* A run that was saved at its results comes back to them. */
    if (run_world(screen->run)->outcome != OUTCOME_PLAYING)
        end_level(screen, services);
}

static void close_play(struct screen *screen, struct services *services)
{
    struct play *play = screen->state;
    broadcast_end(&play->broadcast);
    profile_settle_run(&services->profile, screen->run, !services->navigation.quit);
    racing_leave(services, screen->run);
    records_settle(&services->profile, screen->run);
    run_close(screen->run);
    saves_prune(services->profile.saves_path);
    if (play->bot)
        bot_free(play->bot);
    controls_release(services->controls);
    services->playfield.world = NULL;
}

static bool reload(struct screen *screen, struct services *services, struct problem *problem)
{
    bool loaded = launch_reload(&services->data, screen->run, problem);
    follow_edition(screen, services);
    return loaded;
}

static const char *idle_hint(const struct play *play, const struct guest *guest)
{
    if (play->bot)
        return "The bot is playing   {pause} pause";
    if (guest && !guest->knows_code)
        return "{help} help   {map} map   {pause} pause: note your code there";
    return "{help} help   {map} map   {pause} pause";
}

static void draw(const struct screen *screen, const struct services *services,
                 struct drawing drawing)
{
    const struct play *play = screen->state;
    char idle_text[TEXT_SIZE] = "";
    if (!drawing.behind_dialog)
        messages_name_keys(services_bindings(services), idle_hint(play, services->profile.guest),
                           idle_text);
    world_view_draw(services, idle_text, drawing);
}

static void play_tick(struct screen *screen, struct services *services, microseconds due)
{
    struct play *play = screen->state;
    const struct profile *profile = &services->profile;
    const struct world *world = run_world(screen->run);
    struct command command = steering_command(services, due);
    run_tick(screen->run, play->bot ? bot_command(play->bot, world, LOCAL_PLAYER) : command);
    broadcast_follow(&play->broadcast, screen->run,
                     profile->settings.watchers ? profile_name(profile) : NULL);
    racing_follow(services);
    world_view_follow(services, true);
}

static void give_way(struct navigation *navigation)
{
    navigate_to_title(navigation);
    navigate_notice(navigation, "This run has been resumed in another game, and goes on there.");
    navigate_guard_keys(navigation, false);
}

static void tick(struct screen *screen, struct services *services, microseconds due)
{
    if (run_taken_over(screen->run))
        give_way(&services->navigation);
    else if (run_world(screen->run)->outcome == OUTCOME_PLAYING)
        play_tick(screen, services, due);
    else if (!world_view_linger(&services->playfield))
        end_level(screen, services);
}

static void pause_for(struct screen *screen, struct services *services, const char *reason)
{
    navigate_to(&services->navigation,
                (struct route){SCREEN_PAUSE, .run = screen->run, .text = reason});
}

static bool take_key(struct screen *screen, struct services *services, const struct input *input)
{
    enum action action = steering_key(services, input);
    if (action == ACTION_PAUSE || action == ACTION_HELP)
        pause_for(screen, services, NULL);
    if (action == ACTION_HELP)
        navigate_to(&services->navigation, (struct route){.screen = SCREEN_HELP});
    return true;
}

static void interrupt(struct screen *screen, struct services *services, enum interruption reason)
{
    static const char *const reasons[] = {
        [INTERRUPTED_BY_FOCUS] = "The window lost the keyboard.",
        [INTERRUPTED_BY_STALL] = "The link stalled.",
        [INTERRUPTED_BY_SUSPEND] = "Welcome back.",
        [INTERRUPTED_BY_SIZE] = "The window was too small to play in.",
    };
    const struct play *play = screen->state;
    /* Somebody watching the bot loses nothing by looking away. */
    if (play->bot && (reason == INTERRUPTED_BY_FOCUS || reason == INTERRUPTED_BY_STALL))
        return;
    pause_for(screen, services, reasons[reason]);
    /* The keys typed into a stalled link arrive whenever it comes back. */
    if (reason == INTERRUPTED_BY_STALL)
        navigate_guard_keys(&services->navigation, true);
}

const struct screen_type play_screen = {
    .state_size = sizeof(struct play),
    .open = open_play,
    .close = close_play,
    .background = draw,
    .key = take_key,
    .tick = tick,
    .interrupt = interrupt,
    .refresh = follow_edition,
    .reload = reload,
};
