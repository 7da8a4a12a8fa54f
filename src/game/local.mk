libglyphfire_a_SOURCES += src/game/kind.c src/game/kind.h src/game/fixed.c src/game/fixed.h
