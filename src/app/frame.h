/* Makes a frame together with what goes round it: questions, the console's colours and samples. */
#pragma once

#include "screens/samples.h"
#include "tty/console_palette.h"
#include "tty/detector.h"
#include "tty/presenter.h"

void frame_show(struct presenter *presenter, struct detector *detector,
                struct console_palette *console, const struct frame_request *request,
                const struct samples *samples, bool bell);
