#include "ui/menu.h"

#include "base/util.h"

/* Longer than the slowest first repeat of a held key, and than any gap between its repeats. */
#define FIRST_REPEAT (700 * MILLISECOND)
#define REPEAT_GAP (200 * MILLISECOND)

/* The named keys always work, so that no rebinding can lock a player out of the menus. */
enum menu_key menu_key_of(const struct bindings *bindings, const struct input *input)
{
    static const struct {
        uint32_t key;
        enum menu_key meaning;
    } named[] = {
        {KEYCODE_UP, MENU_UP},
        {KEYCODE_DOWN, MENU_DOWN},
        {KEYCODE_LEFT, MENU_LEFT},
        {KEYCODE_RIGHT, MENU_RIGHT},
        {KEYCODE_TAB, MENU_RIGHT},
        {KEYCODE_PAGE_UP, MENU_PAGE_UP},
        {KEYCODE_PAGE_DOWN, MENU_PAGE_DOWN},
        {KEYCODE_ENTER, MENU_CHOOSE},
        {' ', MENU_CHOOSE},
        {KEYCODE_ESCAPE, MENU_BACK},
        {KEYCODE_BACKSPACE, MENU_BACK},
    };
    static const enum menu_key bound[ACTION_NONE + 1] = {
        [ACTION_FORWARD] = MENU_UP,         [ACTION_BACK] = MENU_DOWN,
        [ACTION_STRAFE_LEFT] = MENU_LEFT,   [ACTION_TURN_LEFT] = MENU_LEFT,
        [ACTION_STRAFE_RIGHT] = MENU_RIGHT, [ACTION_TURN_RIGHT] = MENU_RIGHT,
        [ACTION_USE] = MENU_CHOOSE,         [ACTION_PAUSE] = MENU_BACK,
    };
    for (int index = 0; index < COUNT(named); index++)
        if (named[index].key == input->key)
            return named[index].meaning;
    return bound[bindings_action(bindings, input)];
}

bool menu_is_press(const struct input *input)
{
    return input->type == INPUT_TYPED || input->type == INPUT_PRESS || input->type == INPUT_REPEAT;
}

bool menu_is_shortcut(const struct bindings *bindings, const struct input *input,
                      enum action action)
{
    return menu_is_press(input) && menu_key_of(bindings, input) == MENU_NONE &&
           bindings_action(bindings, input) == action;
}

bool menu_is_quit(const struct bindings *bindings, const struct input *input)
{
    enum action action = bindings_action(bindings, input);
    return bindings_latin_key(bindings, input) == 'q' &&
           menu_key_of(bindings, input) == MENU_NONE && action != ACTION_HELP &&
           action != ACTION_MAP;
}

void key_guard_start(struct key_guard *guard, microseconds now, microseconds last_key, bool stalled)
{
    guard->awaiting_burst = stalled;
    if (now - last_key < FIRST_REPEAT)
        guard->until = now + FIRST_REPEAT;
}

bool key_guard_blocks(struct key_guard *guard, const struct bindings *bindings,
                      const struct input *input)
{
    bool meant = input->key == KEYCODE_ENTER || bindings_action(bindings, input) == ACTION_PAUSE;
    if (meant || guard->awaiting_burst)
        guard->until = meant ? 0 : input->time + REPEAT_GAP;
    guard->awaiting_burst = false;
    if (input->time >= guard->until)
        return false;
    /* Fire is also a key that chooses, and is tapped as well as held. */
    microseconds silence = menu_key_of(bindings, input) == MENU_CHOOSE ? FIRST_REPEAT : REPEAT_GAP;
    guard->until = time_max(guard->until, input->time + silence);
    return true;
}
