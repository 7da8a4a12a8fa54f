/* Turns an effect's recipe into samples. */
#pragma once

#include <stdint.h>

#include "audio/effects.h"

enum { SAMPLE_RATE = 48000 };

/* Mono. It begins and ends in silence. */
struct clip {
    int16_t *samples;
    int length;
};

/* The same effect always gives the same samples. The caller frees them. */
struct clip synth_render(const struct sound_effect *effect);
