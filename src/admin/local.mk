bin_PROGRAMS += glyphfire-admin
glyphfire_admin_SOURCES = \
	src/admin/dismiss.c \
	src/admin/main.c \
	src/admin/play.c \
	src/admin/request.h \
	src/admin/upkeep.c \
	src/admin/who.c
glyphfire_admin_LDADD = libglyphfire.a $(INIH_LIBS) $(MD_LIBS)

dist_man6_MANS += man/glyphfire-admin.6

if TESTING
check_PROGRAMS += tests/e2e/admin_test
tests_e2e_admin_test_SOURCES = tests/e2e/admin_test.c tests/support/guests.h $(REQUESTS_SOURCES)
tests_e2e_admin_test_LDADD = $(LDADD) $(SQLITE_LIBS)
endif
