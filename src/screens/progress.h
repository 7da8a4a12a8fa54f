/* Work that may take long. It goes on between the loop's turns, so it can always be stopped. */
#pragma once

#include "screens/screen.h"

/* Does the work at once if it is quick, and then may fail. If not, asks for SCREEN_PROGRESS. */
bool progress_start(struct services *services, struct slow_work work, struct problem *problem);
