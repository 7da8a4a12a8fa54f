/* The message of the day: the file "motd", beside hosted.ini. */
#pragma once

#include "base/lines.h"
#include "base/problem.h"

/* It fits an 80x24 window, and a notice. */
enum { MOTD_LINES = 10, MOTD_SIZE = 480 };

struct motd {
    char text[MOTD_SIZE + 1]; /* printable lines, each ended by a newline; empty if there is none */
};

/* Both change nothing on failure. `path` is for messages. */
bool motd_parse(const char *path, struct lines lines, struct motd *motd, struct problem *problem);
bool motd_read(struct motd *motd, struct problem *problem);

/* As one line. */
struct motd motd_join(const struct motd *motd);
