/* A sound card for the real PortAudio: ALSA's file device, writing to a FIFO read in real time. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "support/home.h"

struct speaker;

struct speaker *speaker_new(struct home *home);

/* To a program that still plays, the device is lost. */
void speaker_free(struct speaker *speaker);

/* NAME=VALUE, for the environment of a program that should play here. */
const char *speaker_setting(const struct speaker *speaker);

/* Takes the samples that are due by now. While it is not called, the device is frozen. */
void speaker_listen(struct speaker *speaker);

/* Left and right, of all that it has taken. Valid until it next listens. */
const int16_t *speaker_samples(const struct speaker *speaker, size_t *frames);

/* Frames that the program has written, whether taken or not. */
size_t speaker_position(const struct speaker *speaker);

/* The first frame from `from` on that is not silent, or -1. */
long speaker_onset(const struct speaker *speaker, size_t from);

/* Whether it has played exactly these bytes. */
bool speaker_played(const struct speaker *speaker, const void *bytes, size_t size);
