/* Plays clips together. One thread posts them while another, the audio callback, takes samples. */
#pragma once

#include <stdatomic.h>

#include "audio/cue.h"
#include "audio/synth.h"

enum {
    MIXER_VOICES = 24,              /* past this many, the sound nearest its end fades out */
    MIXER_SLOTS = 2 * MIXER_VOICES, /* the rest hold what is fading */
    MIXER_QUEUE_SIZE = 64,
    MIXER_BLOCK = 48, /* frames */
    MIXER_BLOCK_SAMPLES = 2 * MIXER_BLOCK,
};

struct voice {
    const int16_t *next;
    int left_to_play; /* 0 in a free slot */
    float left, right;
    float openness, filtered;
    float level, fade;
};

/* All zeros is a silent mixer. Nothing here allocates, locks or does I/O. */
struct mixer {
    struct voice queue[MIXER_QUEUE_SIZE]; /* a voice with nothing to play hushes the others */
    atomic_uint posted, taken, blocks;
    atomic_bool sounding;

    struct voice voices[MIXER_SLOTS];
    float held[MIXER_BLOCK_SAMPLES]; /* the limiter looks one block ahead */
    float held_peak, cut;
};

/* The clip must last until it has been played. */
void mixer_play(struct mixer *mixer, const struct clip *clip, const struct cue *cue);
void mixer_hush(struct mixer *mixer);

/* Writes left and right for a multiple of MIXER_BLOCK frames. */
void mixer_fill(struct mixer *mixer, int16_t *out, int frames);

/* These are for any thread. */
bool mixer_is_silent(const struct mixer *mixer);
unsigned mixer_blocks_filled(const struct mixer *mixer);
