/* A colour as art and drawing know it: a material's ramp, and a level of light along it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint16_t ink;

enum { INK_LEVELS = 32, INK_BRIGHTEST = INK_LEVELS - 1, INK_CLEAR = 0xFFFF };

/* Level 0 of each is black or nearly so; the hue is at its fullest near 22, and pales above. */
enum ramp {
    /* Vivid: sprites, signs and text. */
    RAMP_WHITE,
    RAMP_RED,
    RAMP_ORANGE,
    RAMP_YELLOW,
    RAMP_GREEN,
    RAMP_CYAN,
    RAMP_BLUE,
    RAMP_PURPLE,
    RAMP_SKIN,
    RAMP_TAN,
    RAMP_BROWN,
    RAMP_OLIVE,
    RAMP_GUNMETAL,
    RAMP_FIRE, /* dark red, through orange and yellow, to white */
    /* Quiet: walls, floors and ceilings. */
    RAMP_CONCRETE,
    RAMP_STEEL,
    RAMP_STONE,
    RAMP_BRICK,
    RAMP_WOOD,
    RAMP_MOSS,
    RAMP_TEAL,
    RAMP_EARTH,
    RAMP_FLESH,
    RAMP_NIGHT,
    RAMP_SOIL,
    RAMP_COUNT
};

#define INK(ramp, level) ((ink)((ramp)*INK_LEVELS + (level)))

static inline enum ramp ink_ramp(ink value)
{
    return (enum ramp)(value / INK_LEVELS);
}

static inline int ink_level(ink value)
{
    return value % INK_LEVELS;
}

static inline bool ink_is_vivid(ink value)
{
    return ink_ramp(value) < RAMP_CONCRETE;
}
