/* Plays cues together. One thread posts them while another, the audio callback, takes samples. */
#pragma once

#include "audio/cue.h"
#include "audio/synth.h"

/* Past MIXER_VOICES sounds at once, the one nearest its end fades out. */
enum { MIXER_VOICES = 24, MIXER_BLOCK = 48 };

struct mixer;

struct mixer *mixer_new(void);
void mixer_free(struct mixer *mixer);

/* Synthesizes an effect on its first use. False if no effect has the name. */
bool mixer_post(struct mixer *mixer, const struct cue *cue);

/* Writes left and right for a multiple of MIXER_BLOCK frames. No allocation, lock or I/O. */
void mixer_fill(struct mixer *mixer, int16_t *out, int frames);

/* These are for any thread. */
bool mixer_is_silent(const struct mixer *mixer);
unsigned mixer_blocks_filled(const struct mixer *mixer);
