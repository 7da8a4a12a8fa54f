#include "app/stack.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"

static const struct screen_type *const types[SCREEN_COUNT] = {
    [SCREEN_TITLE] = &title_screen,
    [SCREEN_MORE] = &more_screen,
    [SCREEN_LEVEL_SELECT] = &level_select_screen,
    [SCREEN_LEVEL] = &level_screen,
    [SCREEN_PACKS] = &packs_screen,
    [SCREEN_PACK] = &pack_screen,
    [SCREEN_WORKSHOP] = &workshop_screen,
    [SCREEN_SKILL] = &skill_screen,
    [SCREEN_CONTINUE] = &continue_screen,
    [SCREEN_SAVED_RUN] = &saved_run_screen,
    [SCREEN_DELETE_RUN] = &delete_run_screen,
    [SCREEN_BOARDS] = &boards_screen,
    [SCREEN_OPTIONS] = &settings_screen,
    [SCREEN_LOOK] = &look_screen,
    [SCREEN_KEYS] = &keys_screen,
    [SCREEN_NEW_KEY] = &new_key_screen,
    [SCREEN_NAME] = &name_screen,
    [SCREEN_CODE] = &code_screen,
    [SCREEN_SHOW_CODE] = &show_code_screen,
    [SCREEN_WELCOME] = &welcome_screen,
    [SCREEN_HELP] = &help_screen,
    [SCREEN_NOTICE] = &notice_screen,
    [SCREEN_PROGRESS] = &progress_screen,
    [SCREEN_UNSAVED] = &unsaved_screen,
    [SCREEN_PLAY] = &play_screen,
    [SCREEN_PAUSE] = &pause_screen,
    [SCREEN_RESTART] = &restart_screen,
    [SCREEN_MAP] = &map_screen,
    [SCREEN_PERKS] = &perks_screen,
    [SCREEN_TALLY] = &tally_screen,
    [SCREEN_SHOP] = &shop_screen,
    [SCREEN_DEATH] = &death_screen,
    [SCREEN_VICTORY] = &victory_screen,
    [SCREEN_REPLAY] = &replay_screen,
    [SCREEN_MATCH] = &match_screen,
    [SCREEN_MATCH_MENU] = &match_menu_screen,
    [SCREEN_CHAT] = &chat_screen,
    [SCREEN_MUTE] = &mute_screen,
    [SCREEN_MATCH_SETUP] = &match_setup_screen,
    [SCREEN_PRIVATE_MATCH] = &private_match_screen,
    [SCREEN_WORD] = &word_screen,
    [SCREEN_WATCH_LIST] = &watch_list_screen,
};

struct screen *stack_top(struct screen_stack *stack)
{
    assert(stack->depth > 0);
    return &stack->screens[stack->depth - 1];
}

struct screen *stack_next_running(struct screen_stack *stack, struct screen *after)
{
    for (struct screen *screen = after ? after + 1 : stack->screens;
         screen < stack->screens + stack->depth; screen++)
        if (!screen->covered || screen->type->runs_on)
            return screen;
    return NULL;
}

struct run *stack_run(const struct screen_stack *stack)
{
    return stack->depth > 0 ? stack->screens[0].run : NULL;
}

bool stack_has(const struct screen_stack *stack, const struct screen_type *type)
{
    for (int index = 0; index < stack->depth; index++)
        if (stack->screens[index].type == type)
            return true;
    return false;
}

static void push(struct screen_stack *stack, struct services *services, const struct route *route)
{
    const struct screen_type *type = types[route->screen];
    assert(type && stack->depth < STACK_LIMIT);
    if (stack->depth > 0)
        stack_top(stack)->covered = true;
    struct screen *screen = &stack->screens[stack->depth++];
    *screen = (struct screen){.type = type,
                              .state = memory_new(type->state_size, 1),
                              .run = route->run,
                              .match = route->match,
                              .watched = -1,
                              .wake_at = NEVER};
    if (type->open)
        type->open(screen, services, route);
}

