/* A cell has two colours and up to six pixels: chooses which inks to keep. */
#include <assert.h>
#include <limits.h>

#include "base/util.h"
#include "tty/cells_converter.h"

/* A sprite's pixel counts for this many of the scenery's. */
enum { VIVID_WEIGHT = 4 };

/* The different inks of a cell, in the order that they come. */
struct cell_inks {
    int count;
    ink inks[CELL_PIXEL_LIMIT];
    unsigned masks[CELL_PIXEL_LIMIT];
    int weights[CELL_PIXEL_LIMIT];
    int distances[CELL_PIXEL_LIMIT][CELL_PIXEL_LIMIT];
};

/* Squared, so that one pixel unlike the rest, such as an eye, outweighs several near misses. */
static int distance(const struct swatch *a, const struct swatch *b)
{
    int red = a->rgb.red - b->rgb.red, green = a->rgb.green - b->rgb.green;
    int blue = a->rgb.blue - b->rgb.blue;
    return 3 * red * red + 5 * green * green + 2 * blue * blue;
}

static void gather(const struct cell_converter *converter, cell_pixels pixels,
                   struct cell_inks *out)
{
    out->count = 0;
    assert(converter->pixel_count > 0);
    for (int pixel = 0; pixel < converter->pixel_count; pixel++, pixels >>= INK_BITS) {
        ink value = (ink)(pixels & ((1 << INK_BITS) - 1));
        int i = 0;
        while (i < out->count && out->inks[i] != value)
            i++;
        if (i == out->count) {
            out->inks[out->count++] = value;
            out->masks[i] = 0;
            out->weights[i] = 0;
        }
        out->masks[i] |= 1U << pixel;
        out->weights[i] += swatch_at(converter, value)->vivid ? VIVID_WEIGHT : 1;
    }
}

static void measure(const struct cell_converter *converter, struct cell_inks *cell)
{
    for (int a = 0; a < cell->count; a++)
        for (int b = 0; b <= a; b++)
            cell->distances[a][b] = cell->distances[b][a] =
                distance(swatch_at(converter, cell->inks[a]), swatch_at(converter, cell->inks[b]));
}

static int error_of(const struct cell_inks *cell, int a, int b)
{
    int error = 0;
    for (int i = 0; i < cell->count; i++)
        error += cell->weights[i] * int_min(cell->distances[a][i], cell->distances[b][i]);
    return error;
}

static struct cell_fit fit_of(const struct cell_inks *cell, int a, int b)
{
    bool swapped = cell->distances[b][0] < cell->distances[a][0];
    int first = swapped ? b : a, second = swapped ? a : b;
    struct cell_fit fit = {cell->inks[first], cell->inks[second], 0};
    for (int i = 1; i < cell->count; i++)
        if (cell->distances[second][i] < cell->distances[first][i])
            fit.mask |= cell->masks[i];
    return fit;
}

struct cell_fit cells_fit(const struct cell_converter *converter, cell_pixels pixels)
{
    struct cell_inks cell;
    gather(converter, pixels, &cell);
    if (cell.count <= 2)
        return (struct cell_fit){cell.inks[0], cell.inks[cell.count - 1],
                                 cell.count == 2 ? cell.masks[1] : 0};
    measure(converter, &cell);
    int least = INT_MAX, best_a = 0, best_b = 1;
    for (int a = 0; a < cell.count; a++) {
        for (int b = a + 1; b < cell.count; b++) {
            int error = error_of(&cell, a, b);
            if (error < least) {
                least = error;
                best_a = a;
                best_b = b;
            }
        }
    }
    return fit_of(&cell, best_a, best_b);
}
