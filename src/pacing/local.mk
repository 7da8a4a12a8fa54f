libglyphfire_a_SOURCES += \
	src/pacing/frame_load.c src/pacing/frame_load.h \
	src/pacing/governor.c src/pacing/governor.h \
	src/pacing/link.c src/pacing/link.h \
	src/pacing/tcp_meter.c src/pacing/tcp_meter.h \
	src/pacing/tick_clock.c src/pacing/tick_clock.h

if TESTING
check_PROGRAMS += tests/unit/pacing_test tests/unit/tick_clock_test
endif
tests_unit_pacing_test_SOURCES = tests/unit/pacing_test.c \
	tests/support/pacing_sim.c tests/support/pacing_sim.h
