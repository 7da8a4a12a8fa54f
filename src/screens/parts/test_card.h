/* A picture that shows how well a terminal draws shapes and colours. */
#pragma once

#include "content/art/art.h"
#include "render/canvas.h"

void test_card_draw(struct canvas *canvas, const struct art *art);
