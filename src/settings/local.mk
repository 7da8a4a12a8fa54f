libglyphfire_a_SOURCES += \
	src/settings/file.c src/settings/file.h \
	src/settings/scan.c src/settings/scan.h \
	src/settings/settings.c src/settings/settings.h \
	src/settings/value.c src/settings/value.h

EXTRA_DIST += docs/settings.md

if TESTING
check_PROGRAMS += tests/unit/settings_file_test tests/unit/settings_test
endif
