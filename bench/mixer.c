/*
 * What sound costs: CPU for a full mix and for synthesis, and the delay from a cue to the stream.
 */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "audio/sampler.h"
#include "base/status.h"
#include "measure.h"
#include "support/speaker.h"

enum { MIX_SECONDS = 60, CALL_FRAMES = 4 * MIXER_BLOCK, DELAY_SAMPLES = 40 };

static double cpu_ms_since(clock_t start)
{
    return (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
}

static void time_synthesis(void)
{
    double total = 0, worst = 0;
    const char *slowest = "";
    for (int i = 0; i < effect_count; i++) {
        clock_t start = clock();
        free(synth_render(&effects[i]).samples);
        double taken = cpu_ms_since(start);
        total += taken;
        if (taken > worst) {
            worst = taken;
            slowest = effects[i].name;
        }
    }
    printf("synthesis, on first use: %.2f ms an effect (worst, %s: %.1f ms)\n",
           total / effect_count, slowest, worst);
}

/* Each second's explosions outlast it, so every voice is always busy, and the limiter too. */
static void time_full_mix(void)
{
    struct sampler *sampler = sampler_new();
    clock_t start = clock();
    for (int second = 0; second < MIX_SECONDS; second++) {
        for (int i = 0; i < MIXER_VOICES; i++)
            sampler_play(sampler, &(struct cue){"explosion", 100, 8 * i - 100, i % 2});
        int16_t out[2 * CALL_FRAMES];
        for (int frame = 0; frame < SAMPLE_RATE; frame += CALL_FRAMES)
            mixer_fill(&sampler->mixer, out, CALL_FRAMES);
    }
    printf("a mix of %d voices: %.2f%% of a core\n", MIXER_VOICES,
           cpu_ms_since(start) / 10 / MIX_SECONDS);
    sampler_free(sampler);
}

static void listen_until(struct speaker *speaker, size_t position)
{
    for (microseconds end = clock_now() + PATIENCE; speaker_position(speaker) < position;) {
        if (clock_now() > end)
            harness_fail("glyphfire-audio does not play");
        speaker_listen(speaker);
        usleep(500);
    }
}

/* In the stream's own time: how much was written between the cue and its first sample. */
static microseconds time_cue(struct speaker *speaker, int cues)
{
    size_t sent_at = speaker_position(speaker);
    dprintf(cues, "pistol\n");
    listen_until(speaker, sent_at + SAMPLE_RATE / 4);
    long onset = speaker_onset(speaker, sent_at);
    if (onset < 0)
        harness_fail("a cue made no sound");
    return (onset - (long)sent_at) * SECOND / SAMPLE_RATE;
}

static void time_delay(void)
{
    struct home *home = home_new();
    struct speaker *speaker = speaker_new(home);
    int cues[2];
    MUST(pipe2(cues, O_CLOEXEC) == 0);
    pid_t pid = home_spawn(home, LIST("glyphfire-audio"), LIST(speaker_setting(speaker)),
                           (int[]){cues[0], cues[0], cues[0]});
    listen_until(speaker, SAMPLE_RATE / 4);
    microseconds delays[DELAY_SAMPLES];
    for (int i = 0; i < DELAY_SAMPLES; i++)
        delays[i] = time_cue(speaker, cues[1]);
    printf("a cue to ALSA's file device, through PortAudio: %.1f ms (worst of %d: %.1f)\n",
           percentile_ms(delays, DELAY_SAMPLES, 50), DELAY_SAMPLES,
           percentile_ms(delays, DELAY_SAMPLES, 100));
    process_kill(pid);
    speaker_free(speaker);
    home_free(home);
}

int main(void)
{
    time_synthesis();
    time_full_mix();
    time_delay();
    return STATUS_DONE;
}
