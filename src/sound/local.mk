libglyphfire_a_SOURCES += \
	src/sound/cues.c src/sound/cues.h \
	src/sound/outlet.c src/sound/outlet.h \
	src/sound/sound.c src/sound/sound.h
