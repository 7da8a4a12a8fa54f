/* Keeps a cell converter for as long as the palette and the look stay the same. */
#pragma once

#include "tty/display.h"

/* A zeroed one has no converter yet. */
struct converter_choice {
    struct cell_converter *converter;
    struct look look;
    const struct palette *palette;
    int palette_edition;
};

/* Makes `converter` one for this look and the request's palette. */
void converter_choice_update(struct converter_choice *choice, const struct frame_request *request,
                             struct look look);
void converter_choice_close(struct converter_choice *choice);
