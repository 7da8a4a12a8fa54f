/* Draws what stands still: walls and doors, then the floor, ceiling and sky around them. */
#pragma once

#include "render/flecks.h"
#include "render/scene.h"
#include "render/texture.h"

enum { GLOW_LAVA, GLOW_ACID, GLOW_TELEPORTER, GLOW_COUNT };

/* The textures of one level, by the index of the surface. */
struct scenery {
    struct texture surfaces[LEVEL_SURFACE_LIMIT];
    struct texture thrown[LEVEL_SURFACE_LIMIT]; /* as a switch whose channel has fired */
    struct texture jamb;
    struct texture glows[GLOW_COUNT]; /* floors that do something, unless they name a texture */
    struct column_lists lists;
    struct flecks flecks;
    bool is_sky[LEVEL_SURFACE_LIMIT];
    bool has_sky;
};

void scenery_prepare(struct scenery *scenery, const struct art *art, const struct level *level);
void scenery_clear(struct scenery *scenery);

/* Also fills in the scene's columns, which all later drawing reads. */
void walls_draw(const struct scene *scene, struct scenery *scenery);
void flats_draw(const struct scene *scene, struct scenery *scenery);
