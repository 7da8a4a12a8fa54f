/* Every sound of the game, as recipes for the synthesizer. */
#pragma once

#include "base/lines.h"

enum wave { WAVE_NOISE, WAVE_SINE, WAVE_TRIANGLE, WAVE_SQUARE, WAVE_SAW };

enum filter { FILTER_NONE, FILTER_LOW_PASS, FILTER_BAND_PASS, FILTER_HIGH_PASS };

/* A wave, through a filter, under an envelope. */
struct sound_layer {
    enum wave wave;
    float from_hz, to_hz; /* an oscillator glides between them */
    enum filter filter;
    float filter_hz;
    float length_s;
    float decay_s;  /* the time in which it falls to 1/e */
    float attack_s; /* 0 for as sharp as can be without a click */
    float delay_s;
    float cut_db;    /* quieter than the effect's other layers by this much */
    float warble_hz; /* a quick waver of pitch makes a tone a voice */

    /* A tune repeats the layer, moved by each of these semitones in turn. */
    float step_s;
    int note_count;
    const signed char *notes;
};

struct sound_effect {
    const char *name;
    float peak; /* of full scale */
    int layer_count;
    const struct sound_layer *layers;
};

extern const struct sound_effect effects[];
extern const int effect_count;

/* Ignores letter case. NULL if there is none. */
const struct sound_effect *effect_find(struct span name);
