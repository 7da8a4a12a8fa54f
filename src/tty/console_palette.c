#include "tty/console_palette.h"

#include <stdio.h>
#include <stdlib.h>

enum { COLOR_COUNT = 16, BACK_COUNT = 8 };

/* Of its brightness. In full, a lit wall would take the colours of skin and flame. */
enum { SCENERY_PERCENT = 80 };

/*
 * Only the first eight can be a background, so they go to the scenery. The cell converter judges
 * what is legible by the usual colours, so each of these is about as bright as the one it replaces.
 * As a background, each of the last eight becomes the one that is eight before it.
 */
static const struct rgb colors[COLOR_COUNT] = {
    {0, 0, 0},      {116, 32, 22},   {56, 104, 60},  {140, 132, 92},  {34, 32, 32},  {76, 76, 78},
    {68, 112, 150}, {156, 156, 154}, {92, 54, 16},   {226, 30, 24},   {60, 208, 64}, {255, 224, 56},
    {40, 104, 255}, {240, 184, 140}, {255, 140, 24}, {255, 255, 255},
};

static void spell_colors(struct buffer *out)
{
    for (int i = 0; i < COLOR_COUNT; i++) {
        char sequence[16];
        snprintf(sequence, sizeof sequence, "\033]P%x%02x%02x%02x", i, colors[i].red,
                 colors[i].green, colors[i].blue);
        buffer_add_string(out, sequence);
    }
}

/* A wrong hue counts apart from a wrong brightness, so that a grey wall never turns green. */
static int distance(struct rgb a, struct rgb b)
{
    int light = rgb_brightness(a) - rgb_brightness(b);
    int red = a.red - b.red - light, green = a.green - b.green - light,
        blue = a.blue - b.blue - light;
    return 2 * light * light + red * red + 2 * green * green + 2 * blue * blue;
}

/* A blend is grainy, and takes a whole cell. */
static int fault(struct tone tone, struct rgb wanted)
{
    enum { GRAIN_SHARE = 24 };
    struct rgb fore = colors[tone.fore], back = colors[tone.back];
    return distance(rgb_mix(back, fore, (int)tone.cover, COVER_FULL), wanted) +
           distance(fore, back) / GRAIN_SHARE;
}

static struct tone nearest(struct rgb wanted, bool may_blend)
{
    struct tone best = {0, 0, COVER_FULL};
    for (int fore = 0; fore < COLOR_COUNT; fore++)
        for (int other = 0; other <= (may_blend ? 2 * BACK_COUNT : 0); other++) {
            struct tone tone = other
                                   ? (struct tone){fore, other % BACK_COUNT,
                                                   other > BACK_COUNT ? COVER_QUARTER : COVER_HALF}
                                   : (struct tone){fore, fore, COVER_FULL};
            if (fault(tone, wanted) < fault(best, wanted))
                best = tone;
        }
    return best;
}

/* A copy whose rows for 8 colours come as near to its 24-bit ones as these colours allow. */
static struct palette *fit(const struct palette *palette)
{
    struct palette *fitted = palette_copy(palette);
    for (int value = 0; value < INK_COUNT; value++) {
        struct rgb wanted = palette_rgb(palette, COLORS_24BIT, (ink)value);
        bool scenery = !ink_is_vivid((ink)value);
        if (scenery)
            wanted = rgb_mix(colors[0], wanted, SCENERY_PERCENT, 100);
        palette_set_tone(fitted, COLORS_8, (ink)value, nearest(wanted, scenery));
    }
    return fitted;
}

void console_palette_forget(struct console_palette *console)
{
    free(console->fitted);
    *console = (struct console_palette){0};
}

const struct palette *console_palette_update(struct console_palette *console, struct device *device,
                                             const struct frame_request *request)
{
    if (terminfo_look(device->terminfo, request->display.look).colors != COLORS_8) {
        buffer_add_string(&device->out, console->fitted ? CONSOLE_PALETTE_RESET : "");
        console_palette_forget(console);
        return request->palette;
    }
    if (console->source != request->palette || console->edition != request->palette_edition) {
        free(console->fitted);
        *console = (struct console_palette){fit(request->palette), request->palette,
                                            request->palette_edition};
        spell_colors(&device->out);
        device->recolored = true;
    }
    return console->fitted;
}
