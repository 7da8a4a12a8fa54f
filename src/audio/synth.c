#include "audio/synth.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"

#define LEAST_ATTACK_S 0.001
#define RELEASE_S 0.008
#define WARBLE_DEPTH 0.12

struct biquad {
    double b0, b1, b2, a1, a2;
    double first, second;
};

struct oscillator {
    double phase, step; /* in turns, and turns a sample */
    double glide;       /* the step's growth a sample */
    double warble_phase, warble_step;
};

static int to_samples(double seconds)
{
    return (int)lround(seconds * SAMPLE_RATE);
}

/* Two poles by the bilinear transform: Butterworth, or a band about an octave wide. */
static struct biquad biquad_design(enum filter filter, double hz)
{
    if (filter == FILTER_NONE)
        return (struct biquad){.b0 = 1};
    double k = tan(M_PI * hz / SAMPLE_RATE);
    double damping = k * (filter == FILTER_BAND_PASS ? M_SQRT1_2 : M_SQRT2);
    double scale = 1 / (1 + damping + k * k);
    struct biquad biquad = {.a1 = 2 * (k * k - 1) * scale, .a2 = (1 - damping + k * k) * scale};
    if (filter == FILTER_BAND_PASS) {
        biquad.b0 = damping * scale;
        biquad.b2 = -biquad.b0;
    } else {
        biquad.b0 = biquad.b2 = filter == FILTER_LOW_PASS ? k * k * scale : scale;
        biquad.b1 = biquad.b0 * (filter == FILTER_LOW_PASS ? 2 : -2);
    }
    return biquad;
}

static double biquad_next(struct biquad *biquad, double in)
{
    double out = biquad->b0 * in + biquad->first;
    biquad->first = biquad->b1 * in - biquad->a1 * out + biquad->second;
    biquad->second = biquad->b2 * in - biquad->a2 * out;
    return out;
}

static double noise_next(uint32_t *state)
{
    *state = *state * 1664525 + 1013904223;
    return *state / 2147483648.0 - 1;
}

static double wrap(double phase)
{
    return phase >= 1 ? phase - 1 : phase;
}

static double triangle(double phase)
{
    return 1 - 4 * fabs(wrap(phase + 0.25) - 0.5);
}

/* Its edge is rounded over two samples, or the overtones would fold back as a whine. */
static double saw(double phase, double step)
{
    double edge = phase < 0.5 ? phase : phase - 1;
    double nearness = fabs(edge) < step ? 1 - fabs(edge) / step : 0;
    return 2 * phase - 1 + copysign(nearness * nearness, edge);
}

static double oscillator_next(struct oscillator *oscillator, enum wave wave)
{
    double step = oscillator->step * (1 + WARBLE_DEPTH * triangle(oscillator->warble_phase));
    double phase = oscillator->phase = wrap(oscillator->phase + step);
    oscillator->step *= oscillator->glide;
    oscillator->warble_phase = wrap(oscillator->warble_phase + oscillator->warble_step);
    switch (wave) {
    case WAVE_SINE:
        return sinf((float)(2 * M_PI * phase));
    case WAVE_TRIANGLE:
        return triangle(phase);
    case WAVE_SQUARE:
        return saw(phase, step) - saw(wrap(phase + 0.5), step);
    default:
        return saw(phase, step);
    }
}

static void add_note(float *out, const struct sound_layer *layer, int semitones, uint32_t *noise)
{
    int length = to_samples(layer->length_s), release = to_samples(RELEASE_S);
    int attack = to_samples(fmax(layer->attack_s, LEAST_ATTACK_S));
    bool tonal = layer->wave != WAVE_NOISE;
    struct oscillator oscillator = {
        .step = layer->from_hz * exp2(semitones / 12.0) / SAMPLE_RATE,
        .glide = tonal ? pow(layer->to_hz / layer->from_hz, 1.0 / length) : 1,
        .warble_step = layer->warble_hz / SAMPLE_RATE};
    struct biquad biquad = biquad_design(layer->filter, layer->filter_hz);
    double level = pow(10, -layer->cut_db / 20.0), fall = exp(-1.0 / to_samples(layer->decay_s));
    for (int i = 0; i < length; i++) {
        double sample = tonal ? oscillator_next(&oscillator, layer->wave) : noise_next(noise);
        sample = biquad_next(&biquad, sample) * level;
        if (i < attack)
            sample *= (double)i / attack;
        else
            level *= fall;
        if (length - i <= release)
            sample *= (double)(length - 1 - i) / release;
        out[i] += (float)sample;
    }
}

static int note_start(const struct sound_layer *layer, int note)
{
    return to_samples(layer->delay_s + (double)note * layer->step_s);
}

static int last_note(const struct sound_layer *layer)
{
    return int_max(layer->note_count - 1, 0);
}

static int effect_length(const struct sound_effect *effect)
{
    int length = 0;
    for (int i = 0; i < effect->layer_count; i++) {
        const struct sound_layer *layer = &effect->layers[i];
        length = int_max(length, note_start(layer, last_note(layer)) + to_samples(layer->length_s));
    }
    return length;
}

static struct clip normalize(const float *samples, int length, float peak)
{
    float highest = 0;
    for (int i = 0; i < length; i++)
        if (fabsf(samples[i]) > highest)
            highest = fabsf(samples[i]);
    float scale = highest > 0 ? peak * INT16_MAX / highest : 0;
    struct clip clip = {memory_new(length, sizeof *clip.samples), length};
    for (int i = 0; i < length; i++)
        clip.samples[i] = (int16_t)(samples[i] * scale);
    return clip;
}

struct clip synth_render(const struct sound_effect *effect)
{
    int length = effect_length(effect);
    float *sum = memory_new(length, sizeof *sum);
    uint32_t noise = 1;
    for (int i = 0; i < effect->layer_count; i++) {
        const struct sound_layer *layer = &effect->layers[i];
        for (int note = 0; note <= last_note(layer); note++)
            add_note(sum + note_start(layer, note), layer, layer->notes ? layer->notes[note] : 0,
                     &noise);
    }
    struct clip clip = normalize(sum, length, effect->peak);
    free(sum);
    return clip;
}
