#include "app/keys.h"

#include "screens/parts/saving.h"

static void go_back(struct screen *screen, struct services *services, const struct page *page)
{
    if (screen->type->no_way_back)
        screen->cursor.row = page->count - 1;
    else
        navigate_back(&services->navigation);
}

static void work_dialog(struct screen *screen, struct services *services, const struct page *page,
                        enum menu_key key)
{
    static const int moves[MENU_KEY_COUNT] = {
        [MENU_UP] = -1, [MENU_DOWN] = 1, [MENU_PAGE_UP] = -8, [MENU_PAGE_DOWN] = 8};
    const struct screen_type *type = screen->type;
    int id = page_chosen(page, &screen->cursor);
    if (moves[key]) {
        sound_play(services->sound, JINGLE_MENU_MOVE);
        page_move(page, &screen->cursor, moves[key]);
        screen->chosen = page_chosen(page, &screen->cursor);
    } else if ((key == MENU_LEFT || key == MENU_RIGHT) && type->step) {
        sound_play(services->sound, JINGLE_MENU_MOVE);
        type->step(screen, services, id, key == MENU_LEFT ? -1 : 1);
    } else if (key == MENU_CHOOSE && id && type->choose) {
        sound_play(services->sound, JINGLE_MENU_CHOOSE);
        screen->chosen = id;
        type->choose(screen, services, id);
    } else if (key == MENU_CHOOSE || key == MENU_BACK) {
        sound_play(services->sound, JINGLE_MENU_BACK);
        go_back(screen, services, page);
    }
}

/* Whether the key may have been meant for the game, which the player had no warning would stop. */
static bool is_stray(const struct screen *screen, const struct bindings *bindings,
                     const struct input *input)
{
    return screen->unasked && input->key != KEYCODE_ENTER &&
           bindings_action(bindings, input) != ACTION_NONE;
}

static bool is_on_first_choice(const struct screen *screen, const struct page *page)
{
    struct page_cursor first = {0};
    page_move(page, &first, 0);
    return first.row == screen->cursor.row;
}

static void take_dialog_key(struct screen_stack *stack, struct services *services,
                            const struct input *input)
{
    struct screen *screen = stack_top(stack);
    const struct bindings *bindings = services_bindings(services);
    struct page page = stack_page(stack, services, services->window.columns);
    screen->cursor = stack_cursor(screen, &page);
    screen->chosen = 0;
    page_settle(&page, &screen->cursor, services->window.rows);
    enum menu_key key = menu_key_of(bindings, input);
    if (key == MENU_CHOOSE && is_stray(screen, bindings, input) &&
        !is_on_first_choice(screen, &page))
        navigate_remark(&services->navigation, "Press Enter to choose this.");
    else
        work_dialog(screen, services, &page, key);
    page_free(&page);
}

static void take_shortcut(struct screen *screen, struct services *services,
                          const struct input *input)
{
    const struct bindings *bindings = services_bindings(services);
    if (menu_is_quit(bindings, input) && !is_stray(screen, bindings, input) &&
        saving_may_leave(services, screen->run, 0))
        navigate_quit(&services->navigation);
    else if (menu_is_shortcut(bindings, input, ACTION_HELP))
        navigate_to(&services->navigation, (struct route){.screen = SCREEN_HELP});
}

void keys_deliver(struct screen_stack *stack, struct services *services, const struct input *input)
{
    struct screen *screen = stack_top(stack);
    const struct screen_type *type = screen->type;
    const struct bindings *bindings = services_bindings(services);
    stack->last_key = input->time;
    if (type->dialog) {
        if (input->type == INPUT_RELEASE || key_guard_blocks(&stack->guard, bindings, input))
            return;
        stack->remark.text[0] = '\0';
    }
    if ((type->key && type->key(screen, services, input)) || !type->dialog || !menu_is_press(input))
        return;
    if (type->shortcuts)
        take_shortcut(screen, services, input);
    take_dialog_key(stack, services, input);
}
