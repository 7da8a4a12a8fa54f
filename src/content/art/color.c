#include "content/art/color.h"

#include <stdlib.h>

#include "base/util.h"

enum { CUBE_START = 16, GREYS_START = 232 };

struct rgb color_rgb(color_code color)
{
    static const uint8_t cube[] = {0, 95, 135, 175, 215, 255};
    if (color & COLOR_IN_FULL)
        return (struct rgb){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color};
    if (color >= GREYS_START) {
        uint8_t grey = (uint8_t)(8 + 10 * (color - GREYS_START));
        return (struct rgb){grey, grey, grey};
    }
    if (color >= CUBE_START) {
        color_code index = color - CUBE_START;
        return (struct rgb){cube[index / 36], cube[index / 6 % 6], cube[index % 6]};
    }
    uint8_t off = color & 8 ? 85 : 0;
    uint8_t on = (uint8_t)(off + 170);
    return (struct rgb){color & 1 ? on : off, color & 2 ? on : off, color & 4 ? on : off};
}

int rgb_contrast(struct rgb a, struct rgb b)
{
    return int_max(abs(a.red - b.red), int_max(abs(a.green - b.green), abs(a.blue - b.blue)));
}

static uint8_t mix(int from, int to, int share, int whole)
{
    return (uint8_t)((from * (whole - share) + to * share + whole / 2) / whole);
}

struct rgb rgb_mix(struct rgb from, struct rgb to, int share, int whole)
{
    return (struct rgb){mix(from.red, to.red, share, whole),
                        mix(from.green, to.green, share, whole),
                        mix(from.blue, to.blue, share, whole)};
}
