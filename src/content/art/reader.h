/* What the parts of the .art reader share. */
#pragma once

#include "base/lines.h"
#include "content/art/store.h"

enum { INK_UNDEFINED = INK_CLEAR - 1, LEGEND_SIZE = '~' - '!' + 1 };

/* What a statement may say after its names. */
enum drawing_option {
    OPTION_MIRROR,
    OPTION_MIRROR_ODD,
    OPTION_SIZE,
    OPTION_LIFT,
    OPTION_FLIP,
    OPTION_SWAP
};

enum {
    ALLOW_MIRROR = 1 << OPTION_MIRROR | 1 << OPTION_MIRROR_ODD,
    ALLOW_PLACE = 1 << OPTION_SIZE | 1 << OPTION_LIFT,
    ALLOW_CHANGE = 1 << OPTION_FLIP | 1 << OPTION_SWAP,
};

struct drawing_options {
    float size, lift;
    bool mirror, shared_middle, flip;
    enum ramp ramps[RAMP_COUNT]; /* what each becomes in a copy */
};

struct art_reader {
    struct art *art;
    const char *file;
    struct problem *problem;
    struct lines lines;
    struct span line, rest;
    ink legend[LEGEND_SIZE];
    struct picture *last; /* what `smaller` follows */
    bool built_in;        /* and so outside the limits */
};

#define ART_FAIL(reader, place, ...)                                                               \
    problem_at((reader)->problem, (reader)->file, (reader)->lines.number,                          \
               (int)((place) - (reader)->line.start) + 1, __VA_ARGS__)

static inline bool is_visible(char character)
{
    return character > ' ' && character <= '~';
}

static inline bool art_word_is_color(struct span word)
{
    return span_is(word, "color") || span_is(word, "colour");
}

static inline uint8_t legend_index(char visible)
{
    return (uint8_t)(visible - '!');
}

struct art_reader art_reader_start(struct art *art, struct source source, struct problem *problem);

/* Of `reader->line`. */
bool art_read_statement(struct art_reader *reader);

/* A name that no picture has yet. */
bool art_read_new_name(struct art_reader *reader, char *out);

/* Empty at the end of the line, and at a comment. */
struct span art_next_word(struct art_reader *reader);

bool art_read_ramp(struct art_reader *reader, enum ramp *out);

bool art_read_name(struct art_reader *reader, char *out, const char **place);

/* Reads to the end of the line. What is not said there is as in `like`. */
bool art_read_options(struct art_reader *reader, int allowed, const struct picture *like,
                      struct drawing_options *options);

/* It has neither texels nor inks yet. */
struct picture *art_add_drawing(struct art_reader *reader, int width, int height,
                                const struct drawing_options *options);

/* Reads the rows that follow the statement, which must number fewer than `too_high`. */
struct picture *art_read_drawing(struct art_reader *reader, const struct drawing_options *options,
                                 int too_high);
