/* The default sound device, through PortAudio. */
#pragma once

#include "audio/mixer.h"
#include "base/problem.h"

/*
 * Plays the mixer until the process ends; there is no way to close it, since stopping a stream
 * can hang. So can this call, and PortAudio may write to stderr at any time.
 */
bool device_play(struct mixer *mixer, double *latency_s, struct problem *problem);
