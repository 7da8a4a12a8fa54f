#include "audio/converter.h"

static const int16_t *mixed_frame(struct converter *converter, int64_t index)
{
    for (; converter->mixed <= index; converter->mixed += MIXER_BLOCK)
        mixer_fill(converter->mixer,
                   (int16_t *)converter->history + 2 * (converter->mixed % CONVERTER_HISTORY),
                   MIXER_BLOCK);
    return converter->history[index % CONVERTER_HISTORY];
}

/* A triangle as wide as two frames of the slower rate, which also dulls what would alias. */
static void interpolate(struct converter *converter, int16_t *out)
{
    int rate = converter->rate;
    int64_t centre = converter->made++ * SAMPLE_RATE;
    int64_t reach = rate > SAMPLE_RATE ? rate : SAMPLE_RATE;
    int64_t sums[2] = {0}, total = 0, at = centre < reach ? 0 : (centre - reach) / rate + 1;
    do {
        int64_t distance = at * rate - centre,
                weight = reach - (distance < 0 ? -distance : distance);
        const int16_t *frame = mixed_frame(converter, at);
        sums[0] += weight * frame[0];
        sums[converter->channels - 1] += weight * frame[1];
        total += weight;
    } while (++at * rate < centre + reach);
    for (int i = 0; i < converter->channels; i++)
        out[i] = (int16_t)(sums[i] * converter->channels / (2 * total));
}

void converter_fill(struct converter *converter, int16_t *out, int frames)
{
    for (int i = 0; i < frames; i++)
        interpolate(converter, out + i * converter->channels);
}
