#include "render/seat_colors.h"

#include <assert.h>

#include "game/world.h"

/* The first seats, which are the most used, are the farthest apart in hue. */
static const ink seat_inks[WORLD_PLAYER_LIMIT] = {
    INK(RAMP_CYAN, 22),  INK(RAMP_RED, 24),  INK(RAMP_YELLOW, 24), INK(RAMP_PURPLE, 25),
    INK(RAMP_GREEN, 22), INK(RAMP_BLUE, 23), INK(RAMP_WHITE, 30),  INK(RAMP_ORANGE, 22),
};

ink seat_ink(int seat)
{
    assert(seat >= 0 && seat < WORLD_PLAYER_LIMIT);
    return seat_inks[seat];
}
