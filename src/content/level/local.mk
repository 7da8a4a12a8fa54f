libglyphfire_a_SOURCES += \
	src/content/level/area.c \
	src/content/level/attribute.c src/content/level/attribute.h \
	src/content/level/build.c \
	src/content/level/check.c src/content/level/check.h \
	src/content/level/distance.c src/content/level/distance.h \
	src/content/level/faces.c \
	src/content/level/floors.c \
	src/content/level/furnish.c \
	src/content/level/grid.c \
	src/content/level/kit.c \
	src/content/level/landings.c \
	src/content/level/legend.c \
	src/content/level/light.c src/content/level/light.h \
	src/content/level/moves.c src/content/level/moves.h \
	src/content/level/openers.c \
	src/content/level/parser.c src/content/level/parser.h \
	src/content/level/reach.c src/content/level/reach.h \
	src/content/level/reader.c src/content/level/reader.h \
	src/content/level/region.c src/content/level/region.h \
	src/content/level/report.c src/content/level/report.h \
	src/content/level/route.c \
	src/content/level/rows.c \
	src/content/level/sectors.c src/content/level/sectors.h \
	src/content/level/setting.c \
	src/content/level/situations.c src/content/level/situations.h \
	src/content/level/symbols.c \
	src/content/level/text.c

GAME_DATA += \
	data/levels/01.level data/levels/02.level data/levels/03.level data/levels/04.level \
	data/levels/05.level data/levels/06.level data/levels/07.level data/levels/08.level \
	data/levels/09.level data/levels/10.level
GAME_DATA += data/arenas/01.level data/arenas/02.level data/arenas/03.level \
	data/arenas/04.level data/art/arenas.art
GAME_DATA += data/art/places-outer.art

EXTRA_DIST += docs/levels.md

EXTRA_PROGRAMS += bench/arenas
BENCHMARKS += bench/arenas

if TESTING
check_PROGRAMS += tests/unit/arena_design_test
check_PROGRAMS += tests/unit/campaign_test tests/unit/course_test \
	tests/unit/level_check_test tests/unit/level_reader_test tests/unit/level_terrain_test \
	tests/unit/maze_test
tests_unit_campaign_test_SOURCES = tests/unit/campaign_test.c $(LEVEL_TEST_SOURCES)
tests_unit_level_reader_test_SOURCES = tests/unit/level_reader_test.c $(LEVEL_TEST_SOURCES)
tests_unit_maze_test_SOURCES = tests/unit/maze_test.c $(LEVEL_TEST_SOURCES)
endif
LEVEL_TEST_SOURCES = tests/support/level_design.c tests/support/level_design.h
