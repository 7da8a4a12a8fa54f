/* What the parts of bench/server share. */
#pragma once

#include "support/game_server.h"
#include "terminals.h"

struct hosting {
    struct home *home;
    struct game_server server;
    struct terminals terminals;
};

extern struct hosting hosting;

/* With room for hundreds of guests from one address, who go straight into a level. */
void hosting_start(const char *address);

/* Returns at their first frame. The others are served meanwhile. */
struct guest_terminal *hosting_add_guest(enum terminal_habit habit);

/* Fails if trouble costs an honest guest more than a second. */
void trouble_run(void);
