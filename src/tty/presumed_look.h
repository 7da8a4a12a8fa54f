/* The look that a terminal's entry, its name and the environment suggest, before it is asked. */
#pragma once

#include "tty/terminfo.h"

struct look presumed_look(const struct terminfo *terminfo, bool assume_utf8);
