/*
 * What a pixel is part of. With no colour or no blocks, tones cannot tell things apart, so such a
 * canvas keeps a mark beside each pixel. A line is drawn wherever two regions meet.
 */
#pragma once

#include <stdint.h>

typedef uint16_t pixel_mark;

/* Where two share a cell, the later one shows. */
enum mark_role {
    MARK_PLAIN, /* a picture that has only its tones to go by, such as the logo */
    MARK_FLAT,  /* floor, ceiling and sky */
    MARK_WALL,
    MARK_DOOR, /* and switches and exits */
    MARK_SIGN, /* scenery that is its id and has no outline: bars, a hazard, a crack */
    /* These are not outlined but filled, by their tones. */
    MARK_PROP,
    MARK_HELD,
    /* And these with a letter: their id. */
    MARK_ITEM,
    MARK_ENEMY,
    MARK_THREAT, /* an enemy about to attack, or a shot on its way */
};

/* How densely a surface is filled, from 0 for not at all. It makes no line. */
enum { MARK_DENSEST = 4 };

static inline pixel_mark mark_make(enum mark_role role, unsigned id, int density)
{
    return (pixel_mark)((unsigned)role << 12 | (id & 0xFF) << 4 | (unsigned)density);
}

static inline enum mark_role mark_role(pixel_mark value)
{
    return (enum mark_role)(value >> 12);
}

/* The role and the id together. */
static inline int mark_region(pixel_mark value)
{
    return value >> 4;
}

static inline char mark_letter(pixel_mark value)
{
    return (char)(mark_region(value) & 0xFF);
}

static inline int mark_density(pixel_mark value)
{
    return value & 0xF;
}
