/* Reads the text of a palette. */
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/memory.h"
#include "base/util.h"
#include "content/art/palette_store.h"

enum { QUOTE_LIMIT = 24, HEX_DIGITS = 6 };

static const char *const depth_names[DEPTH_COUNT] = {"24bit", "256", "16", "8", "mono"};

/* An 8-colour terminal reaches the bright eight through bold, so never as a background. */
static const struct {
    int fore, back;
} highest[DEPTH_COUNT] = {[DEPTH_256] = {255, 255}, {15, 15}, {15, 7}, {MONO_BRIGHTEST, -1}};

struct palette_reader {
    struct palette *palette;
    const char *file;
    struct problem *problem;
    struct span line;
    int line_number;
    int given_on[DEPTH_COUNT][RAMP_COUNT];
};

static bool refuse(const struct palette_reader *reader, struct span word, const char *why)
{
    char quoted[QUOTE_LIMIT + 1];
    span_quote(word, quoted, sizeof quoted);
    return problem_at(reader->problem, reader->file, reader->line_number,
                      (int)(word.start - reader->line.start) + 1, "\"%s\" %s", quoted, why);
}

static bool read_rgb(const struct palette_reader *reader, struct span word, struct packed_tone *out)
{
    char digits[HEX_DIGITS + 1] = "";
    if (word.length == HEX_DIGITS)
        memcpy(digits, word.start, HEX_DIGITS);
    if (strspn(digits, "0123456789abcdefABCDEF") != HEX_DIGITS)
        return refuse(reader, word, "is not a colour of six hexadecimal digits, such as 8c3a28");
    *out = pack_rgb(color_rgb(COLOR_IN_FULL | (color_code)strtoul(digits, NULL, 16)));
    return true;
}

static bool read_tone(const struct palette_reader *reader, struct span word, int depth,
                      struct packed_tone *out)
{
    static const char *const expected[DEPTH_COUNT] = {
        [DEPTH_256] = "is not a colour from 0 to 255, or a blend such as 52/234 or 52//234",
        "is not a colour from 0 to 15, or a blend such as 1/0 or 1//0",
        "is not a colour from 0 to 15, or a blend over one from 0 to 7, such as 9/1 or 9//1",
        "is not a brightness from 0 to 9",
    };
    struct span behind = word;
    long long fore = 0;
    if (!span_to_integer(span_take_until(&behind, '/'), 0, highest[depth].fore, &fore))
        return refuse(reader, word, expected[depth]);

    long long back = fore;
    enum cover cover = behind.start ? COVER_HALF : COVER_FULL;
    if (behind.start && behind.length > 0 && behind.start[0] == '/') {
        cover = COVER_QUARTER;
        span_take_until(&behind, '/');
    }
    if (cover != COVER_FULL && !span_to_integer(behind, 0, highest[depth].back, &back))
        return refuse(reader, word, expected[depth]);
    *out = (struct packed_tone){{(uint8_t)fore, (uint8_t)back, (uint8_t)cover}};
    return true;
}

/* The colours stand evenly from the first level to the last, and shade into one another. */
static struct packed_tone interpolate(const struct packed_tone *listed, int count, int level)
{
    int place = level * (count - 1), below = place / INK_BRIGHTEST;
    return pack_rgb(rgb_mix(unpack_rgb(listed[below]),
                            unpack_rgb(listed[int_min(below + 1, count - 1)]),
                            place % INK_BRIGHTEST, INK_BRIGHTEST));
}

/* However many tones a row lists, they share the levels evenly. */
static bool read_tones(const struct palette_reader *reader, struct span rest, int depth,
                       struct packed_tone *out)
{
    struct packed_tone listed[INK_LEVELS];
    int count = 0;
    for (struct span word; (word = span_take_word(&rest)).length > 0; count++) {
        if (count == INK_LEVELS)
            return refuse(reader, word, "is one too many: a row has at most 32 colours");
        if (depth == DEPTH_24BIT ? !read_rgb(reader, word, &listed[count])
                                 : !read_tone(reader, word, depth, &listed[count]))
            return false;
    }
    if (count == 0)
        return refuse(reader, span_trim(reader->line),
                      memchr(reader->line.start, '#', (size_t)reader->line.length)
                          ? "lists no colours: # starts a comment"
                          : "lists no colours");
    for (int level = 0; level < INK_LEVELS; level++)
        out[level] = depth == DEPTH_24BIT ? interpolate(listed, count, level)
                                          : listed[level * count / INK_LEVELS];
    return true;
}

static bool read_row(struct palette_reader *reader, struct span row)
{
    struct span tones = row;
    struct span heading = span_take_until(&tones, ':');
    if (!tones.start)
        return refuse(reader, row, "is not a row such as \"red 256: 16 52 88 124\"");

    struct span word = span_take_word(&heading);
    int ramp = span_find(word, ramp_names, RAMP_COUNT);
    if (ramp < 0)
        return refuse(reader, word, "is not the name of a ramp");
    int depth = span_find(span_trim(heading), depth_names, DEPTH_COUNT);
    if (depth < 0)
        return refuse(reader, span_trim(heading), "is not a depth: 24bit, 256, 16, 8 or mono");
    if (reader->given_on[depth][ramp])
        return problem_at(reader->problem, reader->file, reader->line_number, 0,
                          "\"%s %s\" was already given on line %d", ramp_names[ramp],
                          depth_names[depth], reader->given_on[depth][ramp]);
    reader->given_on[depth][ramp] = reader->line_number;
    return read_tones(reader, tones, depth, reader->palette->tones[depth][ramp]);
}

static bool check_complete(const struct palette_reader *reader)
{
    for (int ramp = 0; ramp < RAMP_COUNT; ramp++)
        for (int depth = DEPTH_256; depth < DEPTH_COUNT; depth++)
            if (!reader->given_on[depth][ramp])
                return problem_at(reader->problem, reader->file, 0, 0, "there is no row \"%s %s:\"",
                                  ramp_names[ramp], depth_names[depth]);
    return true;
}

static bool read_rows(struct palette_reader *reader, struct lines lines)
{
    while (lines_next(&lines, &reader->line)) {
        struct span comment = reader->line;
        struct span row = span_trim(span_take_until(&comment, '#'));
        reader->line_number = lines.number;
        if (row.length > 0 && !read_row(reader, row))
            return false;
    }
    if (!check_complete(reader))
        return false;
    for (enum ramp ramp = 0; ramp < RAMP_COUNT; ramp++)
        if (!reader->given_on[DEPTH_24BIT][ramp])
            palette_derive_24bit(reader->palette, ramp);
    return true;
}

struct palette *palette_read(struct source source, struct problem *problem)
{
    struct palette_reader reader = {
        .palette = memory_new(1, sizeof(struct palette)), .file = source.name, .problem = problem};
    if (read_rows(&reader, lines_start(source.bytes, source.size)))
        return reader.palette;
    free(reader.palette);
    return NULL;
}
