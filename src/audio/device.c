#include "audio/device.h"

#include <portaudio.h>
#include <stddef.h>

#include "audio/converter.h"
#include "base/util.h"

enum { CALLS_A_SECOND = 250 };

/*
 * Takes the place of libjack's, so that PortAudio finds no JACK server. The real one locks a
 * database that all the user's programs share, server or not. The game may kill us at any time,
 * and a lock left held there hangs every later program that looks for a sound device.
 */
void *jack_client_open(const char *name, int options, int *status, ...);

void *jack_client_open(const char *name, int options, int *status, ...)
{
    enum { JACK_FAILURE = 1 };
    (void)name, (void)options;
    if (status)
        *status = JACK_FAILURE;
    return NULL;
}

static int fill(const void *input, void *output, unsigned long frames,
                const PaStreamCallbackTimeInfo *time, PaStreamCallbackFlags flags, void *converter)
{
    (void)input, (void)time, (void)flags;
    converter_fill(converter, output, (int)frames);
    return paContinue;
}

static bool succeeded(PaError error, struct problem *problem)
{
    return error == paNoError ||
           problem_set(problem, "cannot use the sound device: %s", Pa_GetErrorText(error));
}

bool device_play(struct mixer *mixer, double *latency_s, struct problem *problem)
{
    if (!succeeded(Pa_Initialize(), problem))
        return false;
    PaDeviceIndex device = Pa_GetDefaultOutputDevice();
    if (device == paNoDevice)
        return problem_set(problem, "there is no sound device");
    const PaDeviceInfo *info = Pa_GetDeviceInfo(device);
    PaStreamParameters output = {.device = device,
                                 .channelCount = int_min(2, info->maxOutputChannels),
                                 .sampleFormat = paInt16,
                                 .suggestedLatency = info->defaultLowOutputLatency};
    int rate = Pa_IsFormatSupported(NULL, &output, SAMPLE_RATE) == paFormatIsSupported
                   ? SAMPLE_RATE
                   : int_max((int)info->defaultSampleRate, CONVERTER_LEAST_RATE);
    static struct converter converter; /* the stream outlasts this call */
    converter = (struct converter){.mixer = mixer, .rate = rate, .channels = output.channelCount};
    PaStream *stream;
    if (!succeeded(Pa_OpenStream(&stream, NULL, &output, rate, (unsigned long)rate / CALLS_A_SECOND,
                                 paNoFlag, fill, &converter),
                   problem))
        return false;
    *latency_s = Pa_GetStreamInfo(stream)->outputLatency;
    return succeeded(Pa_StartStream(stream), problem);
}
