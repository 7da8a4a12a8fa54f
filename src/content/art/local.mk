libglyphfire_a_SOURCES += \
	src/content/art/art.c src/content/art/art.h \
	src/content/art/color.c src/content/art/color.h \
	src/content/art/deferred.c \
	src/content/art/ink.h \
	src/content/art/palette.c src/content/art/palette.h \
	src/content/art/palette_reader.c src/content/art/palette_store.h \
	src/content/art/reader.c src/content/art/reader.h \
	src/content/art/rows.c \
	src/content/art/store.h \
	src/content/art/words.c

GAME_DATA += data/art/effects.art data/art/guard.art data/art/heavy.art data/art/hound.art \
	data/art/marksman.art data/art/pickups.art data/art/props.art data/art/scavenger.art \
	data/art/screens.art data/art/soldier.art data/art/warden.art data/art/weapons.art
GAME_DATA += data/art/behemoth.art data/art/specials.art data/art/walls-terraces.art data/art/walls-citadel.art
GAME_DATA += data/art/equipment.art

GAME_DATA += data/art/walls-archive.art data/art/walls-refinery.art data/art/walls-warrens.art

EXTRA_DIST += docs/art.md

EXTRA_PROGRAMS += bench/art
BENCHMARKS += bench/art

if TESTING
check_PROGRAMS += tests/unit/art_reader_test tests/unit/art_test
endif
