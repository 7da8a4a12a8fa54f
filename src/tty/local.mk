libglyphfire_a_SOURCES += \
	src/tty/description.c src/tty/description.h src/tty/device.c src/tty/device.h \
	src/tty/link.c src/tty/link.h src/tty/loop.c src/tty/loop.h \
	src/tty/metronome.c src/tty/metronome.h src/tty/pen.c src/tty/pen.h \
	src/tty/presenter.c src/tty/presenter.h src/tty/governor.c src/tty/governor.h \
	src/tty/screen.c src/tty/screen.h src/tty/signals.c src/tty/signals.h \
	src/tty/cursor.c src/tty/cursor.h src/tty/strokes.c src/tty/strokes.h \
	src/tty/terminfo.c src/tty/terminfo.h

if TESTING
check_PROGRAMS += tests/unit/metronome_test tests/unit/pacing_test tests/unit/screen_test \
	tests/e2e/link_test tests/e2e/ssh_test tests/e2e/terminal_exit_test \
	tests/e2e/terminal_look_test tests/e2e/terminal_window_test
endif
tests_unit_screen_test_LDADD = $(LDADD) $(NCURSES_LIBS)
tests_unit_pacing_test_SOURCES = tests/unit/pacing_test.c \
	tests/support/pacing_sim.c tests/support/pacing_sim.h

TERMINAL_CHECKS = tests/support/terminal_checks.c tests/support/terminal_checks.h
tests_e2e_link_test_SOURCES = tests/e2e/link_test.c $(TERMINAL_CHECKS)
tests_e2e_ssh_test_SOURCES = tests/e2e/ssh_test.c $(TERMINAL_CHECKS)
tests_e2e_terminal_exit_test_SOURCES = tests/e2e/terminal_exit_test.c $(TERMINAL_CHECKS)
tests_e2e_terminal_look_test_SOURCES = tests/e2e/terminal_look_test.c $(TERMINAL_CHECKS)
tests_e2e_terminal_window_test_SOURCES = tests/e2e/terminal_window_test.c $(TERMINAL_CHECKS)
