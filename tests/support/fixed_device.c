/*
 * Linked into glyphfire-audio, this makes ALSA's devices take only FIXED_RATE and FIXED_CHANNELS.
 */
#include <dlfcn.h>
#include <stdlib.h>

int snd_pcm_hw_params_any(void *device, void *parameters);

static unsigned setting(const char *name)
{
    const char *value = getenv(name);
    return value ? (unsigned)strtoul(value, NULL, 10) : 0;
}

int snd_pcm_hw_params_any(void *device, void *parameters)
{
    int (*any)(void *, void *), (*set_rate)(void *, void *, unsigned, int);
    int (*set_channels)(void *, void *, unsigned);
    *(void **)&any = dlsym(RTLD_NEXT, "snd_pcm_hw_params_any");
    *(void **)&set_rate = dlsym(RTLD_NEXT, "snd_pcm_hw_params_set_rate");
    *(void **)&set_channels = dlsym(RTLD_NEXT, "snd_pcm_hw_params_set_channels");
    if (any(device, parameters) < 0 || set_rate(device, parameters, setting("FIXED_RATE"), 0) < 0)
        return -1;
    return set_channels(device, parameters, setting("FIXED_CHANNELS"));
}
