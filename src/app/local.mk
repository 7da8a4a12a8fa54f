libglyphfire_a_SOURCES += \
	src/app/app.c src/app/app.h \
	src/app/client.c src/app/client.h \
	src/app/guest.c src/app/guest.h \
	src/app/guest_disk.c src/app/guest_disk.h \
	src/app/headless.c src/app/headless.h \
	src/app/host_limits.c src/app/host_limits.h \
	src/app/live.c src/app/live.h \
	src/app/navigation.c src/app/navigation.h \
	src/app/profile.c src/app/profile.h \
	src/app/seats.c src/app/seats.h \
	src/app/submission.c src/app/submission.h \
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
	src/app/screens/watch.c

bin_PROGRAMS += glyphfire
glyphfire_SOURCES = src/app/main.c
glyphfire_LDADD = libglyphfire.a $(NCURSES_LIBS) $(INIH_LIBS) $(MD_LIBS)

nobase_dist_doc_DATA = hosting/sshd.conf
EXTRA_DIST += docs/hosting.md

if TESTING
check_PROGRAMS += tests/unit/base_test tests/unit/hosting_test tests/unit/ui_test \
	tests/e2e/continue_test tests/e2e/hosted_test tests/e2e/monkey_test \
	tests/e2e/multiplexer_test tests/e2e/screens_test
tests_e2e_continue_test_LDADD = $(LDADD) $(SQLITE_LIBS)
endif

EXTRA_PROGRAMS += bench/features bench/guests
BENCHMARKS += bench/features bench/guests
bench_features_SOURCES = bench/features.c bench/crowd.c bench/crowd.h $(MEASURE_FILES)
bench_features_LDADD = $(LDADD) -lz
bench_guests_SOURCES = bench/guests.c $(MEASURE_FILES)
bench_guests_LDADD = $(LDADD) -lz
