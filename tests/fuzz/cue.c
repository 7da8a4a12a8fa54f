/* Cues may come from another machine. One that is accepted is in range, and can be sent on. */
#include <stdlib.h>
#include <string.h>

#include "audio/cue.h"
#include "support/fuzz.h"

static void check(const struct cue *cue)
{
    char line[CUE_LINE_SIZE];
    struct cue again;
    struct span sent = {line, (int)cue_format(cue, line) - 1};
    if (cue->loudness < 0 || cue->loudness > 100 || abs(cue->pan) > 100 ||
        !cue_parse(sent, &again) || strcmp(cue->name, again.name) != 0 ||
        cue->loudness != again.loudness || cue->pan != again.pan || cue->muffled != again.muffled)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct lines lines = lines_start((const char *)data, size);
    struct span line;
    struct cue cue;
    while (lines_next(&lines, &line))
        if (cue_parse(line, &cue))
            check(&cue);
    return 0;
}
