/* Reads the rows of texels that follow a statement in a .art file. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"
#include "content/art/reader.h"

struct picture *art_add_drawing(struct art_reader *reader, int width, int height,
                                const struct drawing_options *options)
{
    if (!reader->built_in && !art_admit(reader->art, width * height)) {
        ART_FAIL(reader, reader->line.start,
                 "the art is limited to %d drawings and %d texels in all", ART_DRAWING_LIMIT,
                 ART_TEXEL_LIMIT);
        return NULL;
    }
    struct picture *drawing = art_allocate(reader->art, sizeof *drawing);
    *drawing = (struct picture){
        .width = width, .height = height, .size = options->size, .lift = options->lift};
    return drawing;
}

/* Moves to the next row, past blank lines and comments, if a row comes before any statement. */
static bool next_row(struct lines *lines, struct span *line, struct span *row)
{
    struct lines ahead = *lines;
    struct span whole;
    while (lines_next(&ahead, &whole)) {
        struct span text = span_trim(whole);
        if (text.length == 0 || text.start[0] == '#')
            continue;
        if (text.start[0] != '|')
            break;
        *lines = ahead;
        *line = whole;
        *row = (struct span){text.start + 1, text.length - 1};
        return true;
    }
    return false;
}

static bool read_row(struct art_reader *reader, struct span row, int typed_width, int width,
                     uint8_t *out)
{
    for (int x = 0; x < int_min(row.length, typed_width); x++) {
        char character = row.start[x];
        if (!is_visible(character))
            return ART_FAIL(reader, row.start + x,
                            "a texel is a visible ASCII character; '.' is clear");
        out[x] = legend_index(character);
        if (reader->legend[out[x]] == INK_UNDEFINED)
            return ART_FAIL(reader, row.start + x, "no color line defines '%c'", character);
    }
    if (row.length != typed_width)
        return ART_FAIL(reader, row.start + int_min(row.length, typed_width),
                        "this row has %d texels, but the first has %d", row.length, typed_width);
    for (int x = typed_width; x < width; x++)
        out[x] = out[width - 1 - x];
    return true;
}

static bool read_rows(struct art_reader *reader, int typed_width, struct picture *drawing)
{
    uint8_t *texels = memory_new((size_t)drawing->width, (size_t)drawing->height), *out = texels;
    bool good = true;
    for (struct span row; good && next_row(&reader->lines, &reader->line, &row);
         out += drawing->width)
        good = read_row(reader, row, typed_width, drawing->width, out);
    if (good)
        art_keep_texels(reader->art, drawing, texels, reader->legend);
    free(texels);
    return good;
}

struct picture *art_read_drawing(struct art_reader *reader, const struct drawing_options *options,
                                 int too_high)
{
    struct lines ahead = reader->lines;
    struct span line, row;
    int typed_width = 0, height = 0;
    while (next_row(&ahead, &line, &row))
        if (height++ == 0)
            typed_width = row.length;
    int width = options->mirror ? 2 * typed_width - options->shared_middle : typed_width;
    const char *place = span_trim(reader->line).start;
    struct picture *drawing = NULL;
    if (typed_width == 0)
        ART_FAIL(reader, place, "expected rows of texels below this line, each starting with '|'");
    else if (width > ART_SIDE_LIMIT || height > ART_SIDE_LIMIT)
        ART_FAIL(reader, place, "this drawing is %dx%d; the limit is %d each way", width, height,
                 ART_SIDE_LIMIT);
    else if (height >= too_high)
        ART_FAIL(reader, place, "a smaller drawing needs fewer rows than the %d before it",
                 too_high);
    else
        drawing = art_add_drawing(reader, width, height, options);
    return drawing && read_rows(reader, typed_width, drawing) ? drawing : NULL;
}
