/* Whatever the reader accepts must be safe for the renderer to index by. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/memory.h"
#include "content/art/art.h"
#include "support/fuzz.h"

static void check_picture(const struct picture *picture)
{
    for (; picture; picture = picture->smaller) {
        assert(picture->width > 0 && picture->width <= ART_SIDE_LIMIT);
        assert(picture->height > 0 && picture->height <= ART_SIDE_LIMIT);
        assert(picture->size > 0 && picture->lift >= 0);
        assert(!picture->smaller || picture->smaller->height < picture->height);
        for (int i = 0; i < picture->width * picture->height; i++)
            assert(picture->inks[picture_index(picture, i)] == INK_CLEAR ||
                   ink_ramp(picture->inks[picture_index(picture, i)] & ~TEXEL_GLOWS) < RAMP_COUNT);
    }
}

/* A picture's name is the second word of its line. */
static void check_pictures(const struct art *art, struct source source)
{
    struct lines lines = lines_start(source.bytes, source.size);
    for (struct span line; lines_next(&lines, &line);) {
        span_take_word(&line);
        struct span word = span_take_word(&line);
        char *name = memory_format("%.*s", word.length, word.start);
        check_picture(art_find(art, name));
        free(name);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = memory_new(size + 1, 1);
    memcpy(text, data, size);
    struct source source = {"fuzz", text, size};
    struct art *art = art_create();
    struct problem problem = {""};
    if (art_read(art, source, &problem))
        check_pictures(art, source);
    else
        assert(problem.text[0] && !strchr(problem.text, '\033'));
    art_free(art);
    free(text);
    return 0;
}
