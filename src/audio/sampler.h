/* Plays cues. Each effect is synthesized on its first use, and outside the audio callback. */
#pragma once

#include "audio/mixer.h"

struct sampler {
    struct mixer mixer;
    struct clip clips[]; /* by effect */
};

struct sampler *sampler_new(void);
void sampler_free(struct sampler *sampler);

/* False if no effect has the cue's name. */
bool sampler_play(struct sampler *sampler, const struct cue *cue);
