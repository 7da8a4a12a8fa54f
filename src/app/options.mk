libglyphfire_a_SOURCES += \
	src/app/options.c src/app/options.h \
	src/app/settings.c src/app/settings.h \
	src/app/settings_file.c src/app/settings_file.h \
	src/app/settings_sheet.c src/app/settings_sheet.h \
	src/app/settings_value.c src/app/settings_value.h

dist_man6_MANS += man/glyphfire.6
bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = completion/glyphfire
EXTRA_DIST += docs/settings.md tests/completion.sh

TESTS += tests/completion.sh

if TESTING
check_PROGRAMS += tests/unit/manual_test tests/unit/options_test tests/unit/settings_file_test \
	tests/unit/settings_test
endif
tests_unit_manual_test_LDADD = $(SUPPORT_LIBS) $(LDADD)
tests_unit_settings_file_test_LDADD = $(SUPPORT_LIBS) $(LDADD)
