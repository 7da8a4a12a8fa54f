/* The message of the day: the file "motd", beside hosted.ini. */
#pragma once

#include "base/problem.h"

/* It fits an 80x24 window. */
enum { MOTD_LINES = 12, MOTD_SIZE = 800 };

struct motd {
    char text[MOTD_SIZE + 1]; /* printable lines, each ended by a newline; empty if there is none */
};

/* Changes nothing on failure. */
bool motd_read(struct motd *motd, struct problem *problem);
