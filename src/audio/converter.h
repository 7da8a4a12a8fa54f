/* Turns the mixer's output into a device's rate and channels. It never allocates or locks. */
#pragma once

#include "audio/mixer.h"

enum { CONVERTER_LEAST_RATE = 4000, CONVERTER_HISTORY = 2 * MIXER_BLOCK };

/* Set the first three, and zero the rest. */
struct converter {
    struct mixer *mixer;
    int rate;
    int channels;        /* 1 or 2 */
    int64_t made, mixed; /* frames so far, at the device's rate and at the mixer's */
    int16_t history[CONVERTER_HISTORY][2]; /* a ring */
};

/* At the mixer's own rate and in stereo, the samples are the mixer's exactly. */
void converter_fill(struct converter *converter, int16_t *out, int frames);