static void pop(struct screen_stack *stack, struct services *services)
{
    struct screen *screen = stack_top(stack);
    if (screen->type->close)
        screen->type->close(screen, services);
    free(screen->state);
    stack->depth--;
}

void stack_close(struct screen_stack *stack, struct services *services)
{
    while (stack->depth > 0)
        pop(stack, services);
}

static void go_back(struct screen_stack *stack, struct services *services)
{
    if (stack->depth == 1) {
        navigate_quit(&services->navigation);
        return;
    }
    pop(stack, services);
    struct screen *uncovered = stack_top(stack);
    uncovered->covered = false;
    if (uncovered->type->refresh)
        uncovered->type->refresh(uncovered, services);
}

static void show_notice(struct screen_stack *stack, struct services *services, const char *text)
{
    const struct screen_type *top = stack_top(stack)->type;
    if (!top->dialog) {
        messages_announce(&services->playfield.messages, UI_GOLD, text);
        return;
    }
    if (top == &notice_screen)
        pop(stack, services);
    push(stack, services, &(struct route){SCREEN_NOTICE, .text = text});
}

static void carry_out(struct screen_stack *stack, struct services *services,
                      const struct navigation_request *request)
{
    switch (request->step) {
    case NAVIGATE_RESET:
        stack_close(stack, services);
        push(stack, services, &request->route);
        break;
    case NAVIGATE_TO:
        push(stack, services, &request->route);
        break;
    case NAVIGATE_BACK:
        go_back(stack, services);
        break;
    case NAVIGATE_CHOOSE:
        stack_top(stack)->type->choose(stack_top(stack), services, request->route.choice);
        break;
    case NAVIGATE_NOTICE:
        show_notice(stack, services, request->words.text);
        break;
    case NAVIGATE_REMARK:
        stack->remark = request->words;
        break;
    case NAVIGATE_GUARD_KEYS:
        key_guard_start(&stack->guard, clock_now(), stack->last_key, request->stalled);
        break;
    }
}

/* What a screen asks for as it opens or is uncovered is about that screen, and so comes next. */
bool stack_navigate(struct screen_stack *stack, struct services *services)
{
    if (services->navigation.count == 0)
        return false;
    struct navigation asked = services->navigation;
    services->navigation.count = 0;
    for (int index = 0; index < asked.count; index++) {
        carry_out(stack, services, &asked.requests[index]);
        stack_navigate(stack, services);
    }
    return true;
}

struct page stack_page(const struct screen_stack *stack, const struct services *services,
                       int columns)
{
    const struct screen *top = &stack->screens[stack->depth - 1];
    struct page page = page_start(columns);
    top->type->dialog(top, services, &page);
    if (stack->remark.text[0])
        page_set_remark(&page, stack->remark.text);
    return page;
}

struct page_cursor stack_cursor(const struct screen *screen, const struct page *page)
{
    struct page_cursor cursor = screen->cursor;
    for (int row = 0; screen->chosen && row < page->count; row++)
        if (page->rows[row].id == screen->chosen)
            cursor.row = row;
    return cursor;
}

void stack_draw(const struct screen_stack *stack, const struct services *services,
                const struct frame_facts *facts, struct canvas *canvas)
{
    const struct screen *top = &stack->screens[stack->depth - 1], *behind = top;
    while (!behind->type->background) {
        assert(behind > stack->screens);
        behind--;
    }
    behind->type->background(
        behind, services,
        (struct drawing){canvas, facts, .behind_dialog = behind != top && top->type->dialog});
    if (top->type->dialog) {
        struct page page = stack_page(stack, services, canvas->columns);
        page_draw(&page, stack_cursor(top, &page), canvas);
        page_free(&page);
    }
    if (top->type->overlay)
        top->type->overlay(top, services, (struct drawing){.canvas = canvas, .facts = facts});
}
