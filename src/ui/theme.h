/* The colours of the HUD and the menus. */
#pragma once

#include "content/art/ink.h"
#include "game/kind.h"

enum {
    UI_BLACK = INK(RAMP_WHITE, 0),
    UI_PANEL = INK(RAMP_WHITE, 2),
    UI_RULE = INK(RAMP_WHITE, 12),
    UI_QUIET = INK(RAMP_WHITE, 19),
    UI_TEXT = INK(RAMP_WHITE, 26),
    UI_BRIGHT = INK(RAMP_WHITE, 31),
    UI_ACCENT = INK(RAMP_ORANGE, 27),
    UI_GOLD = INK(RAMP_YELLOW, 23),
    UI_GOOD = INK(RAMP_GREEN, 21),
    UI_BAD = INK(RAMP_RED, 26),
    UI_BLOOD = INK(RAMP_RED, 22),
    UI_INFO = INK(RAMP_CYAN, 22),
    UI_ARMOUR = INK(RAMP_BLUE, 27),
};

static inline ink theme_lock(enum lock lock)
{
    static const ink inks[LOCK_COUNT] = {UI_INFO, UI_BAD, INK(RAMP_BLUE, 26), UI_GOLD};
    return inks[lock];
}
