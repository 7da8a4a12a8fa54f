#include "render/glowing_floor.h"

#define FLOW 0.0625f /* tiles that a hazard moves at a time */

enum { FLOW_TICKS = 12, LEAST_GLOW_TEXELS = 4 };

static int glow_of(const struct floor_effect *effect)
{
    return effect->teleports             ? GLOW_TELEPORTER
           : effect->hazard == KIND_ACID ? GLOW_ACID
                                         : GLOW_LAVA;
}

void glowing_floor_draw(const struct scanline *line, struct scenery *scenery,
                        const struct floor_effect *effect, const struct tile_run *run)
{
    const struct scene *scene = line->scene;
    int glow = glow_of(effect);
    struct texture *texture =
        effect->own_floor ? &scenery->surfaces[effect->floor] : &scenery->glows[glow];
    float repeats = 1 / texture->picture->size;
    float texels =
        scene->quality->whole_cells ? 1 : real_max(line->texels / repeats, LEAST_GLOW_TEXELS);
    struct mip mip = texture_mip(texture, texels, texels);
    bool flows = glow != GLOW_TELEPORTER && scene->quality->flourishes;
    float flow = flows ? FLOW * (float)(scene->world->ticks / FLOW_TICKS % 1024) : 0;
    struct texture_walk walk =
        walk_from(line, (struct vector){run->start.x + flow, run->start.y}, repeats);
    for (int x = run->first; x < run->end; x++)
        line->pixels[x] = walk_next(&walk, mip) & (ink)~TEXEL_GLOWS;
    framebuffer_mark(&scene->buffer, run->first, run->end, line->y,
                     mark_make(MARK_SIGN, glow == GLOW_TELEPORTER ? 'O' : '~', 0));
}
