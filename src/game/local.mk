libglyphfire_a_SOURCES += src/game/kind.c src/game/kind.h
