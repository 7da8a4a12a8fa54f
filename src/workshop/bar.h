/* The rows at the foot of the workshop: where the maker is, how the file stands, and the keys. */
#pragma once

#include "workshop/workshop.h"

int bar_rows(int columns);
void bar_draw(const struct workshop *workshop, const struct bindings *bindings,
              struct canvas *canvas);

/* The tile's coordinates, and its place in the file. */
void bar_spell_place(const struct workshop *workshop, char out[TEXT_SIZE]);
