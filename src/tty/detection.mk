libglyphfire_a_SOURCES += \
	src/tty/console_palette.c src/tty/console_palette.h \
	src/tty/detector.c src/tty/detector.h \
	src/tty/findings.c src/tty/findings.h \
	src/tty/identity.c src/tty/identity.h \
	src/tty/inset.c src/tty/inset.h \
	src/tty/tmux.c src/tty/tmux.h

if TESTING
check_PROGRAMS += tests/unit/console_palette_test tests/unit/detector_test \
	tests/e2e/terminal_flood_test tests/e2e/terminal_samples_test tests/e2e/terminal_start_test
endif
tests_unit_console_palette_test_LDADD = $(LDADD) $(NCURSES_LIBS)
tests_unit_detector_test_LDADD = $(LDADD) $(NCURSES_LIBS)
tests_e2e_terminal_flood_test_SOURCES = tests/e2e/terminal_flood_test.c $(TERMINAL_CHECKS)
tests_e2e_terminal_samples_test_SOURCES = tests/e2e/terminal_samples_test.c $(TERMINAL_CHECKS)
tests_e2e_terminal_start_test_SOURCES = tests/e2e/terminal_start_test.c $(TERMINAL_CHECKS)
