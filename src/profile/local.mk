libglyphfire_a_SOURCES += src/profile/profile.c src/profile/profile.h

if TESTING
check_PROGRAMS += tests/e2e/ownership_test
endif
