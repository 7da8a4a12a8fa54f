/* Reads the words of a statement in a .art file: names, ramps and options. */
#include <string.h>

#include "base/util.h"
#include "content/art/palette.h"
#include "content/art/reader.h"

enum { PERCENT_LIMIT = 300 };

static const char *const option_names[] = {"mirror", "mirror-odd", "size", "lift", "flip", "swap"};

struct span art_next_word(struct art_reader *reader)
{
    struct span word = span_take_word(&reader->rest);
    if (word.length > 0 && word.start[0] == '#')
        word.length = reader->rest.length = 0;
    return word;
}

bool art_read_ramp(struct art_reader *reader, enum ramp *out)
{
    struct span word = art_next_word(reader);
    int found = span_find(word, ramp_names, RAMP_COUNT);
    *out = (enum ramp)int_max(found, 0);
    return found >= 0 || ART_FAIL(reader, word.start, "expected the name of a ramp, such as red");
}

static bool read_percent(struct art_reader *reader, int lowest, float *out)
{
    struct span word = art_next_word(reader);
    long long percent;
    if (word.length < 2 || word.start[word.length - 1] != '%' ||
        !span_to_integer((struct span){word.start, word.length - 1}, lowest, PERCENT_LIMIT,
                         &percent))
        return ART_FAIL(reader, word.start, "expected a whole percentage from %d%% to %d%%", lowest,
                        PERCENT_LIMIT);
    *out = (float)percent / 100;
    return true;
}

bool art_read_name(struct art_reader *reader, char *out, const char **place)
{
    struct span word = art_next_word(reader);
    *place = word.start;
    if (word.length == 0 || word.length > ART_NAME_LIMIT)
        return ART_FAIL(reader, word.start, "expected a name of 1 to %d characters",
                        ART_NAME_LIMIT);
    for (int i = 0; i < word.length; i++) {
        out[i] = letter_lower(word.start[i]);
        if (!out[i] || !strchr("abcdefghijklmnopqrstuvwxyz0123456789.-", out[i]))
            return ART_FAIL(reader, word.start + i, "a name has only letters, digits, '.' and '-'");
    }
    out[word.length] = '\0';
    return true;
}

static bool read_option(struct art_reader *reader, enum drawing_option option,
                        struct drawing_options *options)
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
        return art_read_ramp(reader, &from) && art_read_ramp(reader, &options->ramps[from]);
    }
    return false;
}

bool art_read_options(struct art_reader *reader, int allowed, const struct picture *like,
                      struct drawing_options *options)
{
    *options = (struct drawing_options){.size = like->size, .lift = like->lift};
    for (int ramp = 0; ramp < RAMP_COUNT; ramp++)
        options->ramps[ramp] = (enum ramp)ramp;
    for (struct span word = art_next_word(reader); word.length > 0; word = art_next_word(reader)) {
        int option = span_find(word, option_names, COUNT(option_names));
        if (option < 0 || !(allowed & 1 << option))
            return ART_FAIL(reader, word.start, "expected %s%s",
                            allowed & ALLOW_PLACE ? "size, lift, " : "",
                            allowed & ALLOW_CHANGE ? "flip or swap" : "mirror or mirror-odd");
        if (!read_option(reader, (enum drawing_option)option, options))
            return false;
    }
    return true;
}
