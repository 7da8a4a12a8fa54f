libglyphfire_a_SOURCES += \
	src/cast/asciicast.c src/cast/asciicast.h \
	src/cast/plan.c src/cast/plan.h

if TESTING
check_PROGRAMS += tests/e2e/cast_test
tests_e2e_cast_test_SOURCES = tests/e2e/cast_test.c $(RUNS_SOURCES)
endif
