/* Reads the statements of a .art file, which docs/art.md describes. */
#include "content/art/reader.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/util.h"

bool art_read_new_name(struct art_reader *reader, char *out)
{
    const char *place;
    return art_read_name(reader, out, &place) &&
           (!art_find(reader->art, out) ||
            ART_FAIL(reader, place, "there is already a picture named %s", out));
}

static bool read_picture(struct art_reader *reader)
{
    char name[ART_NAME_LIMIT + 1];
    struct drawing_options options;
    if (!art_read_new_name(reader, name) ||
        !art_read_options(reader, ALLOW_MIRROR | ALLOW_PLACE, &(struct picture){.size = 1},
                          &options))
        return false;
    reader->last = art_read_drawing(reader, &options, INT_MAX);
    if (reader->last)
        art_publish(reader->art, reader->last, name);
    return reader->last != NULL;
}

static bool read_smaller(struct art_reader *reader)
{
    if (!reader->last)
        return ART_FAIL(reader, span_trim(reader->line).start,
                        "smaller must follow a picture's rows");
    struct picture *larger = reader->last;
    struct drawing_options options;
    if (!art_read_options(reader, ALLOW_MIRROR, larger, &options))
        return false;
    reader->last = art_read_drawing(reader, &options, larger->height);
    if (reader->last)
        larger->smaller = reader->last;
    return reader->last != NULL;
}

static void flip(struct art *art, struct picture *drawing)
{
    int width = drawing->width, count = width * drawing->height;
    uint8_t *texels = memory_new((size_t)count, 1);
    for (int i = 0; i < count; i++)
        texels[i] = (uint8_t)picture_index(drawing, i + width - 1 - 2 * (i % width));
    art_keep_texels(art, drawing, texels, drawing->inks);
    free(texels);
}

static const ink *swapped_inks(struct art *art, const struct picture *from, const enum ramp *ramps)
{
    size_t size = (size_t)from->ink_count * sizeof(ink);
    ink *inks = memcpy(art_allocate(art, size), from->inks, size);
    for (ink *each = inks; each < inks + from->ink_count; each++) {
        ink plain = *each & ~TEXEL_GLOWS;
        if (*each < INK_UNDEFINED)
            *each = INK(ramps[ink_ramp(plain)], ink_level(plain)) | (*each & TEXEL_GLOWS);
    }
    return inks;
}

static bool read_copy(struct art_reader *reader)
{
    char name[ART_NAME_LIMIT + 1], original[ART_NAME_LIMIT + 1];
    const char *place;
    if (!art_read_new_name(reader, name) || !art_read_name(reader, original, &place))
        return false;
    const struct picture *from = art_find(reader->art, original);
    if (!from)
        return ART_FAIL(reader, place, "no picture named %s comes before this line", original);
    struct drawing_options options;
    if (!art_read_options(reader, ALLOW_PLACE | ALLOW_CHANGE, from, &options))
        return false;
    for (struct picture *larger = NULL; from; from = from->smaller) {
        struct picture *drawing = art_add_drawing(reader, from->width, from->height, &options);
        if (!drawing)
            return false;
        drawing->texels = from->texels;
        drawing->packed = from->packed;
        drawing->ink_count = from->ink_count;
        drawing->inks = swapped_inks(reader->art, from, options.ramps);
        if (options.flip)
            flip(reader->art, drawing);
        if (larger)
            larger->smaller = drawing;
        else
            art_publish(reader->art, drawing, name);
        larger = drawing;
    }
    reader->last = NULL;
    return true;
}

static bool read_color(struct art_reader *reader)
{
    struct span key = span_take_word(&reader->rest);
    if (key.length != 1 || !is_visible(key.start[0]) || strchr(".|", key.start[0]))
        return ART_FAIL(reader, key.start, "expected one ASCII character other than '.' and '|'");
    enum ramp ramp;
    if (!art_read_ramp(reader, &ramp))
        return false;
    struct span word = art_next_word(reader);
    long long level;
    if (!span_to_integer(word, 0, INK_BRIGHTEST, &level))
        return ART_FAIL(reader, word.start, "expected a level from 0 to %d", INK_BRIGHTEST);
    word = art_next_word(reader);
    bool glows = span_is(word, "glow");
    if (glows)
        word = art_next_word(reader);
    if (word.length > 0)
        return ART_FAIL(reader, word.start, "expected %sthe end of the line",
                        glows ? "" : "glow or ");
    reader->legend[legend_index(key.start[0])] = INK(ramp, level) | (glows ? TEXEL_GLOWS : 0);
    return true;
}

bool art_read_statement(struct art_reader *reader)
{
    reader->rest = reader->line;
    struct span word = art_next_word(reader);
    if (word.length == 0)
        return true;
    if (art_word_is_color(word))
        return read_color(reader);
    if (span_is(word, "picture"))
        return read_picture(reader);
    if (span_is(word, "smaller"))
        return read_smaller(reader);
    if (span_is(word, "copy"))
        return read_copy(reader);
    if (word.start[0] == '|')
        return ART_FAIL(reader, word.start, "rows must follow a picture or smaller line");
    return ART_FAIL(reader, word.start,
                    "expected color, picture, smaller, copy or a row after '|'");
}

struct art_reader art_reader_start(struct art *art, struct source source, struct problem *problem)
{
    struct art_reader reader = {.art = art,
                                .file = source.name,
                                .problem = problem,
                                .lines = lines_start(source.bytes, source.size)};
    for (int i = 0; i < COUNT(reader.legend); i++)
        reader.legend[i] = i == legend_index('.') ? INK_CLEAR : INK_UNDEFINED;
    return reader;
}

bool art_read(struct art *art, struct source source, struct problem *problem)
{
    struct art_reader reader = art_reader_start(art, source, problem);
    while (lines_next(&reader.lines, &reader.line))
        if (!art_read_statement(&reader))
            return false;
    return true;
}
