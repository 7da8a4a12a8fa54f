/* Finds the line of an INI file on which each of a list of names is set. */
#pragma once

#include "base/config.h"

struct config_entry {
    const char *section; /* NULL if it may stand under any heading */
    const char *name;
    int line;                /* 0 if the text has none */
    struct span rest, value; /* as in a config_line */
};

struct config_entries {
    struct config_entry *items;
    int count;
    const char *noun;   /* for messages: what an entry is called, */
    const char *manual; /* and where they are listed */
};

/* "Turn_Speed" is "turn-speed". */
bool config_name_is(struct span typed, const char *name);

/* Refuses a name that is unknown or is set twice, and does not judge values. */
bool config_scan(const char *path, struct lines lines, struct config_entries entries,
                 struct problem *problem);

/* Says that there is no such `noun`, and which name in `entries` may have been meant. */
bool config_refuse_name(struct span typed, struct config_entries entries, struct problem *cause);
