/* Connects the screens to the terminal's loop. */
#pragma once

#include "app/app.h"

struct loop_client client_for(struct app *app);
