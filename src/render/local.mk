libglyphfire_a_SOURCES += src/content/palette.c src/content/palette.h

GAME_DATA += data/art/palette.txt
