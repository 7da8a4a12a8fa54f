libglyphfire_a_SOURCES += \
	src/cli/headless.c src/cli/headless.h \
	src/cli/levels.c src/cli/levels.h \
	src/cli/option_table.c src/cli/option_table.h \
	src/cli/options.c src/cli/options.h \
	src/cli/report.c src/cli/report.h \
	src/cli/scores.c src/cli/scores.h

bin_PROGRAMS += glyphfire
glyphfire_SOURCES = src/cli/main.c
glyphfire_LDADD = libglyphfire.a $(NCURSES_LIBS) $(INIH_LIBS) $(MD_LIBS)

dist_man6_MANS += man/glyphfire.6
bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = completion/glyphfire
EXTRA_DIST += tests/completion.sh

TESTS += tests/completion.sh

if TESTING
check_PROGRAMS += tests/unit/manual_test tests/unit/options_test
endif
tests_unit_manual_test_LDADD = $(SUPPORT_LIBS) $(LDADD)
