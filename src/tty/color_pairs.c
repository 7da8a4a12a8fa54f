#include "tty/color_pairs.h"

#include <assert.h>
#include <curses.h>
#include <limits.h>
#include <stddef.h>
#include <string.h>

#include "tty/grid.h"

static int rank_of(struct color_pairs *pairs, int color)
{
    assert(color >= 0 && color < PAIR_COLORS && color < COLORS);
    if (!pairs->ranks[color])
        pairs->ranks[color] = ++pairs->color_count;
    return pairs->ranks[color] - 1;
}

/* 0 if there are no more. Pair 0 itself is the terminal's own colours. */
static uint16_t define(struct color_pairs *pairs, int fore, int back)
{
    if (pairs->count + 1 >= int_min(COLOR_PAIRS, SHRT_MAX)) {
        pairs->exhausted = true;
        return 0;
    }
    init_pair((short)++pairs->count, (short)fore, (short)back);
    return (uint16_t)pairs->count;
}

int color_pairs_find(struct color_pairs *pairs, int fore, int back)
{
    if (fore == ANY_COLOR && pairs->by_back[back])
        return pairs->by_back[back];
    if (fore == ANY_COLOR)
        fore = back == COLOR_WHITE ? COLOR_BLACK : COLOR_WHITE;
    int rank = rank_of(pairs, fore);
    uint16_t *pair =
        &pairs->table[rank / PAIR_FORE_BLOCK][rank_of(pairs, back)][rank % PAIR_FORE_BLOCK];
    if (!*pair)
        *pair = define(pairs, fore, back);
    if (!pairs->by_back[back])
        pairs->by_back[back] = *pair;
    return *pair ? *pair : pairs->by_back[back];
}

void color_pairs_reset(struct color_pairs *pairs)
{
    for (int block = 0; block * PAIR_FORE_BLOCK < pairs->color_count; block++)
        memset(pairs->table[block], 0, pairs->color_count * sizeof pairs->table[0][0]);
    memset(pairs, 0, offsetof(struct color_pairs, table));
    reset_color_pairs();
    /* That left pair 0 as black on black, which ncurses would not tell from a real such pair. */
    use_default_colors();
    clearok(curscr, TRUE);
}
