libglyphfire_a_SOURCES += \
	src/race/ghost.c src/race/ghost.h \
	src/race/race.c src/race/race.h \
	src/race/way.c src/race/way.h

if TESTING
check_PROGRAMS += tests/unit/race_test
tests_unit_race_test_SOURCES = tests/unit/race_test.c $(ATTEMPT_SOURCES)
endif
