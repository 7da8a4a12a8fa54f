/* Whatever the reader accepts must keep to the colours that each terminal has. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "content/art/palette.h"
#include "support/fuzz.h"

static void check_palette(const struct palette *palette)
{
    for (int value = 0; value < INK_COUNT; value++) {
        struct tone sixteen = palette_tone(palette, COLORS_16, (ink)value);
        struct tone eight = palette_tone(palette, COLORS_8, (ink)value);
        assert(sixteen.fore < 16 && sixteen.back < 16);
        assert(eight.fore < 16 && (eight.cover == COVER_FULL || eight.back < 8));
        assert(palette_tone(palette, COLORS_MONO, (ink)value).fore <= MONO_BRIGHTEST);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct source source = {"fuzz", memcpy(memory_new(size + 1, 1), data, size), size};
    struct problem problem = {""};
    struct palette *palette = palette_read(source, &problem);
    if (palette)
        check_palette(palette);
    else
        assert(problem.text[0] && !strchr(problem.text, '\033'));
    free(palette);
    free((char *)source.bytes);
    return 0;
}
