#include "audio/sampler.h"

#include <stdlib.h>

#include "base/memory.h"

struct sampler *sampler_new(void)
{
    return memory_new(1, sizeof(struct sampler) + effect_count * sizeof(struct clip));
}

void sampler_free(struct sampler *sampler)
{
    for (int i = 0; i < effect_count; i++)
        free(sampler->clips[i].samples);
    free(sampler);
}

bool sampler_play(struct sampler *sampler, const struct cue *cue)
{
    if (span_is(span_of(cue->name), CUE_HUSH)) {
        mixer_hush(&sampler->mixer);
        return true;
    }
    const struct sound_effect *effect = effect_find(span_of(cue->name));
    if (!effect)
        return false;
    struct clip *clip = &sampler->clips[effect - effects];
    if (!clip->samples)
        *clip = synth_render(effect);
    mixer_play(&sampler->mixer, clip, cue);
    return true;
}
