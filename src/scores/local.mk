libglyphfire_a_SOURCES += \
	src/scores/bot_check.c src/scores/bot_check.h \
	src/scores/database.c src/scores/database.h \
	src/scores/entry.h \
	src/scores/judge.c src/scores/judge.h \
	src/scores/keeper.c src/scores/keeper.h \
	src/scores/locks.c src/scores/locks.h \
	src/scores/protocol.c src/scores/protocol.h \
	src/scores/rewrite.c src/scores/rewrite.h \
	src/scores/room.c src/scores/room.h \
	src/scores/store.c src/scores/store.h

dist_man6_MANS += man/glyphfire-scores.6
EXTRA_DIST += docs/leaderboard.md

pkglibexec_PROGRAMS += glyphfire-scores
glyphfire_scores_SOURCES = src/scores/main.c
glyphfire_scores_CPPFLAGS = $(AM_CPPFLAGS)
glyphfire_scores_LDADD = libglyphfire.a $(SQLITE_LIBS) $(INIH_LIBS) $(MD_LIBS)

if SHARED_SCORES
sharedscoresdir = $(localstatedir)/games/glyphfire
SCORES_GROUP = games
glyphfire_scores_CPPFLAGS += -DSHARED_BOARD='"$(sharedscoresdir)/scores.db"'

# Only the group can enter the directory. The board is made now so that no player comes to own it.
# Uninstalling leaves it, as it does every other record of play.
# A packager may be unable to give files away. The keeper is then not setgid, lest it get theirs.
install-exec-hook:
	$(MKDIR_P) '$(DESTDIR)$(sharedscoresdir)'
	chmod 770 '$(DESTDIR)$(sharedscoresdir)'
	test -e '$(DESTDIR)$(sharedscoresdir)/scores.db' || \
		$(INSTALL) -m 660 /dev/null '$(DESTDIR)$(sharedscoresdir)/scores.db'
	if chgrp -h $(SCORES_GROUP) '$(DESTDIR)$(pkglibexecdir)/glyphfire-scores' \
		'$(DESTDIR)$(sharedscoresdir)/.' '$(DESTDIR)$(sharedscoresdir)/scores.db'; then \
		chmod 2755 '$(DESTDIR)$(pkglibexecdir)/glyphfire-scores' && \
		chmod 2770 '$(DESTDIR)$(sharedscoresdir)'; \
	else \
		test -n '$(DESTDIR)' && printf '%s\n' 'To share the board, the package must run:' \
			'  chgrp -R $(SCORES_GROUP) $(pkglibexecdir)/glyphfire-scores $(sharedscoresdir)' \
			'  chmod g+s $(pkglibexecdir)/glyphfire-scores $(sharedscoresdir)'; \
	fi
endif

REQUESTS_SOURCES = $(RUNS_SOURCES) tests/support/requests.c tests/support/requests.h
SERVED_SOURCES = $(REQUESTS_SOURCES) tests/support/served.h

if TESTING
check_PROGRAMS += tests/unit/bot_check_test tests/unit/keeper_test tests/unit/locks_test \
	tests/unit/board_file_test tests/unit/name_test tests/unit/store_test \
	tests/e2e/board_test tests/e2e/fixtures_test tests/e2e/report_test tests/e2e/shared_scores_test
tests_unit_keeper_test_SOURCES = tests/unit/keeper_test.c $(SERVED_SOURCES)
tests_unit_keeper_test_LDADD = $(LDADD) $(SQLITE_LIBS)
tests_unit_board_file_test_SOURCES = tests/unit/board_file_test.c $(SERVED_SOURCES)
tests_unit_board_file_test_LDADD = $(LDADD) $(SQLITE_LIBS)
tests_unit_bot_check_test_SOURCES = tests/unit/bot_check_test.c $(RUNS_SOURCES)
tests_unit_locks_test_LDADD = $(LDADD) $(SQLITE_LIBS)
tests_unit_store_test_LDADD = $(LDADD) $(SQLITE_LIBS)
tests_e2e_board_test_SOURCES = tests/e2e/board_test.c $(REQUESTS_SOURCES)
tests_e2e_board_test_LDADD = $(LDADD) $(SQLITE_LIBS)
EXTRA_tests_e2e_board_test_DEPENDENCIES = tests/e2e/glyphfire-scores
tests_e2e_fixtures_test_SOURCES = tests/e2e/fixtures_test.c $(RUNS_SOURCES) $(DESCRIBE_SOURCES)
tests_e2e_fixtures_test_LDADD = $(LDADD) $(SQLITE_LIBS)
tests_e2e_report_test_SOURCES = tests/e2e/report_test.c $(REQUESTS_SOURCES)
tests_e2e_report_test_LDADD = $(LDADD) $(SQLITE_LIBS)
tests_e2e_shared_scores_test_SOURCES = tests/e2e/shared_scores_test.c $(REQUESTS_SOURCES)
tests_e2e_shared_scores_test_LDADD = $(LDADD) $(SQLITE_LIBS)
endif

# The client looks for the keeper beside the program that it is in.
CLEANFILES += tests/e2e/glyphfire-scores
tests/e2e/glyphfire-scores: glyphfire-scores$(EXEEXT)
	$(AM_V_GEN)$(MKDIR_P) tests/e2e && ln -sf ../../glyphfire-scores $@
