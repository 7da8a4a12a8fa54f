libglyphfire_a_SOURCES += \
	src/tty/cells.c src/tty/cells.h \
	src/tty/cells_color.c \
	src/tty/cells_converter.h \
	src/tty/cells_fit.c \
	src/tty/cells_glyphs.c \
	src/tty/color_pairs.c src/tty/color_pairs.h \
	src/tty/console_palette.c src/tty/console_palette.h \
	src/tty/converter_choice.c src/tty/converter_choice.h \
	src/tty/curses_painter.c \
	src/tty/cursor.c src/tty/cursor.h \
	src/tty/detector.c src/tty/detector.h \
	src/tty/device.c src/tty/device.h \
	src/tty/device_modes.c \
	src/tty/direct_painter.c \
	src/tty/display.h \
	src/tty/findings.c src/tty/findings.h \
	src/tty/frame_counter.c src/tty/frame_counter.h \
	src/tty/grid.c src/tty/grid.h \
	src/tty/identity.c src/tty/identity.h \
	src/tty/inset.c src/tty/inset.h \
	src/tty/multiplexer.c src/tty/multiplexer.h \
	src/tty/painter.h \
	src/tty/painter_choice.c src/tty/painter_choice.h \
	src/tty/presenter.c src/tty/presenter.h \
	src/tty/presumed_look.c src/tty/presumed_look.h \
	src/tty/run_order.c src/tty/run_order.h \
	src/tty/sgr.c src/tty/sgr.h \
	src/tty/signals.c src/tty/signals.h \
	src/tty/sketch.c src/tty/sketch.h \
	src/tty/sketch_cells.c \
	src/tty/sketch_patch.c src/tty/sketch_patch.h \
	src/tty/sketch_shapes.c src/tty/sketch_shapes.h \
	src/tty/terminfo.c src/tty/terminfo.h \
	src/tty/tmux.c src/tty/tmux.h

if TESTING
check_PROGRAMS += tests/unit/painter_test \
	tests/e2e/link_test tests/e2e/ssh_test tests/e2e/terminal_exit_test \
	tests/e2e/terminal_look_test tests/e2e/terminal_window_test
check_PROGRAMS += tests/unit/console_palette_test tests/unit/detector_test \
	tests/e2e/terminal_flood_test tests/e2e/terminal_samples_test tests/e2e/terminal_start_test
if SOCK_DIAG
check_PROGRAMS += tests/e2e/hidden_link_test
endif
tests_unit_console_palette_test_LDADD = $(LDADD) $(NCURSES_LIBS)
tests_unit_detector_test_LDADD = $(LDADD) $(NCURSES_LIBS)
endif
tests_unit_painter_test_LDADD = $(LDADD) $(NCURSES_LIBS)

TERMINAL_CHECKS = tests/support/terminal_checks.c tests/support/terminal_checks.h
tests_e2e_hidden_link_test_SOURCES = tests/e2e/hidden_link_test.c $(TERMINAL_CHECKS)
tests_e2e_link_test_SOURCES = tests/e2e/link_test.c $(TERMINAL_CHECKS)
tests_e2e_ssh_test_SOURCES = tests/e2e/ssh_test.c $(TERMINAL_CHECKS)
tests_e2e_terminal_exit_test_SOURCES = tests/e2e/terminal_exit_test.c $(TERMINAL_CHECKS)
tests_e2e_terminal_look_test_SOURCES = tests/e2e/terminal_look_test.c $(TERMINAL_CHECKS)
tests_e2e_terminal_window_test_SOURCES = tests/e2e/terminal_window_test.c $(TERMINAL_CHECKS)
tests_e2e_terminal_flood_test_SOURCES = tests/e2e/terminal_flood_test.c $(TERMINAL_CHECKS)
tests_e2e_terminal_samples_test_SOURCES = tests/e2e/terminal_samples_test.c $(TERMINAL_CHECKS)
tests_e2e_terminal_start_test_SOURCES = tests/e2e/terminal_start_test.c $(TERMINAL_CHECKS)
