/* Lights one column of a texture, and stretches it over the rows of a face. */
#pragma once

#include "render/face.h"
#include "render/texture.h"

struct lighting {
    int light, glow;  /* on plain texels, and on those that glow */
    const ink *shade; /* from the shading */
};

/* A column of a mip in one light. Neighbouring columns of the view mostly show the same one. */
struct lit_column {
    const ink *texels;
    struct lighting lighting;
    ink colors[MIP_SIDE_LIMIT + 1]; /* the last row twice, in case rounding oversteps it */
};

/* A texture as it hangs on a face. It repeats up and down. */
struct hanging {
    struct mip mip;
    struct lighting lighting;
    float foot, height; /* of one repeat, in tiles */
};

/* `lit` is working room, zeroed at the start of a frame. */
void hanging_draw(const struct scene *scene, const struct face *face, struct rows rows,
                  struct hanging hanging, struct lit_column *lit);
