/* Close up, a texture is a few great blocks. Flecks, more as it nears, give it finer detail. */
#pragma once

#include "render/face.h"

enum { FLECK_COLUMNS = 16, FLECK_ROWS = 96, FLECK_LIMIT = 16 };

struct fleck {
    uint8_t row;
    uint8_t rank; /* the lower, the farther off it shows */
};

/* Where they lie on a tile of wall; the same for every one. */
struct flecks {
    struct fleck columns[FLECK_COLUMNS][FLECK_LIMIT];
    uint8_t counts[FLECK_COLUMNS];
};

void flecks_prepare(struct flecks *flecks);

void flecks_draw(const struct scene *scene, const struct flecks *flecks, const struct face *face,
                 struct rows rows);
