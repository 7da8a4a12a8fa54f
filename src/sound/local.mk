libglyphfire_a_SOURCES += \
	src/sound/cues.c src/sound/cues.h \
	src/sound/cue_pipe.c src/sound/cue_pipe.h \
	src/sound/sound.c src/sound/sound.h
