/* The open screens, the top one last. It carries out what they ask for. */
#pragma once

#include "screens/screen.h"
#include "ui/menu.h"

enum { STACK_LIMIT = 16 };

/* Starts zeroed. It is empty only before the first stack_navigate and after stack_close. */
struct screen_stack {
    struct screen screens[STACK_LIMIT];
    int depth;
    struct problem remark; /* for the top dialog to show */
    struct key_guard guard;
    microseconds last_key;
};

struct screen *stack_top(struct screen_stack *stack);

/* Goes through the top screen and those that run on under it. NULL begins and ends. */
struct screen *stack_next_running(struct screen_stack *stack, struct screen *after);

/* The run that is being played, or NULL. */
struct run *stack_run(const struct screen_stack *stack);

bool stack_has(const struct screen_stack *stack, const struct screen_type *type);

/* Carries out the requests that have been made. False if there were none. */
bool stack_navigate(struct screen_stack *stack, struct services *services);

void stack_close(struct screen_stack *stack, struct services *services);

void stack_draw(const struct screen_stack *stack, const struct services *services,
                const struct frame_facts *facts, struct canvas *canvas);

/* The top screen's dialog, for a window so wide. The caller frees it. */
struct page stack_page(const struct screen_stack *stack, const struct services *services,
                       int columns);

/* News can add lines above the chosen row, which must not put another under the cursor. */
struct page_cursor stack_cursor(const struct screen *screen, const struct page *page);
