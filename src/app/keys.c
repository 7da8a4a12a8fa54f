#include "app/keys.h"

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
    page_settle(page, &screen->cursor, services->window.rows);
    int id = page_chosen(page, &screen->cursor);
    if (moves[key]) {
        sound_play(services->sound, JINGLE_MENU_MOVE);
        page_move(page, &screen->cursor, moves[key]);
    } else if ((key == MENU_LEFT || key == MENU_RIGHT) && type->step) {
        sound_play(services->sound, JINGLE_MENU_MOVE);
        type->step(screen, services, id, key == MENU_LEFT ? -1 : 1);
    } else if (key == MENU_CHOOSE && id && type->choose) {
        sound_play(services->sound, JINGLE_MENU_CHOOSE);
        type->choose(screen, services, id);
    } else if (key == MENU_CHOOSE || key == MENU_BACK) {
        sound_play(services->sound, JINGLE_MENU_BACK);
        go_back(screen, services, page);
    }
}

static void take_shortcut(struct services *services, const struct input *input)
{
    if (menu_is_quit(services_bindings(services), input))
        navigate_quit(&services->navigation);
    else if (menu_is_shortcut(services_bindings(services), input, ACTION_HELP))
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
        take_shortcut(services, input);
    struct page page = stack_page(stack, services, services->window.columns);
    work_dialog(screen, services, &page, menu_key_of(bindings, input));
    page_free(&page);
}
