/* Reads the text of a .art file, which docs/art.md describes. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/memory.h"
#include "base/util.h"
#include "content/art/palette.h"
#include "content/art/store.h"

enum { INK_UNDEFINED = INK_CLEAR - 1, PERCENT_LIMIT = 200, LEGEND_SIZE = '~' - '!' + 1 };

/* What a statement may say after its names. */
enum option {
    OPTION_MIRROR,
    OPTION_MIRROR_ODD,
    OPTION_SIZE,
    OPTION_LIFT,
    OPTION_FLIP,
    OPTION_SWAP
};
static const char *const option_names[] = {"mirror", "mirror-odd", "size", "lift", "flip", "swap"};

enum {
    ALLOW_MIRROR = 1 << OPTION_MIRROR | 1 << OPTION_MIRROR_ODD,
    ALLOW_PLACE = 1 << OPTION_SIZE | 1 << OPTION_LIFT,
    ALLOW_CHANGE = 1 << OPTION_FLIP | 1 << OPTION_SWAP,
};

struct options {
    float size, lift;
    bool mirror, shared_middle, flip;
    enum ramp ramps[RAMP_COUNT]; /* what each becomes in a copy */
};

struct reader {
    struct art *art;
    const char *file;
    struct problem *problem;
    struct lines lines;
    struct span line, rest;
    ink legend[LEGEND_SIZE];
    struct picture *last; /* what `smaller` follows */
};

#define FAIL(reader, place, ...)                                                                   \
    problem_at((reader)->problem, (reader)->file, (reader)->lines.number,                          \
               (int)((place) - (reader)->line.start) + 1, __VA_ARGS__)

/* Empty at the end of the line, and at a comment. */
static struct span next_word(struct reader *reader)
{
    struct span word = span_take_word(&reader->rest);
    if (word.length > 0 && word.start[0] == '#')
        word.length = reader->rest.length = 0;
    return word;
}

static bool is_visible(char character)
{
    return character > ' ' && character <= '~';
}

static uint8_t texel_of(char visible)
{
    return (uint8_t)(visible - '!');
}

static bool read_ramp(struct reader *reader, enum ramp *out)
{
    struct span word = next_word(reader);
    int found = span_find(word, ramp_names, RAMP_COUNT);
    *out = (enum ramp)int_max(found, 0);
    return found >= 0 || FAIL(reader, word.start, "expected the name of a ramp, such as red");
}

static bool read_percent(struct reader *reader, int lowest, float *out)
{
    struct span word = next_word(reader);
    long long percent;
    if (word.length < 2 || word.start[word.length - 1] != '%' ||
        !span_to_integer((struct span){word.start, word.length - 1}, lowest, PERCENT_LIMIT,
                         &percent))
        return FAIL(reader, word.start, "expected a whole percentage from %d%% to %d%%", lowest,
                    PERCENT_LIMIT);
    *out = (float)percent / 100;
    return true;
}

static bool read_name(struct reader *reader, char *out, const char **place)
{
    struct span word = next_word(reader);
    *place = word.start;
    if (word.length == 0 || word.length > ART_NAME_LIMIT)
        return FAIL(reader, word.start, "expected a name of 1 to %d characters", ART_NAME_LIMIT);
    for (int i = 0; i < word.length; i++) {
        char character = word.start[i];
        out[i] = character >= 'A' && character <= 'Z' ? (char)(character - 'A' + 'a') : character;
        if (!out[i] || !strchr("abcdefghijklmnopqrstuvwxyz0123456789.-", out[i]))
            return FAIL(reader, word.start + i, "a name has only letters, digits, '.' and '-'");
    }
    out[word.length] = '\0';
    return true;
}

static bool read_option(struct reader *reader, enum option option, struct options *options)
{
    enum ramp from;
    switch (option) {
    case OPTION_MIRROR:
    case OPTION_MIRROR_ODD:
        options->mirror = true;
        options->shared_middle = option == OPTION_MIRROR_ODD;
        return true;
    case OPTION_SIZE:
        return read_percent(reader, 1, &options->size);
    case OPTION_LIFT:
        return read_percent(reader, 0, &options->lift);
    case OPTION_FLIP:
        options->flip = true;
        return true;
    case OPTION_SWAP:
        return read_ramp(reader, &from) && read_ramp(reader, &options->ramps[from]);
    }
    return false;
}

/* Reads to the end of the line. What is not said there is as in `like`. */
static bool read_options(struct reader *reader, int allowed, const struct picture *like,
                         struct options *options)
{
    *options = (struct options){.size = like->size, .lift = like->lift};
    for (int ramp = 0; ramp < RAMP_COUNT; ramp++)
        options->ramps[ramp] = (enum ramp)ramp;
    for (struct span word = next_word(reader); word.length > 0; word = next_word(reader)) {
        int option = span_find(word, option_names, COUNT(option_names));
        if (option < 0 || !(allowed & 1 << option))
            return FAIL(reader, word.start, "expected %s%s",
                        allowed & ALLOW_PLACE ? "size, lift, " : "",
                        allowed & ALLOW_CHANGE ? "flip or swap" : "mirror or mirror-odd");
        if (!read_option(reader, (enum option)option, options))
            return false;
    }
    return true;
}

