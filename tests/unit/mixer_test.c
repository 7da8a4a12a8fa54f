/* The mixer is fed pure tones, in which any clip or click stands out. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "audio/mixer.h"
#include "base/util.h"
#include "support/test.h"

enum { LENGTH = SAMPLE_RATE / 2, LEFT = 0, RIGHT = 1 };

static struct mixer mixer;
static int16_t tone_samples[LENGTH], out[2 * 2 * LENGTH];
static const struct clip tone = {tone_samples, LENGTH};
static int filled;

static void start_with_tone(double hz, double peak)
{
    memset(&mixer, 0, sizeof mixer);
    filled = 0;
    for (int i = 0; i < LENGTH; i++)
        tone_samples[i] = (int16_t)(peak * sin(2 * M_PI * hz * i / SAMPLE_RATE));
}

static void play(int loudness, int pan, bool muffled)
{
    mixer_play(&mixer, &tone, &(struct cue){.loudness = loudness, .pan = pan, .muffled = muffled});
}

static void fill_ms(int milliseconds)
{
    int frames = milliseconds * SAMPLE_RATE / 1000;
    assert_true(2 * (filled + frames) <= COUNT(out));
    mixer_fill(&mixer, out + 2 * filled, frames);
    filled += frames;
}

static int recent_peak(int side)
{
    int peak = 0;
    for (int i = filled - SAMPLE_RATE / 50; i < filled; i++)
        peak = int_max(peak, abs(out[2 * i + side]));
    return peak;
}

static int greatest_step(void)
{
    int step = 0;
    for (int i = 2; i < 2 * filled; i++)
        step = int_max(step, abs(out[i] - out[i - 2]));
    return step;
}

static void one_clip_comes_out_unchanged_a_block_later(void **state)
{
    (void)state;
    start_with_tone(440, 30000);
    assert_true(mixer_is_silent(&mixer));
    play(100, 0, false);
    assert_false(mixer_is_silent(&mixer));
    fill_ms(501);
    assert_true(mixer_is_silent(&mixer));
    for (int i = 0; i < 2 * LENGTH; i++)
        assert_int_equal(out[MIXER_BLOCK_SAMPLES + i], tone_samples[i / 2]);
}

static void loudness_and_pan_set_each_side(void **state)
{
    (void)state;
    start_with_tone(1000, 10000);
    play(50, 80, false);
    fill_ms(40);
    assert_in_range(recent_peak(RIGHT), 4990, 5000);
    assert_in_range(recent_peak(LEFT), 990, 1000);
}

static int peak_through_wall(double hz)
{
    start_with_tone(hz, 10000);
    play(100, 0, true);
    fill_ms(40);
    return recent_peak(LEFT);
}

static void a_wall_passes_low_notes_and_stops_high_ones(void **state)
{
    (void)state;
    assert_in_range(peak_through_wall(100), 9500, 10000);
    assert_in_range(peak_through_wall(6000), 500, 1200);
}

static void all_the_voices_sound_at_once(void **state)
{
    (void)state;
    start_with_tone(1000, 1000);
    assert_true(MIXER_VOICES >= 16);
    for (int i = 0; i < MIXER_VOICES + 10; i++)
        play(100, 0, false);
    fill_ms(40);
    assert_in_range(recent_peak(LEFT), MIXER_VOICES * 999, MIXER_VOICES * 1000);
}

/* At full scale, 100 Hz moves by 429 a sample. A wrap or a cut-off voice would jump by more. */
static void a_crowd_of_loud_voices_neither_clips_nor_clicks(void **state)
{
    (void)state;
    start_with_tone(100, 30000);
    for (int i = 0; i < MIXER_VOICES; i++)
        play(100, 0, false);
    fill_ms(23);
    for (int i = 0; i < 60; i++) {
        play(100, 0, false);
        fill_ms(7);
    }
    assert_in_range(recent_peak(LEFT), 2000, 32000);
    int at_the_top = 0;
    for (int i = 0; i < 2 * filled; i++)
        at_the_top += abs(out[i]) > 32000;
    assert_int_equal(at_the_top, 0);
    memmove(out, out + 2 * 480, sizeof *out * 2 * (filled -= 480)); /* past the first attack */
    assert_in_range(greatest_step(), 300, 600);
}

static void a_hush_fades_out_quickly_and_smoothly(void **state)
{
    (void)state;
    start_with_tone(100, 30000);
    play(100, 0, false);
    fill_ms(12);
    mixer_hush(&mixer);
    fill_ms(12);
    assert_true(mixer_is_silent(&mixer));
    assert_in_range(greatest_step(), 300, 460);
}

static void a_flood_of_cues_is_dropped_and_later_ones_play(void **state)
{
    (void)state;
    start_with_tone(1000, 500);
    for (int i = 0; i < 10000; i++)
        play(100, -100, false);
    fill_ms(40);
    play(100, 100, false);
    fill_ms(40);
    assert_in_range(recent_peak(RIGHT), 499, 500);
}

static void cues_survive_the_pipe_and_bad_ones_are_refused(void **state)
{
    (void)state;
    char line[CUE_LINE_SIZE];
    struct cue cue;
    cue_format(&(struct cue){"door-open", 7, -100, true}, line);
    assert_string_equal(line, "door-open 7 -100 muffled\n");
    assert_true(cue_parse(span_of(" door-open\t7  -100 MUFFLED "), &cue));
    assert_string_equal(cue.name, "door-open");
    assert_true(cue.loudness == 7 && cue.pan == -100 && cue.muffled);
    assert_true(cue_parse(span_of("pistol"), &cue));
    assert_true(cue.loudness == 100 && cue.pan == 0 && !cue.muffled);

    static const char *const bad[] = {"",        "a 101",       "a -1",
                                      "a 1 101", "a loud",      "a 1 1 muffled more",
                                      "a 1 1 1", "a 1e99999 0", "a-name-of-thirty-two-characters!"};
    for (int i = 0; i < COUNT(bad); i++)
        assert_false(cue_parse(span_of(bad[i]), &cue));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_clip_comes_out_unchanged_a_block_later),
        cmocka_unit_test(loudness_and_pan_set_each_side),
        cmocka_unit_test(a_wall_passes_low_notes_and_stops_high_ones),
        cmocka_unit_test(all_the_voices_sound_at_once),
        cmocka_unit_test(a_crowd_of_loud_voices_neither_clips_nor_clicks),
        cmocka_unit_test(a_hush_fades_out_quickly_and_smoothly),
        cmocka_unit_test(a_flood_of_cues_is_dropped_and_later_ones_play),
        cmocka_unit_test(cues_survive_the_pipe_and_bad_ones_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
