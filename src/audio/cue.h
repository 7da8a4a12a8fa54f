/* What the game tells glyphfire-audio: lines of "NAME [LOUDNESS [PAN [muffled]]]". */
#pragma once

#include <stddef.h>

#include "base/lines.h"

enum { CUE_NAME_SIZE = 32, CUE_LINE_SIZE = 64 };

/* In place of an effect's name: fade out all that is playing. */
#define CUE_HUSH "hush"

struct cue {
    char name[CUE_NAME_SIZE];
    int loudness; /* 0 to 100 */
    int pan;      /* -100 left to 100 right */
    bool muffled;
};

/* Returns the length, with the newline. */
size_t cue_format(const struct cue *cue, char line[CUE_LINE_SIZE]);

bool cue_parse(struct span line, struct cue *cue);
