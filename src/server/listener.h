/* Accepts connections, and gives each that the limits allow to a relay. It reads from none. */
#pragma once

#include "server/server.h"

/* Returns once it has been told to stop, and every relay has ended. `signals` is wakeup_start's. */
bool listener_run(struct server *server, int signals, struct problem *problem);
