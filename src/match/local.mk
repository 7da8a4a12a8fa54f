libglyphfire_a_SOURCES += \
	src/match/archive.c src/match/archive.h \
	src/match/broadcast.c src/match/broadcast.h \
	src/match/career.c src/match/career.h \
	src/match/chat.c src/match/chat.h \
	src/match/lobby.c src/match/lobby.h \
	src/match/match.h \
	src/match/protocol.c src/match/protocol.h \
	src/match/record_file.c src/match/record_file.h \
	src/match/slot.c src/match/slot.h \
	src/match/stream.c src/match/stream.h \
	src/match/terms.c src/match/terms.h \
	src/match/word.c src/match/word.h \
	src/match/client/copy.c src/match/client/copy.h \
	src/match/client/credit.c src/match/client/credit.h \
	src/match/client/match.c \
	src/match/client/match_client.c src/match/client/match_client.h \
	src/match/client/match_facts.c \
	src/match/client/match_link.c \
	src/match/client/match_open.c \
	src/match/client/match_send.c \
	src/match/client/match_state.h \
	src/match/client/search.c src/match/client/search.h \
	src/match/process/command_queue.c src/match/process/command_queue.h \
	src/match/process/feed.c src/match/process/feed.h \
	src/match/process/hub.c src/match/process/hub.h \
	src/match/process/hub_receive.c \
	src/match/process/process.c src/match/process/process.h \
	src/match/process/referee.c src/match/process/referee.h \
	src/match/process/seating.c src/match/process/seating.h \
	src/match/process/seating_commands.c

dist_man6_MANS += man/glyphfire-match.6
pkglibexec_PROGRAMS += glyphfire-match
glyphfire_match_SOURCES = src/match/process/main.c
glyphfire_match_LDADD = libglyphfire.a $(INIH_LIBS) $(MD_LIBS)

if TESTING
check_PROGRAMS += tests/unit/hub_journals_test tests/unit/hub_messages_test \
	tests/unit/hub_seats_test tests/unit/match_limits_test tests/e2e/match_process_test
EXTRA_tests_e2e_match_process_test_DEPENDENCIES = tests/e2e/glyphfire-match
endif

EXTRA_DIST += tests/support/fresh_match.h

EXTRA_PROGRAMS += bench/match
BENCHMARKS += bench/match
bench_match_SOURCES = bench/match.c $(MEASURE_FILES)
bench_match_LDADD = $(LDADD) -lz
EXTRA_bench_match_DEPENDENCIES = bench/glyphfire-match

# A game looks for the match's program beside the one that it is in.
CLEANFILES += tests/e2e/glyphfire-match bench/glyphfire-match
tests/e2e/glyphfire-match bench/glyphfire-match: glyphfire-match$(EXEEXT)
	$(AM_V_GEN)$(MKDIR_P) $(@D) && ln -sf $(abs_builddir)/glyphfire-match $@
