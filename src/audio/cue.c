#include "audio/cue.h"

#include <stdio.h>
#include <string.h>

size_t cue_format(const struct cue *cue, char line[CUE_LINE_SIZE])
{
    snprintf(line, CUE_LINE_SIZE, "%s %d %d%s\n", cue->name, cue->loudness, cue->pan,
             cue->muffled ? " muffled" : "");
    return strlen(line);
}

/* A number that is left out keeps its value. */
static bool take_percent(struct span *rest, int lowest, int *percent)
{
    struct span word = span_take_word(rest);
    long long value = *percent;
    if (word.length > 0 && !span_to_integer(word, lowest, 100, &value))
        return false;
    *percent = (int)value;
    return true;
}

bool cue_parse(struct span line, struct cue *cue)
{
    *cue = (struct cue){.loudness = 100};
    struct span name = span_take_word(&line);
    if (name.length == 0 || name.length >= CUE_NAME_SIZE || memchr(name.start, 0, name.length))
        return false;
    memcpy(cue->name, name.start, name.length);
    if (!take_percent(&line, 0, &cue->loudness) || !take_percent(&line, -100, &cue->pan))
        return false;
    line = span_trim(line);
    cue->muffled = span_is(line, "muffled");
    return cue->muffled || line.length == 0;
}