/* It has neither texels nor inks yet. */
static struct picture *add_drawing(struct reader *reader, int width, int height,
                                   const struct options *options)
{
    if (!art_admit(reader->art, width * height)) {
        FAIL(reader, reader->line.start, "the art is limited to %d drawings and %d texels in all",
             ART_DRAWING_LIMIT, ART_TEXEL_LIMIT);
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

static bool read_row(struct reader *reader, struct span row, int typed_width, int width,
                     uint8_t *out)
{
    for (int x = 0; x < int_min(row.length, typed_width); x++) {
        char character = row.start[x];
        if (!is_visible(character))
            return FAIL(reader, row.start + x,
                        "a texel is a visible ASCII character; '.' is clear");
        out[x] = texel_of(character);
        if (reader->legend[out[x]] == INK_UNDEFINED)
            return FAIL(reader, row.start + x, "no color line defines '%c'", character);
    }
    if (row.length != typed_width)
        return FAIL(reader, row.start + int_min(row.length, typed_width),
                    "this row has %d texels, but the first has %d", row.length, typed_width);
    for (int x = typed_width; x < width; x++)
        out[x] = out[width - 1 - x];
    return true;
}

static bool read_rows(struct reader *reader, int typed_width, struct picture *drawing)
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

/* Reads the rows that follow the statement, which must number fewer than `too_high`. */
static struct picture *read_drawing(struct reader *reader, const struct options *options,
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
        FAIL(reader, place, "expected rows of texels below this line, each starting with '|'");
    else if (width > ART_SIDE_LIMIT || height > ART_SIDE_LIMIT)
        FAIL(reader, place, "this drawing is %dx%d; the limit is %d each way", width, height,
             ART_SIDE_LIMIT);
    else if (height >= too_high)
        FAIL(reader, place, "a smaller drawing needs fewer rows than the %d before it", too_high);
    else
        drawing = add_drawing(reader, width, height, options);
    return drawing && read_rows(reader, typed_width, drawing) ? drawing : NULL;
}

static bool read_new_name(struct reader *reader, char *out)
{
    const char *place;
    return read_name(reader, out, &place) &&
           (!art_find(reader->art, out) ||
            FAIL(reader, place, "there is already a picture named %s", out));
}

static bool read_picture(struct reader *reader)
{
    char name[ART_NAME_LIMIT + 1];
    struct options options;
    if (!read_new_name(reader, name) ||
        !read_options(reader, ALLOW_MIRROR | ALLOW_PLACE, &(struct picture){.size = 1}, &options))
        return false;
    reader->last = read_drawing(reader, &options, INT_MAX);
    if (reader->last)
        art_publish(reader->art, reader->last, name);
    return reader->last != NULL;
}

static bool read_smaller(struct reader *reader)
{
    if (!reader->last)
        return FAIL(reader, span_trim(reader->line).start, "smaller must follow a picture's rows");
    struct picture *larger = reader->last;
    struct options options;
    if (!read_options(reader, ALLOW_MIRROR, larger, &options))
        return false;
    reader->last = read_drawing(reader, &options, larger->height);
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

static bool read_copy(struct reader *reader)
{
    char name[ART_NAME_LIMIT + 1], original[ART_NAME_LIMIT + 1];
    const char *place;
    if (!read_new_name(reader, name) || !read_name(reader, original, &place))
        return false;
    const struct picture *from = art_find(reader->art, original);
    if (!from)
        return FAIL(reader, place, "no picture named %s comes before this line", original);
    struct options options;
    if (!read_options(reader, ALLOW_PLACE | ALLOW_CHANGE, from, &options))
        return false;
    for (struct picture *larger = NULL; from; from = from->smaller) {
        struct picture *drawing = add_drawing(reader, from->width, from->height, &options);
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

static bool read_color(struct reader *reader)
{
    struct span key = span_take_word(&reader->rest);
    if (key.length != 1 || !is_visible(key.start[0]) || strchr(".|", key.start[0]))
        return FAIL(reader, key.start, "expected one ASCII character other than '.' and '|'");
    enum ramp ramp;
    if (!read_ramp(reader, &ramp))
        return false;
    struct span word = next_word(reader);
    long long level;
    if (!span_to_integer(word, 0, INK_BRIGHTEST, &level))
        return FAIL(reader, word.start, "expected a level from 0 to %d", INK_BRIGHTEST);
    word = next_word(reader);
    bool glows = span_is(word, "glow");
    if (glows)
        word = next_word(reader);
    if (word.length > 0)
        return FAIL(reader, word.start, "expected %sthe end of the line", glows ? "" : "glow or ");
    reader->legend[texel_of(key.start[0])] = INK(ramp, level) | (glows ? TEXEL_GLOWS : 0);
    return true;
}

static bool read_statement(struct reader *reader)
{
    struct span word = next_word(reader);
    if (word.length == 0)
        return true;
    if (span_is(word, "color") || span_is(word, "colour"))
        return read_color(reader);
    if (span_is(word, "picture"))
        return read_picture(reader);
    if (span_is(word, "smaller"))
        return read_smaller(reader);
    if (span_is(word, "copy"))
        return read_copy(reader);
    if (word.start[0] == '|')
        return FAIL(reader, word.start, "rows must follow a picture or smaller line");
    return FAIL(reader, word.start, "expected color, picture, smaller, copy or a row after '|'");
}

bool art_read(struct art *art, struct source source, struct problem *problem)
{
    struct reader reader = {.art = art,
                            .file = source.name,
                            .problem = problem,
                            .lines = lines_start(source.bytes, source.size)};
    for (int i = 0; i < COUNT(reader.legend); i++)
        reader.legend[i] = i == texel_of('.') ? INK_CLEAR : INK_UNDEFINED;
    while (lines_next(&reader.lines, &reader.line)) {
        reader.rest = reader.line;
        if (!read_statement(&reader))
            return false;
    }
    return true;
}
