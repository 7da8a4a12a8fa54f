/* The table of a match's players. */
#pragma once

#include "ui/match/overlay.h"
#include "ui/page.h"

enum { SCOREBOARD_COLUMNS = 74 };

/* A heading and a row for each, with as many columns as the page has room for. */
void scoreboard_add(const struct lineup *lineup, const struct world *world, bool digits,
                    struct page *page);

/* Over the view, with what is being played and who looks on. Returns the row below it. */
int scoreboard_draw(const struct overlay *overlay, struct canvas *canvas);
