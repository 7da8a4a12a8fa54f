libglyphfire_a_SOURCES += \
	src/app/app.c src/app/app.h \
	src/app/cast_follow.c src/app/cast_follow.h \
	src/app/casting.c src/app/casting.h \
	src/app/client.c src/app/client.h \
	src/app/goodbye.c src/app/goodbye.h \
	src/app/frame.c src/app/frame.h \
	src/app/keys.c src/app/keys.h \
	src/app/loop.c src/app/loop.h src/app/loop_state.h \
	src/app/loop_input.c src/app/loop_output.c src/app/loop_watch.c \
	src/app/notices.c src/app/notices.h \
	src/app/reload.c src/app/reload.h \
	src/app/stack.c src/app/stack.h \
	src/app/throttle.c src/app/throttle.h

if TESTING
check_PROGRAMS += tests/e2e/continue_test tests/e2e/monkey_test \
	tests/e2e/multiplexer_test tests/e2e/screens_test tests/e2e/slow_work_test \
	tests/e2e/together_test tests/e2e/unsaved_test
tests_e2e_slow_work_test_SOURCES = tests/e2e/slow_work_test.c $(RUNS_SOURCES)
tests_e2e_together_test_SOURCES = tests/e2e/together_test.c $(TERMINAL_CHECKS)
tests_e2e_continue_test_SOURCES = tests/e2e/continue_test.c $(RUNS_SOURCES)
tests_e2e_continue_test_LDADD = $(LDADD) $(SQLITE_LIBS)
endif

EXTRA_PROGRAMS += bench/features bench/guests
BENCHMARKS += bench/features bench/guests
bench_features_SOURCES = bench/features.c bench/features.h bench/features_levels.c \
	bench/features_records.c bench/features_solo.c bench/features_together.c \
	bench/crowd.c bench/crowd.h $(MEASURE_FILES) $(ATTEMPT_SOURCES)
bench_features_LDADD = $(LDADD) -lz
bench_guests_SOURCES = bench/guests.c bench/terminals.c bench/terminals.h $(MEASURE_FILES)
bench_guests_LDADD = $(LDADD) -lz
