/* One picture that a screen shows in several looks at once. */
#pragma once

#include "settings/settings.h"

enum { SAMPLE_LIMIT = 12 };

struct sample {
    struct box cells;
    struct look look;
};

struct samples {
    int count;
    struct sample list[SAMPLE_LIMIT];
    void (*draw)(const void *context, struct canvas *canvas);
    const void *context;
};
