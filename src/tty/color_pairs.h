/* Gives out ncurses' colour pairs. Unlike alloc_pair, it never redefines one that is on show. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { PAIR_COLORS = 256, PAIR_FORE_BLOCK = 32 };

/* Zeroed, it has given out none. */
struct color_pairs {
    int count;
    bool exhausted;                /* a pair was asked for that could not be made */
    uint16_t by_back[PAIR_COLORS]; /* the first on each background, which serves for blanks */
    /* Colours are ranked from 1 in order of use, which keeps the touched part of `table` small. */
    uint16_t color_count, ranks[PAIR_COLORS];
    uint16_t table[PAIR_COLORS / PAIR_FORE_BLOCK][PAIR_COLORS][PAIR_FORE_BLOCK];
};

/* `fore` may be ANY_COLOR. When there are no more pairs, it settles for the right `back`. */
int color_pairs_find(struct color_pairs *pairs, int fore, int back);

/* Takes them all back. ncurses then repaints the whole screen. */
void color_pairs_reset(struct color_pairs *pairs);
