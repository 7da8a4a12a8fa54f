#include "render/scenery.h"

#include <stdio.h>
#include <string.h>

void scenery_clear(struct scenery *scenery)
{
    for (int i = 0; i < LEVEL_SURFACE_LIMIT && scenery->surfaces[i].picture; i++) {
        texture_clear(&scenery->surfaces[i]);
        texture_clear(&scenery->thrown[i]);
    }
    texture_clear(&scenery->jamb);
    for (int i = 0; i < GLOW_COUNT; i++)
        texture_clear(&scenery->glows[i]);
    column_lists_free(&scenery->lists);
}

void scenery_prepare(struct scenery *scenery, const struct art *art, const struct level *level)
{
    scenery_clear(scenery);
    flecks_prepare(&scenery->flecks);
    scenery->has_sky = false;
    for (int i = 0; i < level->surface_count; i++) {
        const char *name = level->surfaces[i];
        char thrown_name[LEVEL_NAME_SIZE + sizeof("-on")];
        snprintf(thrown_name, sizeof(thrown_name), "%s-on", name);
        const struct picture *picture = art_find(art, name);
        const struct picture *thrown = art_find(art, thrown_name);
        texture_set(&scenery->surfaces[i], picture);
        texture_set(&scenery->thrown[i], thrown ? thrown : picture);
        scenery->is_sky[i] = strncmp(name, "sky", strlen("sky")) == 0;
        scenery->has_sky |= scenery->is_sky[i];
    }
    texture_set(&scenery->jamb, art_find(art, "door-frame"));
    static const char *const glows[GLOW_COUNT] = {"floor-lava", "floor-acid", "floor-teleporter"};
    for (int i = 0; level->has_terrain && i < GLOW_COUNT; i++)
        texture_set(&scenery->glows[i], art_find(art, glows[i]));
}
