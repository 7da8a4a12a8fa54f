#include "tty/sketch_patch.h"

#include "base/util.h"

struct patch patch_at(const struct canvas *canvas, int column, int row)
{
    struct patch patch = {column, row, .inks = canvas_cell_pixels(canvas, column, row)};
    patch.marks = canvas->marks + (patch.inks - canvas->pixels);
    for (int i = 0; i < SHAPE_PIXELS; i++) {
        patch.places[i] = i / SHAPE_ACROSS * canvas->width + i % SHAPE_ACROSS;
        patch.top = (pixel_mark)int_max(patch.top, patch.marks[patch.places[i]]);
    }
    for (int i = 0; i < SHAPE_PIXELS; i++)
        patch.shape |=
            (unsigned)(mark_region(patch.marks[patch.places[i]]) == mark_region(patch.top)) << i;
    return patch;
}

static int lightness(const struct cell_converter *converter, const struct patch *patch, int pixel)
{
    return swatch_at(converter, patch->inks[patch->places[pixel]])->mono;
}

unsigned patch_lit(const struct cell_converter *converter, const struct patch *patch, int least)
{
    unsigned shape = 0;
    for (int i = 0; i < SHAPE_PIXELS; i++)
        shape |= (unsigned)(lightness(converter, patch, i) >= least) << i;
    return shape & patch->shape;
}

ink patch_color(const struct patch *patch, unsigned shape)
{
    static const int order[SHAPE_PIXELS] = {2, 5, 3, 4, 0, 7, 1, 6};
    int i = 0;
    while (i < SHAPE_PIXELS - 1 && !(shape >> order[i] & 1))
        i++;
    return patch->inks[patch->places[order[i]]];
}

bool patch_is_skin(const struct patch *patch, unsigned shape)
{
    int count = 0;
    for (int i = 0; i < SHAPE_PIXELS; i++)
        count += shape >> i & 1 && ink_ramp(patch->inks[patch->places[i]]) == RAMP_SKIN;
    return 2 * count > __builtin_popcount(shape);
}

unsigned patch_line(const struct canvas *canvas, const struct patch *patch)
{
    int x = patch->column * SHAPE_ACROSS, y = patch->row * SHAPE_DOWN, width = canvas->width;
    unsigned shape = 0;
    for (int i = 0; i < SHAPE_PIXELS; i++) {
        const pixel_mark *at = patch->marks + patch->places[i];
        int across = x + i % SHAPE_ACROSS, down = y + i / SHAPE_ACROSS;
        pixel_mark around[] = {at[-(across > 0)], at[across + 1 < width], at[down > 0 ? -width : 0],
                               at[down + 1 < canvas->height ? width : 0]};
        for (int side = 0; side < COUNT(around); side++)
            shape |= (unsigned)(mark_region(around[side]) < mark_region(*at) &&
                                mark_role(around[side]) != MARK_PLAIN)
                     << i;
    }
    return shape;
}

int patch_lightness(const struct cell_converter *converter, const struct patch *patch)
{
    int sum = 0;
    for (int i = 0; i < SHAPE_PIXELS; i++)
        sum += lightness(converter, patch, i);
    return (sum + SHAPE_PIXELS / 2) / SHAPE_PIXELS;
}
