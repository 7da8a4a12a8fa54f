libglyphfire_a_SOURCES += \
	src/audio/converter.c src/audio/converter.h \
	src/audio/cue.c src/audio/cue.h \
	src/audio/effects.c src/audio/effects.h \
	src/audio/mixer.c src/audio/mixer.h \
	src/audio/sampler.c src/audio/sampler.h \
	src/audio/synth.c src/audio/synth.h

# Beside the game, and so on PATH: a remote player runs it on their own machine.
if PORTAUDIO
bin_PROGRAMS += glyphfire-audio
dist_man6_MANS += man/glyphfire-audio.6
endif
glyphfire_audio_SOURCES = \
	src/audio/device.c src/audio/device.h \
	src/audio/listen.c src/audio/listen.h \
	src/audio/main.c
glyphfire_audio_LDADD = libglyphfire.a $(PORTAUDIO_LIBS) -lm
glyphfire_audio_LDFLAGS = $(AM_LDFLAGS) -pthread

TESTS += tests/realtime.sh
EXTRA_DIST += tests/realtime.sh docs/sound.md
if TESTING
check_PROGRAMS += tests/unit/mixer_test tests/unit/sound_test tests/unit/synth_test \
	tests/e2e/sound_test
if PORTAUDIO
check_PROGRAMS += tests/e2e/audio_test tests/e2e/device_test
EXTRA_PROGRAMS += tests/support/fixed-audio
tests_support_fixed_audio_SOURCES = $(glyphfire_audio_SOURCES) tests/support/fixed_device.c
tests_support_fixed_audio_LDADD = $(glyphfire_audio_LDADD) -ldl
tests_support_fixed_audio_LDFLAGS = $(glyphfire_audio_LDFLAGS)
EXTRA_tests_e2e_device_test_DEPENDENCIES = tests/support/fixed-audio
endif
endif

EXTRA_PROGRAMS += bench/mixer
if PORTAUDIO
BENCHMARKS += bench/mixer
endif
bench_mixer_SOURCES = bench/mixer.c $(MEASURE_FILES)
bench_mixer_LDADD = $(LDADD) -lz
