/* The real PortAudio, on devices that take one rate and one number of channels. */
#include <math.h>
#include <stdlib.h>

#include "audio/synth.h"
#include "base/memory.h"
#include "base/util.h"
#include "support/rig.h"
#include "support/speaker.h"
#include "support/test.h"

struct device {
    int rate, channels;
};

/* Of the first channel, as far as it is above a hundredth of full scale. */
struct shape {
    double seconds, energy;
};

static struct shape shape_of(const int16_t *samples, size_t count, struct device device)
{
    struct shape shape = {0};
    size_t first = 0;
    for (size_t i = 0; i < count; i += (size_t)device.channels) {
        if (abs(samples[i]) < INT16_MAX / 100)
            continue;
        first = shape.energy > 0 ? first : i;
        shape.seconds = (double)(i - first) / device.channels / device.rate;
        shape.energy += pow(samples[i], 2) / device.rate;
    }
    return shape;
}

static bool ended_while_listening(struct rig *rig, const void *speaker)
{
    speaker_listen(*(struct speaker *const *)speaker);
    return rig_status(rig) >= 0;
}

static struct shape play_on(struct device device)
{
    struct home *home = home_new();
    struct speaker *speaker = speaker_new(home);
    char *program = realpath("tests/support/fixed-audio", NULL);
    char *script = memory_format("echo sniper | FIXED_RATE=%d FIXED_CHANNELS=%d \"$0\"",
                                 device.rate, device.channels);
    struct rig *rig = rig_start((struct rig_setup){.argv = LIST("sh", "-c", script, program),
                                                   .environment = LIST(speaker_setting(speaker)),
                                                   .home = home});
    rig_expect(rig, ended_while_listening, &speaker, "an exit");
    assert_int_equal(rig_status(rig), 0);
    size_t pairs;
    const int16_t *samples = speaker_samples(speaker, &pairs);
    struct shape shape = shape_of(samples, 2 * pairs, device);
    rig_free(rig);
    speaker_free(speaker);
    home_free(home);
    free(script);
    free(program);
    return shape;
}

static void a_shot_is_as_long_and_as_loud_on_each(void **state)
{
    (void)state;
    static const struct device devices[] = {
        {44100, 2}, {48000, 1}, {8000, 1}, {96000, 2}, {44100, 6}};
    struct clip clip = synth_render(effect_find(span_of("sniper")));
    struct shape meant =
        shape_of(clip.samples, (size_t)clip.length, (struct device){SAMPLE_RATE, 1});
    free(clip.samples);
    for (int i = 0; i < COUNT(devices); i++) {
        struct shape heard = play_on(devices[i]);
        assert_in_range(lround(100 * heard.seconds / meant.seconds), 99, 101);
        assert_in_range(lround(100 * heard.energy / meant.energy), 93, 101);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_shot_is_as_long_and_as_loud_on_each)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
