#include "app/navigation.h"

#include <assert.h>

#include "app/screens/screens.h"

/* Longer than the slowest first repeat of a held key, and than any gap between its repeats. */
#define FIRST_REPEAT (700 * MILLISECOND)
#define REPEAT_GAP (200 * MILLISECOND)

enum gesture { GESTURE_NONE, UP, DOWN, LEFT, RIGHT, PAGE_UP, PAGE_DOWN, CHOOSE, BACK };

struct layer *navigation_top(struct app *app)
{
    return &app->layers[app->depth - 1];
}

void navigation_push(struct app *app, const struct screen *screen)
{
    assert(app->depth < APP_DEPTH);
    app->layers[app->depth++] = (struct layer){.screen = screen, .wake_at = NEVER};
    app->redraw = true;
}

void navigation_pop(struct app *app)
{
    assert(app->depth > 1);
    app->depth--;
    app->redraw = true;
    /* What the screen beneath was waiting for may have come while it was covered. */
    const struct screen *screen = navigation_top(app)->screen;
    if (screen->wake)
        screen->wake(app, clock_now());
}

void navigation_reset(struct app *app, const struct screen *screen)
{
    app->depth = 0;
    navigation_push(app, screen);
}

void navigation_deafen(struct app *app, bool stalled)
{
    microseconds now = clock_now();
    app->awaiting_burst = stalled;
    if (now - app->last_key < FIRST_REPEAT)
        app->deaf_until = now + FIRST_REPEAT;
}

void navigation_tell(struct app *app, const struct problem *problem)
{
    const struct screen *top = navigation_top(app)->screen;
    app->notice = *problem;
    app->redraw = true;
    if (!top->fill)
        messages_announce(&app->playfield.messages, UI_GOLD, problem->text);
    else if (top != &screen_notice)
        navigation_push(app, &screen_notice);
}

struct page navigation_page(struct app *app)
{
    struct layer *top = navigation_top(app);
    struct page page = page_start(app->columns);
    top->screen->fill(app, &page);
    if (app->remark.text[0])
        page_set_remark(&page, app->remark.text);
    page_move(&page, &top->cursor, 0);
    return page;
}

bool navigation_is_stroke(const struct input *input)
{
    return input->type == INPUT_TYPED || input->type == INPUT_PRESS || input->type == INPUT_REPEAT;
}

/* The named keys always work, so that no rebinding can lock a player out of the menus. */
static enum gesture gesture_of(const struct app *app, const struct input *input)
{
    static const struct {
        uint32_t key;
        enum gesture gesture;
    } named[] = {
        {KEYCODE_UP, UP},
        {KEYCODE_DOWN, DOWN},
        {KEYCODE_LEFT, LEFT},
        {KEYCODE_RIGHT, RIGHT},
        {KEYCODE_TAB, RIGHT},
        {KEYCODE_PAGE_UP, PAGE_UP},
        {KEYCODE_PAGE_DOWN, PAGE_DOWN},
        {KEYCODE_ENTER, CHOOSE},
        {' ', CHOOSE},
        {KEYCODE_ESCAPE, BACK},
        {KEYCODE_BACKSPACE, BACK},
    };
    static const enum gesture bound[ACTION_NONE + 1] = {
        [ACTION_FORWARD] = UP,     [ACTION_BACK] = DOWN,          [ACTION_STRAFE_LEFT] = LEFT,
        [ACTION_TURN_LEFT] = LEFT, [ACTION_STRAFE_RIGHT] = RIGHT, [ACTION_TURN_RIGHT] = RIGHT,
        [ACTION_USE] = CHOOSE,     [ACTION_PAUSE] = BACK,
    };
    for (size_t index = 0; index < sizeof named / sizeof *named; index++)
        if (named[index].key == input->key)
            return named[index].gesture;
    return bound[bindings_action(&app->settings.bindings, input)];
}

/* On the bottom screen it goes to the way out and no further: one Esc too many closes nothing. */
static void go_back(struct app *app, const struct page *page)
{
    if (app->depth > 1)
        navigation_pop(app);
    else
        navigation_top(app)->cursor.row = page->count - 1;
}

static void perform(struct app *app, enum gesture gesture, const struct page *page)
{
    static const int steps[BACK + 1] = {[UP] = -1, [DOWN] = 1, [PAGE_UP] = -8, [PAGE_DOWN] = 8};
    struct layer *top = navigation_top(app);
    const struct screen *screen = top->screen;
    int id = page_chosen(page, &top->cursor);
    if (steps[gesture]) {
        sound_play(app->sound, JINGLE_MENU_MOVE);
        page_move(page, &top->cursor, steps[gesture]);
    } else if ((gesture == LEFT || gesture == RIGHT) && screen->step) {
        sound_play(app->sound, JINGLE_MENU_MOVE);
        screen->step(app, id, gesture == LEFT ? -1 : 1);
    } else if (gesture == CHOOSE && id && screen->choose) {
        sound_play(app->sound, JINGLE_MENU_CHOOSE);
        screen->choose(app, id);
    } else if (gesture == CHOOSE || gesture == BACK) {
        sound_play(app->sound, JINGLE_MENU_BACK);
        go_back(app, page);
    }
}

static bool is_drowned(struct app *app, const struct input *input)
{
    bool deliberate = input->key == KEYCODE_ENTER ||
                      bindings_action(&app->settings.bindings, input) == ACTION_PAUSE;
    if (deliberate || app->awaiting_burst)
        app->deaf_until = deliberate ? 0 : input->time + REPEAT_GAP;
    app->awaiting_burst = false;
    if (input->time >= app->deaf_until)
        return false;
    /* Fire is also a key that chooses, and is tapped as well as held. */
    microseconds silence = gesture_of(app, input) == CHOOSE ? FIRST_REPEAT : REPEAT_GAP;
    app->deaf_until = time_max(app->deaf_until, input->time + silence);
    return true;
}

bool navigation_is_shortcut(const struct app *app, const struct input *input, enum action action)
{
    return navigation_is_stroke(input) && gesture_of(app, input) == GESTURE_NONE &&
           bindings_action(&app->settings.bindings, input) == action;
}

static bool quits(const struct app *app, const struct input *input)
{
    enum action action = bindings_action(&app->settings.bindings, input);
    return input->key == 'q' && gesture_of(app, input) == GESTURE_NONE && action != ACTION_HELP &&
           action != ACTION_MAP;
}

bool navigation_q_quits(const struct app *app)
{
    return quits(app, &(struct input){.key = 'q', .physical = 'q'});
}

void navigation_key(struct app *app, const struct input *input)
{
    const struct screen *screen = navigation_top(app)->screen;
    if (screen->fill) {
        if (input->type == INPUT_RELEASE || is_drowned(app, input))
            return;
        app->remark.text[0] = '\0';
        app->redraw = true;
    }
    if (screen->types && input->key != KEYCODE_ENTER && input->key != KEYCODE_ESCAPE) {
        field_edit(&app->field, input);
        return;
    }
    if ((screen->key && screen->key(app, input)) || !screen->fill || !navigation_is_stroke(input))
        return;
    app->quit |= screen->main && quits(app, input);
    if (screen->main && navigation_is_shortcut(app, input, ACTION_HELP))
        navigation_push(app, &screen_help);
    struct page page = navigation_page(app);
    perform(app, gesture_of(app, input), &page);
    page_free(&page);
}
