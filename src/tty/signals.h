/* Turns signals into news for the loop, and gives the terminal back before a crash. */
#pragma once

#include "tty/device.h"

struct signal_news {
    int ending; /* the signal that asks for the end, or 0 */
    bool resized, suspend, continued;
    bool reload; /* SIGURG, which a host sends */
};

/* Returns a descriptor that can be read when there is news, or -1. */
int signals_catch(struct device *device);

/* Leaves SIGHUP ignored. */
void signals_release(void);

struct signal_news signals_take(void);

/* Stops until continued: the whole job as Ctrl-Z does, or this process alone. */
void signals_stop(bool whole_job);
