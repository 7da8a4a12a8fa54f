/* Sixteen colours made for the game, which the Linux console is given in place of its own. */
#pragma once

#include "tty/device.h"
#include "tty/display.h"

/* All zeros while the console has its own colours. */
struct console_palette {
    struct palette *fitted;
    const struct palette *source;
    int edition;
};

/*
 * Call before each frame on a console. Gives it the game's colours or its own, as the look needs,
 * and returns the palette to draw that frame with.
 */
const struct palette *console_palette_update(struct console_palette *console, struct device *device,
                                             const struct frame_request *request);

/* Call when the console has gone back to its own colours. */
void console_palette_forget(struct console_palette *console);
