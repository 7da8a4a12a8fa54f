libglyphfire_a_SOURCES += \
	src/app/app.c src/app/app.h \
	src/app/client.c src/app/client.h \
	src/app/live.c src/app/live.h \
	src/app/loop.c src/app/loop.h \
	src/app/navigation.c src/app/navigation.h \
	src/app/profile.c src/app/profile.h \
	src/app/screens/boards.c \
	src/app/screens/code.c \
	src/app/screens/help.c \
	src/app/screens/keys.c \
	src/app/screens/name.c \
	src/app/screens/notice.c \
	src/app/screens/options.c \
	src/app/screens/pause.c \
	src/app/screens/play.c \
	src/app/screens/results.c \
	src/app/screens/runs.c \
	src/app/screens/screens.h \
	src/app/screens/title.c \
	src/app/screens/watch.c \
	src/app/submission.c src/app/submission.h

if TESTING
check_PROGRAMS += tests/e2e/continue_test tests/e2e/monkey_test \
	tests/e2e/multiplexer_test tests/e2e/screens_test
tests_e2e_continue_test_LDADD = $(LDADD) $(SQLITE_LIBS)
endif

EXTRA_PROGRAMS += bench/features bench/guests
BENCHMARKS += bench/features bench/guests
bench_features_SOURCES = bench/features.c bench/crowd.c bench/crowd.h $(MEASURE_FILES)
bench_features_LDADD = $(LDADD) -lz
bench_guests_SOURCES = bench/guests.c $(MEASURE_FILES)
bench_guests_LDADD = $(LDADD) -lz
