libglyphfire_a_SOURCES += \
	src/journal/commands.c src/journal/commands.h \
	src/journal/format.c src/journal/format.h \
	src/journal/journal.c src/journal/journal.h \
	src/journal/listing.c src/journal/listing.h \
	src/journal/prune.c \
	src/journal/ranking.c src/journal/ranking.h \
	src/journal/record.c src/journal/record.h \
	src/journal/releases.c src/journal/releases.h \
	src/journal/roster.c src/journal/roster.h \
	src/journal/saves.c src/journal/saves.h \
	src/journal/summary.h \
	src/journal/writer.c src/journal/writer.h

RUNS_SOURCES = tests/support/runs.c tests/support/runs.h

if TESTING
check_PROGRAMS += tests/unit/replay_test tests/unit/run_test tests/unit/saves_test \
	tests/unit/upgrade_test tests/unit/follower_test
tests_unit_follower_test_SOURCES = tests/unit/follower_test.c $(RUNS_SOURCES)
tests_unit_replay_test_SOURCES = tests/unit/replay_test.c $(RUNS_SOURCES)
tests_unit_run_test_SOURCES = tests/unit/run_test.c $(RUNS_SOURCES)
tests_unit_saves_test_SOURCES = tests/unit/saves_test.c $(RUNS_SOURCES)
tests_unit_upgrade_test_SOURCES = tests/unit/upgrade_test.c $(RUNS_SOURCES)
check_PROGRAMS += tests/unit/descent_test tests/e2e/shop_test
tests_unit_descent_test_SOURCES = tests/unit/descent_test.c $(RUNS_SOURCES) $(LEVEL_TEST_SOURCES)
tests_e2e_shop_test_SOURCES = tests/e2e/shop_test.c $(RUNS_SOURCES)
endif

EXTRA_DIST += docs/formats.md tests/portable.c tests/portable.sh

EXTRA_PROGRAMS += bench/journal
BENCHMARKS += bench/journal
bench_journal_SOURCES = bench/journal.c bench/crowd.c bench/crowd.h
bench_journal_LDADD = libglyphfire.a $(SQLITE_LIBS) $(INIH_LIBS) $(MD_LIBS) -lm

EXTRA_DIST += tests/fixtures/make.sh tests/fixtures/arsenal.level \
	$(wildcard $(srcdir)/tests/fixtures/board-* $(srcdir)/tests/fixtures/rules-*)

DESCRIBE_SOURCES = tests/support/describe.h tests/support/describe_journal.c \
	tests/support/describe_account.c tests/support/describe_profile.c
EXTRA_PROGRAMS += tests/fixtures/record
tests_fixtures_record_SOURCES = tests/fixtures/record.c $(DESCRIBE_SOURCES)
EXTRA_tests_e2e_fixtures_test_DEPENDENCIES = tests/fixtures/record

fixtures: all tests/fixtures/record
	$(srcdir)/tests/fixtures/make.sh

.PHONY: fixtures
