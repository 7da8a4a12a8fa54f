/*
 * Orders the changes of a frame for a slow link. A change of colour takes twice the bytes of a
 * move, so it is cheaper to paint all of one colour before the next than to go row by row.
 */
#pragma once

#include "tty/grid.h"

void runs_order_by_color(struct cell_run *runs, int count);
