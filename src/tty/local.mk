libglyphfire_a_SOURCES += \
	src/tty/cells.c src/tty/cells.h \
	src/tty/cells_color.c \
	src/tty/cells_glyphs.c \
	src/tty/cells_maker.h \
	src/tty/cells_mono.c \
	src/tty/cursor.c src/tty/cursor.h \
	src/tty/description.c src/tty/description.h \
	src/tty/device.c src/tty/device.h \
	src/tty/display.h \
	src/tty/pen.c src/tty/pen.h \
	src/tty/presenter.c src/tty/presenter.h \
	src/tty/screen.c src/tty/screen.h \
	src/tty/signals.c src/tty/signals.h \
	src/tty/strokes.c src/tty/strokes.h \
	src/tty/terminfo.c src/tty/terminfo.h

if TESTING
check_PROGRAMS += tests/unit/screen_test \
	tests/e2e/link_test tests/e2e/ssh_test tests/e2e/terminal_exit_test \
	tests/e2e/terminal_look_test tests/e2e/terminal_window_test
endif
tests_unit_screen_test_LDADD = $(LDADD) $(NCURSES_LIBS)

TERMINAL_CHECKS = tests/support/terminal_checks.c tests/support/terminal_checks.h
tests_e2e_link_test_SOURCES = tests/e2e/link_test.c $(TERMINAL_CHECKS)
tests_e2e_ssh_test_SOURCES = tests/e2e/ssh_test.c $(TERMINAL_CHECKS)
tests_e2e_terminal_exit_test_SOURCES = tests/e2e/terminal_exit_test.c $(TERMINAL_CHECKS)
tests_e2e_terminal_look_test_SOURCES = tests/e2e/terminal_look_test.c $(TERMINAL_CHECKS)
tests_e2e_terminal_window_test_SOURCES = tests/e2e/terminal_window_test.c $(TERMINAL_CHECKS)
