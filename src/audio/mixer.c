#include "audio/mixer.h"

#include <math.h>
#include <string.h>

#include "base/util.h"

#define CEILING (0.97f * INT16_MAX)
#define FADE_A_SAMPLE (1 / (0.01f * SAMPLE_RATE))
#define RECOVERY_A_BLOCK (MIXER_BLOCK / (0.25f * SAMPLE_RATE))

/* The share of each new sample that passes a wall: one pole at about 600 Hz. */
#define WALL_OPENNESS 0.075f

static float side_gain(const struct cue *cue, int side)
{
    return (float)cue->loudness / 100 * (float)int_min(100, 100 + side * cue->pan) / 100;
}

/* A full queue means a stream that has stopped, so the cue would come too late anyway. */
static void enqueue(struct mixer *mixer, struct voice voice)
{
    if (mixer->posted - mixer->taken < MIXER_QUEUE_SIZE) {
        mixer->queue[mixer->posted % MIXER_QUEUE_SIZE] = voice;
        mixer->posted++;
    }
}

void mixer_play(struct mixer *mixer, const struct clip *clip, const struct cue *cue)
{
    enqueue(mixer, (struct voice){.next = clip->samples,
                                  .left_to_play = clip->length,
                                  .left = side_gain(cue, -1),
                                  .right = side_gain(cue, 1),
                                  .openness = cue->muffled ? WALL_OPENNESS : 1,
                                  .level = 1});
}

void mixer_hush(struct mixer *mixer)
{
    enqueue(mixer, (struct voice){0});
}

static void start_voice(struct mixer *mixer, const struct voice *new)
{
    struct voice *vacant = NULL, *ending = NULL;
    int playing = 0;
    for (struct voice *voice = mixer->voices; voice < mixer->voices + MIXER_SLOTS; voice++) {
        if (voice->left_to_play == 0) {
            vacant = voice;
        } else if (voice->fade == 0) {
            playing++;
            if (!ending || voice->left_to_play < ending->left_to_play)
                ending = voice;
        }
    }
    if (!vacant)
        return;
    if (ending && playing >= MIXER_VOICES)
        ending->fade = FADE_A_SAMPLE;
    *vacant = *new;
}

static void take_posts(struct mixer *mixer)
{
    for (; mixer->taken != mixer->posted; mixer->taken++) {
        const struct voice *new = &mixer->queue[mixer->taken % MIXER_QUEUE_SIZE];
        mixer->sounding = true;
        if (new->left_to_play > 0)
            start_voice(mixer, new);
        else
            for (int i = 0; i < MIXER_SLOTS; i++)
                mixer->voices[i].fade = FADE_A_SAMPLE;
    }
}

static void add_voice(struct voice *voice, float *restrict block)
{
    int count = int_min(voice->left_to_play, MIXER_BLOCK);
    float mono[MIXER_BLOCK] = {0}, filtered = voice->filtered, kept = 1 - voice->openness;
    /* The offset keeps a filter that is fed silence from sinking into slow denormal numbers. */
    for (int i = 0; i < count; i++)
        mono[i] = filtered = filtered * kept + ((float)voice->next[i] * voice->openness + 1e-9f);
    for (int i = 0; i < MIXER_BLOCK; i++) {
        float sample = mono[i] * (voice->level - voice->fade * (float)i);
        block[2 * i] += sample * voice->left;
        block[2 * i + 1] += sample * voice->right;
    }
    voice->filtered = filtered;
    voice->level -= voice->fade * MIXER_BLOCK;
    voice->next += count;
    voice->left_to_play = voice->level > FADE_A_SAMPLE ? voice->left_to_play - count : 0;
}

/*
 * Puts out the block before this one, with a gain that moves smoothly to where neither clips.
 * The gain at its start was chosen with it in view, so all gains between are safe too.
 */
static void limit(struct mixer *mixer, const float *block, int16_t *out)
{
    float peak = 0;
    for (int i = 0; i < MIXER_BLOCK_SAMPLES; i++)
        if (fabsf(block[i]) > peak)
            peak = fabsf(block[i]);
    float gain = 1 - mixer->cut;
    float target = fminf(gain * (1 + RECOVERY_A_BLOCK),
                         CEILING / fmaxf(CEILING, fmaxf(peak, mixer->held_peak)));
    float slope = (target - gain) / MIXER_BLOCK_SAMPLES;
    for (int i = 0; i < MIXER_BLOCK_SAMPLES; i++)
        out[i] = (int16_t)(mixer->held[i] * (gain + slope * (float)i));
    memcpy(mixer->held, block, sizeof mixer->held);
    mixer->held_peak = peak;
    mixer->cut = 1 - target;
}

void mixer_fill(struct mixer *mixer, int16_t *out, int frames)
{
    take_posts(mixer);
    bool sounding = false;
    for (int done = 0; done < frames; done += MIXER_BLOCK) {
        float block[MIXER_BLOCK_SAMPLES] = {0};
        sounding = false;
        for (int i = 0; i < MIXER_SLOTS; i++) {
            if (mixer->voices[i].left_to_play > 0) {
                add_voice(&mixer->voices[i], block);
                sounding = true;
            }
        }
        limit(mixer, block, out + 2 * done);
        mixer->blocks++;
    }
    mixer->sounding = sounding;
}

bool mixer_is_silent(const struct mixer *mixer)
{
    return mixer->taken == mixer->posted && !mixer->sounding;
}

unsigned mixer_blocks_filled(const struct mixer *mixer)
{
    return mixer->blocks;
}
