libglyphfire_a_SOURCES += \
	src/content/assets.c src/content/assets.h \
	src/content/course.c src/content/course.h \
	src/content/data.c src/content/data.h \
	src/content/descent/floor.c src/content/descent/floor.h \
	src/content/descent/lair.c src/content/descent/lair.h \
	src/content/descent/themes.c src/content/descent/themes.h \
	src/content/embedded.h \
	src/content/pack.c src/content/pack.h \
	src/content/strays.c src/content/strays.h \
	src/content/tuning_reader.c src/content/tuning_reader.h \
	src/content/tuning_table.c src/content/tuning_table.h \
	src/content/tuning_units.c src/content/tuning_units.h

if TESTING
check_PROGRAMS += tests/e2e/packs_test tests/unit/pack_test
endif

nodist_libglyphfire_a_SOURCES = embedded.c
CLEANFILES += embedded.c
EXTRA_DIST += tools/embed.sh

embedded.c: $(GAME_DATA) tools/embed.sh Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/tools/embed.sh $(srcdir) $(GAME_DATA) >$@.new && mv $@.new $@
