/* One command of glyphfire-admin, as it was typed. */
#pragma once

#include "base/status.h"
#include "host/seats.h"

struct admin_request {
    char **arguments;     /* after the command's name; they end with NULL */
    const char *database; /* or NULL */
    bool daily, descent, json;
    struct seat seats; /* the open register */
};

/* A failure leaves words in `problem`, unless it has printed its own. */
typedef enum status admin_command(const struct admin_request *request, struct problem *problem);

/* who.c */
admin_command admin_who;

/* dismiss.c */
admin_command admin_kick, admin_ban, admin_unban, admin_list_bans, admin_stop;

/* play.c */
admin_command admin_play;

/* upkeep.c */
admin_command admin_reload, admin_print_log, admin_print_board, admin_remove_entry;
