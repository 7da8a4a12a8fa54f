/* Connects the screens and their services to the loop. */
#pragma once

#include "app/loop.h"
#include "app/stack.h"

struct client {
    struct services services;
    struct screen_stack stack;
    bool redraw;
    microseconds next_reload;
};

/* The services are open, and have been asked for the first screen. */
struct loop_client client_start(struct client *client);
