/* The game itself: keys and the bot drive the run. */
#include "app/screens/screens.h"

/* How long the last moment of a level stays in view. */
enum { DEATH_TICKS = 75, EXIT_TICKS = 20 };

static void tick_play(struct app *app, microseconds due)
{
    struct live *live = &app->live;
    const struct world *world = run_world(live->run);
    if (run_taken_over(live->run)) {
        struct problem problem;
        problem_set(&problem, "This run has been resumed in another game, and goes on there.");
        title_open(app);
        navigation_tell(app, &problem);
        navigation_deafen(app, false);
    } else if (world->outcome == OUTCOME_PLAYING) {
        struct command command =
            controls_command(live->controls, &app->settings.handling, world->tuning, due);
        for (enum action action; (action = controls_take_action(live->controls)) != ACTION_NONE;)
            play_toggle(app, action);
        run_tick(live->run, live->bot ? bot_command(live->bot, world, 0) : command);
        playfield_follow(&app->playfield, &app->settings.bindings);
        sound_follow(app->sound, world, 0);
    } else if (++app->playfield.ended_ticks >=
               (world->outcome == OUTCOME_DIED ? DEATH_TICKS : EXIT_TICKS)) {
        results_open(app);
    }
}

void play_toggle(struct app *app, enum action action)
{
    if (action == ACTION_MAP)
        app->playfield.map = (app->playfield.map + 1) % MINIMAP_SIZE_COUNT;
    else if (action == ACTION_STATS)
        app->show_facts = !app->show_facts;
    else if (action == ACTION_MUTE)
        messages_say(&app->playfield.messages, UI_TEXT, "Sound %s",
                     sound_toggle_mute(app->sound) ? "muted" : "restored");
}

/* The rules ignore these keys, which would leave the player wondering. */
static void explain_lack(struct app *app, enum action action)
{
    const struct carry *carry = &app->playfield.world->players[0].carry;
    int weapon = (int)action - ACTION_WEAPON_1;
    if (weapon >= 0 && weapon < WEAPON_COUNT && !(carry->weapons & (1 << weapon)))
        messages_say(&app->playfield.messages, UI_QUIET, "You have no %s yet",
                     text_words(weapon_names[weapon]).text);
    else if (action == ACTION_GRENADE && carry->ammo[AMMO_GRENADES] == 0)
        messages_say(&app->playfield.messages, UI_QUIET, "You have no grenades");
}

static bool take_play_key(struct app *app, const struct input *input)
{
    if (input->type == INPUT_PASTED)
        return true;
    enum action action = bindings_action(&app->settings.bindings, input);
    controls_key(app->live.controls, &app->settings.handling, action, input);
    if (input->type != INPUT_TYPED && input->type != INPUT_PRESS)
        return true;
    explain_lack(app, action);
    if (action == ACTION_PAUSE || action == ACTION_HELP || input->key == KEYCODE_ESCAPE)
        pause_open(app, NULL);
    if (action == ACTION_HELP)
        navigation_push(app, &screen_help);
    return true;
}

static void interrupt_play(struct app *app, enum interruption reason)
{
    static const char *const reasons[] = {
        [INTERRUPTED_BY_FOCUS] = "The window lost the keyboard.",
        [INTERRUPTED_BY_STALL] = "The link stalled.",
        [INTERRUPTED_BY_SUSPEND] = "Welcome back.",
    };
    /* Somebody watching the bot loses nothing by looking away. */
    if (app->live.bot && reason != INTERRUPTED_BY_SUSPEND)
        return;
    pause_open(app, reasons[reason]);
    /* The keys typed into a stalled link arrive whenever it comes back. */
    if (reason == INTERRUPTED_BY_STALL)
        navigation_deafen(app, true);
}

const struct screen screen_play = {
    .key = take_play_key, .tick = tick_play, .interrupt = interrupt_play};
