#include "render/hanging.h"

#include <stddef.h>

enum { LEAST_PLAIN_LEVEL = 12 };

/* With no pattern to show its distance, a wall needs room to fade. */
static ink plain_wall(ink color)
{
    return INK(ink_ramp(color), int_max(ink_level(color), LEAST_PLAIN_LEVEL));
}

static ink texel_light(ink texel, struct lighting lighting)
{
    int light = texel & TEXEL_GLOWS ? lighting.glow : lighting.light;
    return lighting.shade[light_apply(texel & (ink)~TEXEL_GLOWS, light)];
}

static void column_light(struct lit_column *lit, struct mip mip, float across,
                         struct lighting lighting)
{
    const ink *texels = &mip.texels[int_clamp((int)(across * (float)mip.width), 0, mip.width - 1)];
    if (texels == lit->texels && lighting.light == lit->lighting.light &&
        lighting.glow == lit->lighting.glow && lighting.shade == lit->lighting.shade)
        return;
    lit->texels = texels;
    lit->lighting = lighting;
    for (int row = 0; row < mip.height; row++)
        lit->colors[row] = texel_light(texels[row * mip.width], lighting);
    if (mip.width * mip.height == 1)
        lit->colors[0] = texel_light(plain_wall(*texels), lighting);
    lit->colors[mip.height] = lit->colors[mip.height - 1];
}

/*
 * Stretches `count` colours over `height` pixels from `top`. Places have 32 bits after the point.
 */
static void column_fill(const struct scene *scene, int x, struct rows rows, const ink *colors,
                        int count, float top, float height)
{
    int first = int_max(pixel_from(top, rows.bottom), rows.top);
    int end = int_max(pixel_from(top + height, rows.bottom), first);
    float scale = (float)count * 0x1p32f / height;
    int64_t place = (int64_t)real_max(((float)first + 0.5001f - top) * scale, 0);
    int64_t step = (int64_t)scale;
    ptrdiff_t stride = scene->buffer.stride;
    ink *pixels = scene->buffer.pixels + x;
#pragma GCC unroll 4
    for (ptrdiff_t y = first; y < end; y++, place += step)
        pixels[y * stride] = colors[place >> 32];
    /* Rounded to whole cells, a column may reach past its wall. */
    for (int y = rows.top; y < first; y++)
        pixels[y * stride] = colors[0];
    for (int y = end; y < rows.bottom; y++)
        pixels[y * stride] = colors[count - 1];
}

void hanging_draw(const struct scene *scene, const struct face *face, struct rows rows,
                  struct hanging hanging, struct lit_column *lit)
{
    column_light(lit, hanging.mip, face->hit.across, hanging.lighting);
    if (hanging.mip.height == 1) {
        framebuffer_fill_rows(&scene->buffer, face->x, rows, lit->colors[0]);
        return;
    }
    float middle = (float)rows.top + (float)scene_row_unit(scene) / 2;
    int repeat = face_repeat_at(scene, face, middle, hanging.foot, hanging.height);
    for (float height = hanging.height * face->extent.y; rows.top < rows.bottom; repeat--) {
        float top = face_edge(scene, face, hanging.foot + (float)repeat * hanging.height);
        int end = int_clamp(scene_row(scene, top + height), rows.top, rows.bottom);
        column_fill(scene, face->x, (struct rows){rows.top, end}, lit->colors, hanging.mip.height,
                    top, height);
        rows.top = end;
    }
}
