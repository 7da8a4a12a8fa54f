# Every test speaks TAP: a cmocka program with one group, or a shell script.
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
# cmocka 1.1.5 writes a skipped test as "not ok", which would count as a failure.
LOG_COMPILER = bash -o pipefail -c '"$$0" | sed "/^not ok [0-9]* . SKIP/s/^not //"'
AM_TESTS_ENVIRONMENT = CMOCKA_MESSAGE_OUTPUT=TAP; CC='$(CC)'; \
	LIBRARY_CFLAGS='$(LIBRARY_CFLAGS)'; export CMOCKA_MESSAGE_OUTPUT CC LIBRARY_CFLAGS srcdir;
TESTS += $(check_PROGRAMS) tests/includes.sh tests/corpus.sh
EXTRA_DIST += tests/includes.sh tests/corpus.sh tests/support/tap.sh

if TESTING
SUPPORT_LIBS = tests/libsupport.a
check_LIBRARIES += tests/libsupport.a
check_PROGRAMS += tests/e2e/harness_test
else
check-local:
	@echo 'Most tests were left out: they need cmocka and libvterm. Try ./bootstrap check.'; exit 1
endif

tests_libsupport_a_SOURCES = \
	tests/support/capture.c tests/support/capture.h \
	tests/support/emulator.c tests/support/emulator.h \
	tests/support/failure.c tests/support/failure.h \
	tests/support/game_server.c tests/support/game_server.h \
	tests/support/home.c tests/support/home.h \
	tests/support/lan.c tests/support/lan.h \
	tests/support/lockstep.c tests/support/lockstep.h \
	tests/support/loopback.c tests/support/loopback.h \
	tests/support/match_sim.c tests/support/match_sim.h \
	tests/support/menu.c tests/support/menu.h \
	tests/support/rig.c tests/support/rig_wait.c tests/support/rig.h \
	tests/support/sealed.c tests/support/sealed.h \
	tests/support/fresh_server.h \
	tests/support/speaker.c tests/support/speaker.h \
	tests/support/sshd.c tests/support/sshd.h \
	tests/support/fresh_home.h tests/support/test.h \
	tests/support/wire.c tests/support/wire.h

# Without CFLAGS: a shell loads it too, and has no sanitizer's runtime.
# It names no C library, since it is also loaded into the system's shell, which may use another.
tests/support/lockstep.so: tests/support/lockstep_preload.c tests/support/lockstep.h
	@$(MKDIR_P) $(@D)
	$(AM_V_CCLD)$(CC) $(AM_CPPFLAGS) $(AM_CFLAGS) -shared -fPIC -nostdlib -o $@ $<
EXTRA_tests_libsupport_a_DEPENDENCIES = tests/support/lockstep.so
CLEANFILES += tests/support/lockstep.so
EXTRA_DIST += tests/support/lockstep_preload.c

# Each tests/fuzz/NAME.c is a fuzz target, with its seeds in tests/fuzz/corpus/NAME/.
FUZZ_FILES = $(wildcard $(srcdir)/tests/fuzz/*.c)
FUZZ_TARGETS = $(FUZZ_FILES:$(srcdir)/tests/fuzz/%.c=%)
FUZZ_BINARIES = $(FUZZ_TARGETS:%=tests/fuzz/%)
FUZZ_MAIN = $(srcdir)/tests/support/replay.c
FUZZ_SUPPORT = tests/support/fuzz.c tests/support/fuzz_shortcuts.c
FUZZ_WRAP = -Wl,--wrap=tuning_read,--wrap=memory_new,--wrap=memory_resize,--wrap=free
FUZZ_SECONDS = 60
check_SCRIPTS = $(FUZZ_BINARIES)
CLEANFILES += $(FUZZ_BINARIES)
EXTRA_DIST += $(FUZZ_FILES) $(wildcard $(srcdir)/tests/fuzz/corpus) \
	$(FUZZ_SUPPORT) tests/support/fuzz.h tests/support/replay.c tools/fuzz.sh

$(FUZZ_BINARIES): %: %.c $(FUZZ_SUPPORT) tests/support/replay.c $(SUPPORT_LIBS) libglyphfire.a
	@$(MKDIR_P) $(@D)
	$(AM_V_CCLD)$(COMPILE) $(AM_LDFLAGS) $(LDFLAGS) $(FUZZ_WRAP) -o $@ $< \
		$(FUZZ_SUPPORT:%=$(srcdir)/%) $(FUZZ_MAIN) $(LDADD) $(SQLITE_LIBS) $(NCURSES_LIBS)

fuzz:
	$(srcdir)/tools/fuzz.sh $(abs_srcdir) $(FUZZ_SECONDS) $(FUZZ_TARGETS)

distclean-local:
	rm -rf fuzz

.PHONY: fuzz

EXTRA_PROGRAMS += bench/link bench/multiplexer
BENCHMARKS += bench/link bench/multiplexer
MEASURE_FILES = bench/measure.c bench/measure.h $(TERMINAL_CHECKS)
bench_link_SOURCES = bench/link.c $(MEASURE_FILES)
bench_link_LDADD = $(LDADD) -lz
bench_multiplexer_SOURCES = bench/multiplexer.c $(MEASURE_FILES)
bench_multiplexer_LDADD = $(LDADD) -lz
