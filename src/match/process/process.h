/* The clock and the sockets of a match process. */
#pragma once

#include <signal.h>

/* Serves the slot whose socket and notice it is given, until it is empty or `*stopping` is set. */
void process_serve(const char *id, int listener, int notice, const volatile sig_atomic_t *stopping);
