/* The effects, measured: spectra by a plain Fourier sum, against what each recipe states. */
#include <complex.h>
#include <math.h>
#include <stdlib.h>

#include "audio/synth.h"
#include "base/util.h"
#include "support/test.h"

static struct clip render(const char *name)
{
    const struct sound_effect *effect = effect_find(span_of(name));
    assert_non_null(effect);
    return synth_render(effect);
}

static double power_at(struct clip clip, double hz)
{
    double complex sum = 0, turn = cexp(-2 * M_PI * I * hz / SAMPLE_RATE), phase = 1;
    for (int i = 0; i < clip.length; i++, phase *= turn)
        sum += clip.samples[i] * phase;
    return creal(sum * conj(sum));
}

/* Mean power in the octave round `hz`, in decibels. */
static double octave_db(struct clip clip, double hz)
{
    enum { PROBES = 100 };
    double sum = 0;
    for (int i = 0; i < PROBES; i++)
        sum += power_at(clip, hz * exp2((double)i / PROBES - 0.5));
    return 10 * log10(sum / PROBES);
}

static void assert_between(const char *what, double value, double low, double high)
{
    if (!(value >= low && value <= high))
        fail_msg("%s: %g is not from %g to %g", what, value, low, high);
}

/*
 * A short burst of noise is too uneven to show a corner, so this is the effect held for a second.
 */
static struct clip render_held(const char *name)
{
    struct sound_effect effect = *effect_find(span_of(name));
    assert_int_equal(effect.layer_count, 1);
    struct sound_layer layer = effect.layers[0];
    layer.length_s = 1;
    layer.decay_s = 100;
    effect.layers = &layer;
    return synth_render(&effect);
}

static double size_near(struct clip clip, int at)
{
    double sum = 0;
    for (int i = at; i < at + SAMPLE_RATE / 500; i++)
        sum += abs(clip.samples[i]);
    return sum;
}

/* The held effect has the same noise, so dividing by it leaves the envelope alone. */
static double decay_s(struct clip clip, struct clip held)
{
    int early = clip.length / 5, late = 2 * early;
    double fall = size_near(clip, early) / size_near(held, early) /
                  (size_near(clip, late) / size_near(held, late));
    return (double)(late - early) / SAMPLE_RATE / log(fall);
}

/* Two poles lose 3 dB at the corner, and about 22 over the octave that lies two beyond it. */
static void filtered_noise_has_its_corner_and_decay(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        double corner_hz, outward; /* the step of an octave into the stop band */
        double least_decay_s, most_decay_s;
    } recipes[] = {
        {"pistol", 800, 2, 0.0145, 0.0155}, {"shotgun", 600, 2, 0.05, 0.2},
        {"explosion", 300, 2, 0.3, 1},      {"footstep", 200, 2, 0.005, 0.025},
        {"knife", 3000, 0.5, 0.01, 0.1},
    };
    for (int i = 0; i < COUNT(recipes); i++) {
        const char *name = recipes[i].name;
        double corner = recipes[i].corner_hz, step = recipes[i].outward;
        struct clip clip = render(name);
        struct clip held = render_held(name);
        double inside = corner / step, outside = corner * step * step;
        double pass = octave_db(held, inside);
        assert_between(name, pass - octave_db(held, corner), 1, 5);
        assert_between(name, pass - octave_db(held, outside), 20, 25);
        assert_between(name, octave_db(clip, inside) - octave_db(clip, outside), 12, 35);
        assert_between(name, decay_s(clip, held), recipes[i].least_decay_s,
                       recipes[i].most_decay_s);
        free(clip.samples);
        free(held.samples);
    }
}

static void the_pistol_lasts_as_long_as_its_recipe(void **state)
{
    (void)state;
    struct clip clip = render("pistol");
    assert_int_equal(clip.length, SAMPLE_RATE * 15 / 100);
    free(clip.samples);
}

static void the_machine_gun_is_a_short_band_of_noise(void **state)
{
    (void)state;
    struct clip clip = render("machine-gun"), held = render_held("machine-gun");
    assert_between("below", octave_db(clip, 1000) - octave_db(clip, 100), 12, 35);
    assert_between("above", octave_db(clip, 1000) - octave_db(clip, 10000), 12, 35);
    assert_between("decay", decay_s(clip, held), 0.005, 0.02);
    free(held.samples);
    free(clip.samples);
}

/* A sawtooth climbs through zero once a period. */
static void the_sniper_is_a_dull_sawtooth_that_falls(void **state)
{
    (void)state;
    struct clip clip = render("sniper");
    int rises[200] = {0}, count = 0;
    for (int i = 1; i < clip.length - SAMPLE_RATE / 100 && count < COUNT(rises); i++)
        if (clip.samples[i - 1] < 0 && clip.samples[i] >= 0)
            rises[count++] = i;
    assert_in_range(count, 10, COUNT(rises) - 1);
    assert_between("first", (double)SAMPLE_RATE / (rises[1] - rises[0]), 140, 150);
    assert_between("last", (double)SAMPLE_RATE / (rises[count - 1] - rises[count - 2]), 30, 35);
    /* Its overtones lose 6 dB an octave, and the filter 12 more past 800 Hz. */
    assert_between("overtones", octave_db(clip, 200) - octave_db(clip, 400), 2, 10);
    assert_between("filter", octave_db(clip, 1600) - octave_db(clip, 3200), 15, 22);
    free(clip.samples);
}

static void every_effect_is_audible_unclipped_and_starts_and_ends_in_silence(void **state)
{
    (void)state;
    for (int i = 0; i < effect_count; i++) {
        const char *name = effects[i].name;
        assert_ptr_equal(effect_find(span_of(name)), &effects[i]);
        struct clip clip = synth_render(&effects[i]);
        int peak = 0;
        for (int at = 0; at < clip.length; at++)
            peak = int_max(peak, abs(clip.samples[at]));
        assert_between(name, peak, 0.05 * INT16_MAX, 0.96 * INT16_MAX);
        assert_between(name, clip.samples[0], 0, 0);
        assert_between(name, clip.samples[clip.length - 1], 0, 0);
        assert_between(name, clip.length, 0.04 * SAMPLE_RATE, 3.5 * SAMPLE_RATE);
        free(clip.samples);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(filtered_noise_has_its_corner_and_decay),
        cmocka_unit_test(the_pistol_lasts_as_long_as_its_recipe),
        cmocka_unit_test(the_machine_gun_is_a_short_band_of_noise),
        cmocka_unit_test(the_sniper_is_a_dull_sawtooth_that_falls),
        cmocka_unit_test(every_effect_is_audible_unclipped_and_starts_and_ends_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
