/* The message of the day: the file "motd", beside hosted.ini. */
#pragma once

#include "base/problem.h"

/* It fits an 80x24 window, and a notice. */
enum { MOTD_LINES = 10, MOTD_SIZE = 480 };

struct motd {
    char text[MOTD_SIZE + 1]; /* printable lines, each ended by a newline; empty if there is none */
};

/* Changes nothing on failure. */
bool motd_read(struct motd *motd, struct problem *problem);

/* As one line. */
struct motd motd_join(const struct motd *motd);
