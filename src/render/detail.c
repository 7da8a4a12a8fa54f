#include "render/detail.h"

#include "base/util.h"

/* clang-format off */
static const struct quality qualities[DETAIL_COUNT] = {
    /* texels to a tile    to a pixel    light step  wall   whole  orna-  flour- cell    full
       across down  door   flat  prop    wall  flat  pools  cells  ments  ishes  pixels  color */
    {  1,     1,    8,     0,    0.25f,  8,    0,    false, true,  false, false, 2,      false },
    {  1,     1,    16,    0,    0.4f,   8,    0,    true,  false, false, false, 2,      false },
    {  1,     1,    16,    0,    0.4f,   8,    0,    true,  false, true,  false, 2,      false },
    {  1,     12,   16,    0,    0.4f,   8,    0,    true,  false, true,  false, 2,      false },
    {  1,     12,   16,    0,    0.7f,   8,    0,    true,  false, true,  false, 2,      false },
    {  8,     8,    16,    0,    0.7f,   8,    0,    true,  false, true,  false, 2,      false },
    {  8,     8,    16,    0,    0.7f,   8,    0,    true,  false, true,  false, 4,      false },
    {  12,    16,   128,   0,    1,      8,    0,    true,  false, true,  false, 4,      false },
    {  128,   128,  128,   0,    1,      6,    8,    true,  false, true,  false, 4,      false },
    {  128,   128,  128,   1.5f, 1,      6,    8,    true,  false, true,  false, 4,      false },
    {  128,   128,  128,   1.5f, 1,      4,    6,    true,  false, true,  true,  6,      false },
    {  128,   128,  128,   1.5f, 1,      4,    6,    true,  false, true,  true,  6,      true  },
};
/* clang-format on */

const struct quality *detail_quality(int detail)
{
    return &qualities[int_clamp(detail, DETAIL_LOWEST, DETAIL_HIGH)];
}

enum colors detail_colors(int detail, enum colors colors)
{
    return colors == COLORS_24BIT && !detail_quality(detail)->full_color ? COLORS_256 : colors;
}
