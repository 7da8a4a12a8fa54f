libglyphfire_a_SOURCES += \
	src/records/bests.c src/records/bests.h \
	src/records/bests_file.c src/records/bests_file.h \
	src/records/evidence.c src/records/evidence.h \
	src/records/ghost_file.c src/records/ghost_file.h \
	src/records/join.c src/records/join.h \
	src/records/medal.c src/records/medal.h \
	src/records/records.c src/records/records.h

EXTRA_PROGRAMS += bench/medals
BENCHMARKS += bench/medals
bench_medals_LDADD = libglyphfire.a $(INIH_LIBS) $(MD_LIBS)

ATTEMPT_SOURCES = $(RUNS_SOURCES) tests/support/attempt.c tests/support/attempt.h

if TESTING
check_PROGRAMS += tests/unit/records_test tests/unit/records_join_test tests/e2e/level_select_test
tests_unit_records_test_SOURCES = tests/unit/records_test.c $(ATTEMPT_SOURCES)
tests_unit_records_join_test_SOURCES = tests/unit/records_join_test.c $(ATTEMPT_SOURCES)
tests_e2e_level_select_test_SOURCES = tests/e2e/level_select_test.c $(ATTEMPT_SOURCES)
endif
