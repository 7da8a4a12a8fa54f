libglyphfire_a_SOURCES += \
	src/app/board.c src/app/board.h \
	src/app/board_call.c src/app/board_call.h \
	src/app/report.c src/app/report.h \
	src/scores/database.c src/scores/database.h \
	src/scores/entry.h \
	src/scores/judge.c src/scores/judge.h \
	src/scores/keeper.c src/scores/keeper.h \
	src/scores/protocol.c src/scores/protocol.h \
	src/scores/store.c src/scores/store.h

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
install-exec-hook:
	chgrp $(SCORES_GROUP) '$(DESTDIR)$(pkglibexecdir)/glyphfire-scores'
	chmod 2755 '$(DESTDIR)$(pkglibexecdir)/glyphfire-scores'
	$(INSTALL) -d -g $(SCORES_GROUP) -m 2770 '$(DESTDIR)$(sharedscoresdir)'
	test -e '$(DESTDIR)$(sharedscoresdir)/scores.db' || \
		$(INSTALL) -g $(SCORES_GROUP) -m 660 /dev/null '$(DESTDIR)$(sharedscoresdir)/scores.db'
endif

if TESTING
check_PROGRAMS += tests/unit/store_test
tests_unit_store_test_LDADD = $(LDADD) $(SQLITE_LIBS)
endif
