libglyphfire_a_SOURCES += \
	src/content/course.c src/content/course.h \
	src/content/level_build.c \
	src/content/level_check.c src/content/level_check.h \
	src/content/level_draft.c src/content/level_draft.h \
	src/content/level_light.c src/content/level_light.h \
	src/content/level_phrases.c \
	src/content/level_reach.c src/content/level_reach.h \
	src/content/level_reader.c src/content/level_reader.h \
	src/content/level_route.c \
	src/content/level_text.c

GAME_DATA += data/levels/01.level
